"""Random decks, filling a deck, its statistics, and the bundled decks."""

from collections import Counter
from pathlib import Path

import pytest
from support.lists import MAIN, card, cards, deck

from wowtcg import Deck, Game, IllegalDeck, IllegalSetUp, load_deck, powers, raids
from wowtcg.bots import make_bot
from wowtcg.decks import bundled
from wowtcg.decks.building import fill, heroes, random_deck
from wowtcg.decks.legality import problems
from wowtcg.decks.rating import rating
from wowtcg.decks.statistics import sample_deal, statistics


@pytest.mark.parametrize("heroic", [False, True])
def test_random_decks_are_legal_varied_and_repeatable(heroic):
    decks = [random_deck(seed, heroic=heroic) for seed in range(25)]
    assert [problems(each, heroic) for each in decks] == [[]] * 25
    assert len({each.cards for each in decks}) == 25
    assert len({each.hero for each in decks}) > 5
    assert random_deck(7, heroic=heroic) == decks[7]


def test_a_random_deck_holds_the_cards_asked_for():
    wanted = [card("Shadowburn"), card("Magister Lashan")]
    for seed in range(10):
        made = random_deck(seed, including=wanted)
        assert [made.cards.count(each) for each in wanted] == [4, 4]
    assert random_deck(1, including=[card("Mazar")]).hero is card("Mazar")


def test_cards_that_no_deck_may_hold_together_are_refused():
    with pytest.raises(IllegalDeck, match="No hero's deck"):
        random_deck(1, including=[card("Aimed Shot"), card("Mortal Strike")])
    with pytest.raises(IllegalDeck, match="another faction"):
        random_deck(1, card("Gorebelly"), including=[card("Parvink")])


def test_filling_keeps_what_is_there_and_minds_its_reputation_and_side_deck():
    begun = deck(main={"Magister Lashan": 4, "Lost!": 4}, side={"Parvink": 4, "Vanquish": 4, "Fury": 2}, name="Mine")
    filled = fill(begun)
    assert (problems(filled), len(filled.cards), filled.side, filled.name) == ([], 60, begun.side, "Mine")
    assert Counter(filled.cards) >= Counter(begun.cards)
    assert fill(filled) == filled


def test_filling_adds_what_the_deck_lacks():
    filled = fill(deck(main={"Ironforge Guards": 44}))
    assert statistics(filled.cards).types["Ally"] == 44
    assert statistics(filled.cards).types["Quest"] >= 6


@pytest.mark.parametrize("heroic", [False, True])
@pytest.mark.parametrize("hero", ["Elendril", "Nathadan", "Mazar"])
def test_a_filled_deck_has_quests_allies_and_a_curve(hero, heroic):
    filled = fill(Deck(card(hero), ()), heroic)
    shape = statistics(filled.cards)
    assert problems(filled, heroic) == []
    assert 12 <= shape.types["Quest"] <= 18
    assert shape.types["Ally"] >= 24
    assert 2.3 < shape.average_cost < 4


@pytest.mark.slow
def test_every_hero_can_have_a_deck():
    for hero in heroes():
        assert problems(random_deck(1, hero)) == problems(fill(Deck(hero, ()))) == [], hero


@pytest.mark.slow
def test_a_filled_deck_mostly_beats_a_random_one_with_the_same_hero():
    wins = 0
    for seed in range(40):
        other, bot = random_deck(seed), make_bot("easy", seed)
        game = Game.duel(fill(Deck(other.hero, ())), other, seed=seed)
        while game.decision and game.turn < 200:
            game.choose(bot.choose(game))
        wins += bool(game.result and 0 in game.result.winners)
    assert wins >= 26


def test_a_card_is_rated_by_what_it_does_for_its_cost():
    def ally(cost, *its_powers):
        return rating(powers.ally("Any", "TEST-1", cost=cost, atk=2, health=2, powers=list(its_powers)))

    draws = powers.when(powers.enters_play(powers.THIS), powers.draw(1))
    assert ally(4) < ally(3) < ally(3, powers.PROTECTOR) < ally(3, draws)


def test_harm_to_ones_own_side_is_a_drawback():
    def striking(whom):
        power = powers.when(powers.enters_play(powers.THIS), powers.deal(2, powers.FIRE, to=powers.target(whom)))
        return rating(powers.ally("Any", "TEST-1", cost=3, atk=3, health=3, powers=[power]))

    plain = rating(powers.ally("Any", "TEST-1", cost=3, atk=3, health=3))
    assert striking(powers.ALLY & powers.YOURS) < plain < striking(powers.ALLY)


def test_statistics():
    shape = statistics(cards({"Parvink": 4, "Aimed Shot": 2, "Searing Totem": 1, "Prophet Velen": 1, "Lost!": 3}))
    assert (shape.cards, shape.types) == (11, {"Ability": 3, "Ally": 5, "Quest": 3})
    assert (shape.curve, shape.average_cost) == ([0, 2, 1, 4, 0, 0, 0, 1], 25 / 8)
    assert statistics([]).average_cost == 0


def test_a_sample_hand_is_seven_of_the_decks_cards():
    hands = [sample_deal(cards(MAIN), seed)[0] for seed in range(20)]
    assert all(len(hand) == 7 and Counter(hand) <= Counter(cards(MAIN)) for hand in hands)
    assert len(set(hands)) > 10
    assert len(sample_deal(cards({"Parvink": 2}))[0]) == 2


def test_each_bundled_file_is_listed_legal_and_found_by_name():
    files = {path.stem for path in Path(bundled.__file__).parent.glob("*.txt")}
    files |= {path.stem for path in Path(raids.__file__).parent.glob("*/party/*.txt")}
    assert files == {entry.name for entry in bundled.listing()}
    for entry in bundled.listing():
        assert problems(entry.deck, entry.purpose == bundled.HEROIC) == [], entry.name
        assert load_deck(entry.name.upper()) == entry.deck


@pytest.mark.parametrize(("most", "heroic"), [(5, False), (3, True)])
def test_a_default_party_is_of_one_faction(most, heroic):
    for size in range(1, most + 1):
        party = bundled.default_party(size, heroic)
        assert (len({each.hero for each in party}), len({each.hero.factions for each in party})) == (size, 1)
    for size in (0, most + 1):
        with pytest.raises(IllegalSetUp, match=f"1 to {most} raiders"):
            bundled.default_party(size, heroic)


def test_the_default_duel_is_between_two_heroes():
    first, second = bundled.default_duel()
    assert first.hero is not second.hero
