"""Part R2 of the 2008 Raid Rules, and the powers of Onyxia's three cards."""

import pytest
from support.raiding import against, boss_turn, does, dummy, hands, happen, standing, wounds

from wowtcg import Game
from wowtcg.decks.bundled import default_party
from wowtcg.errors import IllegalSetUp
from wowtcg.powers import CARD, ON_CHAIN, interrupt, target
from wowtcg.text import language


def badges(raid):
    return [(badge["kind"], badge["number"], badge["out_of"]) for badge in standing(raid)["badges"]]


def test_r200_the_boss_begins_with_stage_1_and_no_draw_and_all_may_mulligan():
    game = Game.raid(default_party(2), raid="onyxia", seed=1, log=True)
    boss = game.view(0)["seats"][0]
    assert (game.standing.boss.key, boss["hand_size"], boss["deck_size"], boss["event_deck_size"]) == (
        "ONY-1",
        7,
        53,
        30,
    )
    other = Game.raid(default_party(2), raid="onyxia", seed=2).state.seats[0]
    for pile in ("deck", "event_deck"):
        assert [card.definition for card in getattr(other, pile)] != [
            card.definition for card in getattr(game.state.seats[0], pile)
        ]
    for seat in range(3):
        assert (game.decision.kind, game.decision.seat) == ("mulligan", seat)
        game.choose("no")
    while game.turn < 3:
        game.choose(0)
    log = [entry for entry in game.events(None) if entry["event"] in ("turn_began", "drew") or entry["word"]]
    assert [entry["word"] or entry["event"] for entry in log[:2]] == ["turn_began", "event_revealed"]
    assert log[0]["card"]["player"] == 0
    assert any(entry["event"] == "drew" and entry["turn"] == 2 and entry["other"]["player"] == 1 for entry in log)


@pytest.mark.parametrize("stage", [1, 2, 3])
def test_r201_1_she_draws_as_many_cards_as_the_stage(in_stage, stage):
    raid = in_stage(stage)
    boss_turn(raid)
    assert (len(raid.boss_player.hand), hands(raid)) == (stage, [1, 1, 1])


def test_r201_2_an_event_follows_the_draw_and_cannot_be_interrupted(raid, boss):
    event = raid.stack_event("Growing Rage")
    raid.advance("event", of=boss)
    assert (raid.chain, len(boss.hand)) == (["Growing Rage"], 2)
    does(raid.raiders[0], interrupt(target(CARD & ON_CHAIN)))
    assert (len(boss.hand), event.zone) == (4, "play")


def test_r201_2a_an_event_becomes_a_ready_face_down_resource_before_the_action_phase(raid, boss):
    event = happen(raid, "Down the Gullet")
    assert (boss.resources, event.face_down, boss.funds, raid.step) == ([event], True, 1, "action")


@pytest.mark.parametrize("exhausted", [False, True])
def test_r202_1_fatal_damage_brings_the_next_stage_as_ready_as_the_last(exhausted):
    raid = against(raid="onyxia")
    raid.adjust(raid.boss, exhausted=exhausted)
    for health in (30, 50):
        raid.kill(raid.boss)
        assert (raid.boss.health, raid.boss.damage, raid.boss.exhausted, raid.winners) == (health, 0, exhausted, None)
    assert (standing(raid)["defeated"], standing(raid)["boss"]) == (["ONY-1", "ONY-2"], "ONY-3")
    lines = [language("en").log_line(entry, ["Boss", "A", "B", "C"]) for entry in raid.game.events(None)]
    assert any("entered stage 3" in str(line) for line in lines)


def test_r202_2_fatal_damage_in_stage_3_wins_the_raid_for_the_fallen_too(in_stage):
    raid = in_stage(3)
    raid.kill(raid.raiders[0].hero)
    raid.kill(raid.boss)
    assert raid.winners == raid.raiders


def test_r203_1b_a_card_for_one_stage_cannot_be_played_in_another(in_stage):
    playable = {}
    for stage in (1, 2, 3):
        boss = in_stage(stage).boss_player
        boss.add_resources(9)
        cards = ("Brood of Onyxia", "Deep Breath", "Bellowing Roar", "Lava Cracks")
        playable[stage] = [card for card in cards if boss.can_play(boss.hold(card))]
    assert playable == {1: [], 2: ["Brood of Onyxia", "Deep Breath"], 3: ["Bellowing Roar", "Lava Cracks"]}


def test_r203_3a_a_whelp_is_a_dragonkin_token_with_1_fire_atk_and_1_health(raid, boss):
    whelp = boss.put("Onyxian Whelp")
    boss.fight(whelp, raid.raiders[0].hero)
    [blow] = [entry for entry in raid.game.events(None) if entry["event"] == "damaged"]
    assert (blow["amount"], blow["damage_types"], whelp.health, whelp.has_tag("Dragonkin")) == (1, ["Fire"], 1, True)
    raid.kill(whelp)
    assert whelp.zone == "gone"


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize("stage", [1, 2, 3])
def test_she_has_atk_only_while_attacking_and_long_range_only_in_stage_2(in_stage, stage, flipped):
    raid = in_stage(stage)
    if flipped:
        raid.flip(raid.boss)
    ally = raid.raiders[0].put(dummy(atk=4))
    assert raid.boss.atk == 0
    raid.boss_player.fight(raid.boss, ally)
    assert (ally.damage, raid.boss.damage) == (stage, 0 if stage == 2 else 4)


def test_stage_1_flips_for_ten_to_destroy_a_hero_and_the_table_counts_down_to_it(in_stage):
    raid = in_stage(1)
    boss = raid.boss_player
    boss.add_resources(9)
    assert (boss.can_use(raid.boss), badges(raid)) == (False, [("stage", 1, 3), ("kills_one", 9, 10)])
    boss.add_resources(1)
    boss.use(raid.boss, raid.raiders[0].hero)
    raid.resolve()
    assert ([raider.is_out for raider in raid.raiders], badges(raid)) == ([True, False, False], [("stage", 1, 3)])


def test_stage_2_flips_for_two_on_her_turn_to_bring_a_whelp_for_each_resource(raid, boss):
    boss.add_resources(6)
    raid.next_turn()
    assert not boss.can_use(raid.boss)
    boss_turn(raid)
    boss.use(raid.boss)
    raid.resolve()
    assert (boss.party, boss.funds, raid.boss.face_down) == (["Onyxian Whelp"] * 6, 4, True)


def test_stage_3_flips_for_twenty_to_destroy_every_hero(in_stage):
    raid = in_stage(3)
    raid.boss_player.add_resources(20)
    assert (badges(raid)[1], wounds(raid)) == (("kills_all", 20, 20), [0, 0, 0])
    raid.boss_player.use(raid.boss)
    raid.resolve()
    assert raid.winners == [raid.boss_player]


def test_practice_ends_with_its_stage():
    game = Game.raid(default_party(1), raid="onyxia", seed=1, boss="2")
    game.state.hero(0).damage = 30
    game.state.needs_checks = True
    while game.decision:
        game.choose(len(game.decision.options) - 1)
    assert (game.result.winners, [boss.key for boss in game.standing.met]) == ((1,), ["ONY-2"])


def test_her_name_alone_does_not_say_which_stage_to_practise():
    with pytest.raises(IllegalSetUp, match="Onyxia, stage 1, Onyxia, stage 2, Onyxia, stage 3"):
        Game.raid(default_party(1), raid="onyxia", boss="onyxia")


def test_the_lair_takes_no_route():
    with pytest.raises(IllegalSetUp, match="takes no route"):
        Game.raid(default_party(1), raid="onyxia", route=["onyxia"])
