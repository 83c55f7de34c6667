"""Part R3 of the 2008 Raid Rules: setting up, the Boss's turn, and what follows a boss's fall."""

from collections import Counter

import pytest
from support.raiding import boss_turn, does, dummy, spoke, standing

from wowtcg import Game
from wowtcg.decks.bundled import default_party
from wowtcg.powers import (
    ALLY,
    CARD,
    EFFECT,
    HERO,
    OPPONENT,
    OPPOSING,
    RESOURCE,
    YOURS,
    by,
    count,
    destroy,
    draw,
    gain_control,
    interrupt,
    remove_from_game,
    target,
    to_hand,
    to_resource_row,
    to_top,
    top,
)
from wowtcg.raids.molten_core import succession
from wowtcg.raids.molten_core.abilities import ABILITIES
from wowtcg.raids.molten_core.ragnaros_deck import RAGNAROS_DECK
from wowtcg.text import language

RAGNAROS_CARDS = {card.name for card in RAGNAROS_DECK.cards}


def gather(raid, *minions):
    """The Boss gains these Minions as resources, a turn for each."""
    for minion in minions:
        raid.stack_event(minion)
        boss_turn(raid)


def bosses_met(raid):
    """Brings each boss in turn, up to Majordomo, and gives their numbers."""
    game = raid.game.state
    while (boss := succession.next_boss(game)).number < 10:
        succession.bring(game, boss)
    return [int(key.removeprefix("MC-")) for key in standing(raid)["met"]]


def test_r300_lucifron_begins_with_two_guards_and_only_the_raiders_may_mulligan():
    game, other = (Game.raid(default_party(2), raid="molten-core", seed=seed) for seed in (1, 2))
    boss = game.view(0)["seats"][0]
    assert [piece["card"] for piece in boss["party"]] == ["MC-1", "MC-T5", "MC-T5"]
    assert (boss["hand_size"], boss["deck_size"]) == (7, 38)
    assert [deck["size"] for deck in game.view(0)["standing"]["decks"]] == [30, 25]
    for pile in ("deck", "event_deck"):
        first, second = ([card.definition for card in getattr(each.state.seats[0], pile)] for each in (game, other))
        assert first != second
    for seat in (1, 2):
        assert (game.decision.kind, game.decision.seat) == ("mulligan", seat)
        game.choose("no")
    while game.view(None)["step"] != "action":
        game.choose(0)
    assert (game.turn, game.decision.seat, game.view(1)["seats"][1]["hand_size"]) == (1, 1, 8)


def test_r300_2_a_standard_raid_has_three_rune_bosses_at_random_and_in_order(facing):
    ways = [bosses_met(facing("Lucifron", seed=seed)) for seed in range(70)]
    assert all(len(way) == 5 and way == sorted(set(way)) and (way[0], way[-1]) == (1, 9) for way in ways)
    times = Counter(number for way in ways for number in way[1:-1])
    assert all(18 <= times[number] <= 42 for number in range(2, 9))


def test_r300_2_a_full_clear_has_all_seven(facing):
    assert bosses_met(facing("Lucifron", options=["full-clear"])) == list(range(1, 10))


def test_r301_3_after_his_draw_a_minion_that_nobody_has_seen_becomes_his_resource(raid, boss):
    minion = raid.stack_event("Flame Imps")
    raid.advance("draw", of=boss)
    assert (len(boss.hand), boss.resources) == (1, [])
    raid.advance("event")
    assert (boss.resources, boss.funds, minion.face_down, minion.card.known) == ([minion], 1, True, 0)
    raid.advance("action")
    assert (boss.funds, standing(raid)["met"], raid.turn_player) == (1, ["MC-1"], boss)


def test_r301_5a_the_next_boss_comes_before_the_minion_phase_and_cannot_be_interrupted(facing):
    raid = facing("Magmadar", options=["full-clear"])
    boss = raid.boss_player
    raid.kill(raid.boss)
    raid.advance("event", of=boss)
    lines = [str(language("en").log_line(entry, ["Boss", "A", "B", "C"])) for entry in raid.game.events(None)]
    assert (standing(raid)["boss"], boss.resources, any("Gehennas approaches" in line for line in lines)) == (
        None,
        [],
        True,
    )
    assert Game.loads(raid.game.dumps()).view(1) == raid.game.view(1)
    does(raid.raiders[0], interrupt(target(EFFECT)))
    assert (standing(raid)["boss"], boss.party) == (
        "MC-3",
        ["Rune of Kress", "Rune of Mohn", "Flamewaker", "Flamewaker"],
    )
    raid.advance("action")
    assert (len(boss.resources), boss.can_attack(raid.boss), boss.can_attack(boss.find("Flamewaker"))) == (
        1,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("name", "party"),
    [
        ("Magmadar", {"Rune of Kress": 1}),
        ("Gehennas", {"Rune of Mohn": 1, "Flamewaker": 2}),
        ("Garr", {"Rune of Blaz": 1, "Firesworn": 8}),
        ("Geddon", {"Rune of Zeth": 1}),
        ("Shazzrah", {"Rune of Mazj": 1}),
        ("Sulfuron", {"Rune of Koro": 1, "Flamewaker Priest": 4}),
        ("Golemagg", {"Rune of Theri": 1, "Core Rager": 2}),
    ],
)
def test_r301_5a_each_rune_boss_enters_with_its_rune_and_tokens(facing, name, party):
    assert Counter(facing(name).boss_player.party) == party


