from dataclasses import replace

import pytest
from support.random_raids import party

from wowtcg import Game, IllegalSetUp
from wowtcg.engine.model.rule_sets import RULEBOOK, TOURNAMENT
from wowtcg.powers import HORDE, hero
from wowtcg.raids.base.finding import find_boss
from wowtcg.raids.naxxramas import BOSSES, CARDS, RAID
from wowtcg.text import LANGUAGES, language


def keeping(game):
    while game.decision.kind == "mulligan":
        game.choose("no")
    return game


def test_item_13_the_boss_has_52_cards_20_events_and_five_more_aside():
    boss = Game.raid(party(3), seed=1).view(1)["seats"][0]
    assert (boss["deck_size"], boss["event_deck_size"]) == (52, 20)
    assert [card["card"] for card in boss["aside"]] == [f"NAX-{number}" for number in range(61, 67)]
    assert (len(BOSSES), len({card.key for card in CARDS})) == (15, 83)


@pytest.mark.parametrize("size", [0, 6])
def test_item_13_a_raid_takes_one_to_five(size):
    with pytest.raises(IllegalSetUp, match=f"1 to 5 raiders, not {size}"):
        Game.raid(party(size))


@pytest.mark.parametrize("rules", ["rulebook", "tournament"])
def test_item_14_horde_and_alliance_do_not_raid_together(rules):
    decks = {deck.hero.factions: deck for seed in range(8) for deck in party(1, seed)}
    with pytest.raises(IllegalSetUp, match=r"Alliance heroes .* can't raid with Horde heroes"):
        Game.raid(list(decks.values()), rules=rules)


@pytest.mark.parametrize("tag", ["Traitor", "Demon"])
def test_item_14_by_the_rulebook_traitors_and_demons_keep_to_themselves(tag):
    outcast, loyal = hero("Outcast", "test:outcast", tags=(tag,)), hero("Loyal", "test:loyal", faction=HORDE)
    [problem] = RAID.party_problems([outcast, loyal], RULEBOOK)
    assert str(problem) == f"By the rulebook, a {tag} raids only with {tag}s, and these are not: Loyal."
    assert RAID.party_problems([outcast, outcast], RULEBOOK) == RAID.party_problems([outcast, loyal], TOURNAMENT) == []


@pytest.mark.parametrize(("size", "asked", "leader"), [(1, None, 1), (3, None, 2), (5, None, 3), (3, 3, 3)])
def test_item_15_the_leader_sits_in_the_middle_unless_chosen(size, asked, leader):
    assert Game.raid(party(size), leader=asked).decision.seat == leader


def test_item_16_the_leader_picks_the_first_quarter_before_hands_are_dealt():
    game = Game.raid(party(3), seed=1)
    assert [option.word for option in game.decision.options] == ["construct", "arachnid", "plague", "military"]
    assert game.view(2)["seats"][2]["hand_size"] == 0
    game.choose("word:plague")
    assert game.standing.boss.name == "Noth the Plaguebringer"
    assert [seat["hand_size"] for seat in game.view(2)["seats"]] == [7] * 4


def test_item_20_the_boss_goes_first_with_an_event_but_no_draw():
    game = Game.raid(party(3), seed=1, route=["plague"], log=True)
    assert game.decision.seat == 0
    keeping(game)
    while game.turn < 5:
        game.choose(0)
    log = game.events(None)
    assert [entry["card"]["player"] for entry in log if entry["event"] == "turn_began"][:5] == [0, 1, 2, 3, 0]
    opening = [entry["word"] or entry["event"] for entry in log if entry["turn"] == 1]
    assert "drew" not in opening[: opening.index("event_revealed")]


def test_item_47_heroic_takes_at_most_three_raiders():
    with pytest.raises(IllegalSetUp, match="at most 3 raiders, not 4"):
        Game.raid(party(4), heroic=True)


