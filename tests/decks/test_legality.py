"""The rules for building a deck (CR 100), and what a player is told of each."""

from dataclasses import replace

import pytest
from support.lists import MAIN, SIDE, card, cards, deck, said

from wowtcg import Deck, IllegalDeck, powers
from wowtcg.cards.pool import POOL
from wowtcg.cards.restrictions import commitments
from wowtcg.decks.building import heroes, random_deck
from wowtcg.decks.legality import problems, require_legal
from wowtcg.text import language


def with_extra(legal, *extra):
    return replace(legal, cards=legal.cards + extra)


def test_a_legal_deck_has_no_problems_with_or_without_a_side_deck():
    assert problems(deck()) == problems(deck(side=SIDE)) == []


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"Leeroy Jenkins": 0}, "A deck needs at least 60 cards besides its hero, and this one has 59."),
        ({"Ironforge Guards": 978}, "A deck may have at most 1000 cards."),
        ({"Parvink": 5}, "Parvink: 5 copies, but deck and side deck together may have at most 4."),
        ({"Taz'dingo": 2}, "Taz'dingo is only for heroes of another faction: Horde."),
        ({"Fire Blast": 2}, "Fire Blast is only for heroes of another class: Mage."),
        ({"Resourcefulness": 1}, "Resourcefulness needs a talent that Elendril lacks: Survival."),
        (
            {"Kal'ai the Uplifting": 1},
            "Kal'ai the Uplifting needs a trait that Elendril lacks (Hero Required): Draenei.",
        ),
        ({"Mazar": 1}, "Mazar is a hero, and a deck has only one."),
        (
            {"Vindicator Kaldel": 1, "Magister Lashan": 1},
            "A deck may hold cards of only one reputation, but this one has: "
            "Aldor (Vindicator Kaldel), Scryer (Magister Lashan).",
        ),
    ],
)
def test_each_rule_alone(change, told):
    assert said(problems(deck(main=MAIN | change))) == [told]


def test_the_side_deck_is_ten_legal_cards_that_count_as_copies():
    size, copies, faction = said(problems(deck(side={"Parvink": 1, "Taz'dingo": 1})))
    assert size == "A side deck has exactly 10 cards or none, and this one has 2."
    assert copies.startswith("Parvink: 5 copies")
    assert faction.startswith("Taz'dingo is only for")


def test_two_cards_of_one_name_share_the_limit():
    namesake = powers.ally("Parvink", "TEST-1", cost=1, atk=1, health=1)
    assert said(problems(with_extra(deck(), namesake)))[0].startswith("Parvink: 5 copies")


def test_heroic_allows_one_of_a_name_even_if_unlimited():
    singles = random_deck(1, card("Elendril"), including=[card("Ironforge Guards")], heroic=True)
    doubled = with_extra(singles, card("Ironforge Guards"))
    assert problems(doubled) == []
    assert said(problems(doubled, heroic=True)) == ["Ironforge Guards: 2 copies, but a heroic deck may have only one."]


def test_traitor_rules():
    loyal_only = powers.ally("Loyalist", "TEST-1", requires=("Loyal",))
    traitor = powers.hero("Turncoat", "TEST-2", tags=("Traitor", "Warlock"))
    assert said(problems(Deck(card("Mazar"), (card("Apocanon"), loyal_only))))[1:] == [
        "Apocanon needs a Traitor hero, and Mazar is not one."
    ]
    assert said(problems(Deck(traitor, (card("Apocanon"), loyal_only, card("Shadowburn")))))[1:] == [
        "Loyalist needs a loyal hero, and Turncoat is a Traitor.",
        "Shadowburn needs a talent that Turncoat lacks: Destruction.",
    ]


def test_a_demon_has_its_own_rule():
    legal = random_deck(1, card("Mother Misery"))
    assert said(problems(with_extra(legal, card("Fire Blast")))) == [
        "The deckbuilding rule on Mother Misery does not allow Fire Blast."
    ]


def test_tokens_and_unimplemented_cards_are_barred():
    extra = powers.token(name="Wolf Cub", atk=1, health=1), powers.ally("Riddle", "TEST-1", unplayable="a reason")
    token, unplayable = said(problems(with_extra(deck(), *extra)))
    assert ("is a token" in token, "not implemented" in unplayable) == (True, True)


def test_a_card_that_needs_the_outside_world_says_what_it_needs():
    assert said(problems(with_extra(deck(), card("The Reason for the Season")))) == [
        "The Reason for the Season can't be played here: it depends on the real date."
    ]


def test_an_ally_is_no_hero():
    assert said(problems(Deck(card("Parvink"), cards(MAIN)))) == [
        "Parvink is not a hero that a deck can be built around."
    ]


def test_the_check_agrees_with_what_the_builder_offers():
    for hero in heroes()[::9]:
        offered = tuple(each for each in POOL.playable_by(hero) if not commitments(hero, each))[::7][:500]
        assert [told for told in said(problems(Deck(hero, offered))) if "at least 60" not in told] == []


def test_every_problem_is_raised_at_once_in_the_users_language():
    with pytest.raises(IllegalDeck) as refusal:
        require_legal(deck(main={"Parvink": 5, "Taz'dingo": 1, "Fire Blast": 1}, name="{mine}"))
    lines = language("zh-Hans").say(refusal.value.message).splitlines()
    assert lines[:2] == ["套牌“{mine}”不合法：", "除英雄外，套牌至少要有 60 张牌，现在只有 7 张。"]
    assert len(lines) == 5
    assert "部落" in "".join(lines)