def test_r302_a_fallen_boss_is_removed_its_rune_turns_down_and_its_resources_become_allies(facing):
    raid = facing("Sulfuron")
    boss, sulfuron = raid.boss_player, raid.boss
    gather(raid, "Flame Imps", "Lava Surger")
    minions = boss.resources
    sulfuron.card.damage = sulfuron.health
    raid.refresh()
    assert (sulfuron.zone, boss.find("Rune of Koro").face_down, boss.resources) == ("removed", True, [])
    assert [(minion.zone, minion.card.printed.name) for minion in minions] == [
        ("removed", minion.name) for minion in minions
    ]
    does(raid.raiders[0], interrupt(target(EFFECT)))
    assert boss.party == ["Rune of Koro", *["Flamewaker Priest"] * 4, "Flame Imps", "Lava Surger"]


def test_r302_3_between_bosses_your_hero_is_the_last_one(facing):
    raid = facing("Golemagg")
    hero = raid.raiders[0].hero
    raid.boss_player.cast("Flames of the Incinerator", hero)
    raid.kill(raid.boss)
    boss_turn(raid)
    assert hero.damage == 3 + 4
    boss_turn(raid)
    assert hero.damage == 3 + 4 + 1


def test_r303_1_ragnaros_wakes_with_his_own_deck_once_majordomo_has_no_allies(facing):
    raid = facing("Majordomo")
    boss, majordomo = raid.boss_player, raid.boss
    gather(raid, "Flame Imps")
    old = [boss.hold("Lava Pool"), boss.bury("Inspire"), boss.stack("Flame Burst")]
    lair = boss.put("Volcanic Lair")
    does(raid.raiders[0], destroy(HERO & OPPOSING))
    does(raid.raiders[0], destroy(ALLY))
    assert standing(raid)["boss"] == "MC-9"
    raid.next_turn()
    assert (standing(raid)["boss"], raid.boss.face_down, majordomo.zone, spoke(raid)) == (
        "MC-10",
        False,
        "removed",
        ["MC-9"],
    )
    assert ([card.zone for card in old], boss.resources, boss.party[-1]) == (["removed"] * 3, [], "Flame Imps")
    assert (len(boss.hand), len(boss.deck), {*boss.hand, *boss.deck}) == (7, 18, RAGNAROS_CARDS)
    does(raid.raiders[0], destroy(CARD & OPPOSING & ~HERO & ~ALLY))
    assert (lair.zone, boss.graveyard) == ("removed", [])


def test_r303_1a_allies_that_remain_go_with_majordomo(facing):
    raid = facing("Majordomo")
    raid.boss_player.cast("Inspire", True)
    assert (standing(raid)["boss"], [name for name in raid.boss_player.party if "Flamewaker" in name]) == ("MC-10", [])


def test_r101_3c_ragnaros_reshuffles_only_his_own_deck(facing):
    raid = facing("Ragnaros")
    boss = raid.boss_player
    raid.flip(raid.boss)
    boss.cast("Flaming Assault")
    boss.empty_deck()
    assert (boss.deck, boss.graveyard) == (["Flaming Assault"], [])
    assert {card.name for card in ABILITIES} <= set(boss.removed)


def test_r100_2_the_raid_is_won_when_ragnaros_dies(facing):
    raid = facing("Ragnaros")
    raid.kill(raid.boss)
    assert raid.winners == raid.raiders


def test_r303_2a_only_minions_enter_his_resource_row_and_none_leaves_it_early(raid, boss):
    gather(raid, "Flame Imps")
    does(raid.raiders[0], by(OPPONENT, to_resource_row(top())))
    does(raid.raiders[0], destroy(RESOURCE & OPPOSING))
    assert [resource.name for resource in boss.resources] == ["Flame Imps"]


@pytest.mark.parametrize("verb", [to_hand, to_top, remove_from_game])
def test_r303_2b_minions_and_tokens_leave_play_only_by_being_destroyed(raid, boss, verb):
    minion, own = boss.put("Flame Imps"), raid.raiders[0].put(dummy())
    does(raid.raiders[0], verb(ALLY))
    assert (boss.party, own.zone != "play") == (["Flamewaker Protector"] * 2 + ["Flame Imps"], True)
    does(raid.raiders[0], gain_control(ALLY))
    assert minion.controller == 1
    does(raid.raiders[0], destroy(ALLY))
    assert (minion.zone, raid.in_play("Flamewaker Protector"), boss.graveyard) == ("event_graveyard", [], [])


def test_r303_3_a_rune_pays_either_way_up_is_no_resource_and_cannot_leave_play(facing):
    raid = facing("Gehennas", options=["full-clear"])
    boss = raid.boss_player
    runes = [boss.find("Rune of Kress"), boss.find("Rune of Mohn")]
    does(boss, draw(count(RESOURCE & YOURS)))
    does(raid.raiders[0], destroy(CARD & OPPOSING))
    assert ([rune.face_down for rune in runes], boss.hand, boss.funds) == ([True, False], [], 2)
    boss.play(boss.hold("Flames of the Incinerator"), raid.raiders[0].hero)
    raid.resolve()
    assert [rune.exhausted for rune in runes] == [True, True]
    raid.flip(raid.boss)
    boss_turn(raid)
    assert boss.funds == 3


def test_practice_gives_the_boss_no_resources_and_ragnaros_the_runes_of_a_raid():
    for options, runes in (([], 3), (["full-clear"], 7)):
        game = Game.raid(default_party(1), raid="molten-core", options=options, seed=1, boss="Ragnaros", resources=6)
        boss, raider = game.state.seats
        assert (len(boss.resources), len(raider.resources), len(boss.party) - 1) == (0, 6, runes)
        assert len([card for card in boss.hand if card.definition.name in RAGNAROS_CARDS]) == 7