def test_item_47_a_heroic_deck_has_one_of_any_name():
    [deck] = party(1)
    doubled = replace(deck, cards=deck.cards + deck.cards[:1])
    assert Game.raid([doubled]).decision.kind == "route"
    with pytest.raises(IllegalSetUp, match="2 copies, but a heroic deck may have only one"):
        Game.raid([doubled], heroic=True)


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"route": ["lair"]}, "must clear a quarter before Frostwyrm Lair"),
        ({"route": ["plague", "lair"], "heroic": True}, "must clear all four quarters"),
        ({"route": ["plague", "plague"]}, "names The Plague Quarter twice"),
        ({"route": ["plague", "lair", "military"]}, "The Military Quarter can't follow"),
        ({"route": ["kitchen"]}, "no place 'kitchen'. Choose one of: construct, arachnid"),
        ({"leader": 0}, "seats 1 to 3, not seat 0"),
        ({"leader": 4}, "seats 1 to 3, not seat 4"),
        ({"boss": "Onyxia"}, "no boss 'Onyxia'. Choose one of: Patchwerk"),
        ({"boss": ""}, "no boss ''"),
        ({"boss": "th"}, "fits more than one boss"),
        ({"boss": "Gluth", "route": ["plague"]}, "has no route"),
        ({"boss": "Gluth", "resources": 21}, "0 to 20 resources, not 21"),
        ({"boss": "Gluth", "resources": -1}, "0 to 20 resources, not -1"),
        ({"resources": 3}, "only for practice"),
        ({"rules": "house"}, "no rule set 'house'"),
    ],
)
def test_a_raid_that_breaks_a_rule_is_refused_with_the_reason(settings, reason):
    with pytest.raises(IllegalSetUp, match=reason):
        Game.raid(party(3), **settings)


def test_an_illegal_deck_is_refused_by_both_kinds_of_game():
    legal, other = party(2)
    short = replace(other, cards=other.cards[1:])
    with pytest.raises(IllegalSetUp, match="this one has 59"):
        Game.raid([legal, short])
    with pytest.raises(IllegalSetUp, match="this one has 59"):
        Game.duel(legal, short)


@pytest.mark.parametrize("typed", ["Kel'Thuzad", "kelthuzad", "KEL THUZAD", "kel’thuzad", "kel", "NAX-24"])
def test_a_bosss_name_is_forgiving(typed):
    assert find_boss(RAID.spec, typed).name == "Kel'Thuzad"


@pytest.mark.parametrize("boss", BOSSES, ids=str)
def test_practice_opens_on_its_boss_with_resources_and_ends_when_it_dies(boss):
    game = Game.raid(party(2), seed=1, boss=boss.name, resources=4)
    assert (game.decision.kind, game.standing.met) == ("mulligan", [boss])
    assert [len(seat["resources"]) for seat in game.view(None)["seats"]] == [4, 4, 4]
    for card in game.state.seats[0].party:
        card.damage = max(0, card.printed.health)
    while game.decision is not None and game.turn <= 1:
        game.choose(game.decision.options[-1] if game.decision.kind == "mulligan" else 0)
    assert (game.result.winners, game.standing.defeated) == ((1, 2), [boss])


def test_the_order_of_a_list_counts_only_when_asked_for():
    decks = party(1)
    reversed_decks = [replace(deck, cards=deck.cards[::-1]) for deck in decks]
    assert Game.raid(decks, seed=1).dumps() == Game.raid(reversed_decks, seed=1).dumps()
    assert Game.raid(decks, seed=1, as_listed=True).dumps() != Game.raid(reversed_decks, seed=1, as_listed=True).dumps()


@pytest.mark.parametrize("code", LANGUAGES)
def test_bosses_and_places_go_by_their_names_in_any_language(code):
    name = language(code).card_name
    assert Game.raid(party(1), boss=name("Gothik the Harvester")).standing.boss.name == "Gothik the Harvester"
    assert Game.raid(party(1), route=[name("The Plague Quarter")]).standing.route[0].name == "plague"
