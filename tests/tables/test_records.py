"""A result's scorecard, and the records that add games up."""

import lzma
from pathlib import Path

from support.seating import dealt, play, sit_at

from wowtcg.tables import HOST, Store
from wowtcg.tables.records import Records
from wowtcg.tables.scorecard import scorecard
from wowtcg.testing import Scenario
from wowtcg.testing.raid import RaidScenario
from wowtcg.text import find_definition

NAMES = ["Ann", "Bo"]


def card_of(table):
    return scorecard(table.history.steps, len(table.setup.seats), table.setup.mode == "raid")


def records(store):
    found = Records()
    for heading in store.listing().headings:
        found.add(store, heading)
    return found


def burn_to_death(store=None):
    duel = Scenario.duel("Litori Frostburn", "Gorebelly")
    me, foe = duel.players
    me.hold("Fire Blast")
    me.add_resources(1)
    duel.adjust(foe.hero, damage=foe.hero.health - 2)
    return play(sit_at(duel, "here", "easy", store=store))


def test_a_result_says_why_and_credits_the_ability_rather_than_the_hero():
    card = card_of(burn_to_death())
    assert [str(reason) for reason in card.reasons(NAMES)] == ["Bo fell."]
    assert [totals.damage for totals in card.seats] == [{"HOA-52": 2}, {}]
    assert card.seats[0].best_cards() == ["HOA-52"]


def test_a_game_that_goes_on_has_no_scorecard_and_a_concession_is_named():
    table = dealt("duel", "here", "link")
    assert card_of(table) is None
    table.concede(HOST, 0)
    assert [str(reason) for reason in card_of(table).reasons(NAMES)] == ["Ann conceded."]


def test_duels_count_by_deck_and_opponent_but_not_those_at_one_screen():
    store = Store(":memory:")
    for players in (("here", "easy"), ("here", "easy"), ("here", "here")):
        dealt("duel", *players, store=store).concede(HOST, 0)
    duels = records(store).duels
    assert duels.total() == 2
    assert {(theirs.level, outcome) for _, theirs, outcome in duels} == {("easy", "losses")}


def test_a_boss_counts_as_it_falls_though_the_raid_goes_on():
    raid = RaidScenario.against("Patchwerk", ["Litori Frostburn"])
    raid.adjust(raid.boss, damage=raid.boss.health - 1)
    raid.raiders[0].hold("Fire Blast")
    raid.raiders[0].add_resources(1)
    key = raid.boss.card.definition.key
    store = Store(":memory:")
    table = sit_at(raid, "easy", "here", store=store)
    assert records(store).bosses == {}
    play(table, lambda table: table.game.standing.defeated or table.game.turn > 6)
    assert records(store).bosses == {(key, "defeated"): 1, (key, "no_retry"): 1}


def test_games_that_the_first_release_stored_count_and_have_scorecards(tmp_path):
    path = tmp_path / "tables.sqlite"
    path.write_bytes(lzma.decompress((Path(__file__).parents[1] / "stored/played-0.1.0.sqlite.xz").read_bytes()))
    store = Store(path)
    found = records(store)
    assert [(mine.deck, theirs.level, outcome) for mine, theirs, outcome in found.duels] == [
        ("hunter", "random", "wins")
    ]
    assert {(find_definition(key).name, mark) for key, mark in found.bosses} == {
        ("Patchwerk", "defeated"),
        ("Patchwerk", "no_retry"),
    }
    [duel] = [each for each in store.listing().headings if each.finished]
    card = scorecard(store.steps(duel.id), 2, False)
    assert [str(reason) for reason in card.reasons(NAMES)] == ["Bo fell."]
    assert card.seats[0].damage.total() >= 25
