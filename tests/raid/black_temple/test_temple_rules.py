"""Part R5 of the 2008 Raid Rules, but for the rules of single bosses."""

import pytest
from support.made_up import spell
from support.raiding import boss_turn, does, errand, hands, standing, wounds

from wowtcg import Game
from wowtcg.decks.bundled import default_party
from wowtcg.powers import (
    ALLY,
    CARD,
    EFFECT,
    EXHAUSTED,
    ON_CHAIN,
    OPPOSING,
    RESOURCE,
    YOURS,
    at_most,
    destroy,
    end_the_turn,
    exactly,
    exhaust,
    interrupt,
    remove_from_game,
    shuffle_into_deck,
    target,
    to_hand,
    with_cost,
)
from wowtcg.raids.base.words import EVENT
from wowtcg.text import find_definition, language

ORDER = ["Naj'entus", "Supremus", "Akama", "Teron", "Gurtogg", "Shrine", "Shahraz", "Council", "Betrayer"]
SHIELD_DISCIPLE, BEHEMOTH, TWO_TO_ALL, DRAWS, WEAKENS, EXHAUSTS = 32, 31, 59, 44, 50, 56


def decks(raid):
    return {deck["name"]: deck["size"] for deck in standing(raid)["decks"]}


def badges(raid, seat=0):
    return {badge["kind"]: badge["number"] for badge in standing(raid)["badges"] if badge["seat"] == seat}


def fall(raid):
    """The boss takes fatal damage, and nothing resolves yet."""
    raid.adjust(raid.boss, damage=raid.boss.health)


def test_r500_the_first_raider_begins_and_draws_and_all_may_mulligan():
    game, other = (Game.raid(default_party(2), raid="black-temple", seed=seed) for seed in (1, 2))
    view = game.view(0)
    assert (game.standing.boss.key, view["seats"][0]["deck_size"]) == ("BKT-1", 47)
    assert [seat["hand_size"] for seat in view["seats"]] == [7, 7, 7]
    assert [deck["size"] for deck in view["standing"]["decks"]] == [42, 23, 5]
    for pile in ("deck", "event_deck"):
        orders = [[card.definition for card in getattr(one.state.seats[0], pile)] for one in (game, other)]
        assert orders[0] != orders[1]
    for seat in (1, 2, 0):
        assert (game.decision.kind, game.decision.seat) == ("mulligan", seat)
        game.choose("no")
    while game.view(1)["step"] != "action":
        game.choose(0)
    assert (game.turn, game.view(1)["turn_seat"], game.view(1)["seats"][1]["hand_size"]) == (1, 1, 8)


def test_r501_1a_the_boss_readies_its_events_too_and_draws_one_card(facing, lay):
    raid = facing("Gurtogg")
    event = lay(raid, EXHAUSTS)
    raid.kill(raid.boss)
    raid.adjust(event, exhausted=True)
    boss_turn(raid)
    assert (event.exhausted, len(raid.boss_player.hand)) == (False, 1)


def test_r501_1b_a_betrayer_event_follows_the_draw_and_stays_out_of_reach(facing):
    raid = facing("Betrayer")
    boss, raider = raid.boss_player, raid.raiders[0]
    event = raid.stack_event("Draw Soul")
    raid.advance("event", of=boss)
    assert (raid.chain, len(boss.hand), boss.resources) == (["Draw Soul"], 1, [])
    does(raider, interrupt(target(CARD & ON_CHAIN)))
    does(raider, destroy(EVENT))
    assert (event.zone, event.face_down, boss.party, boss.resources) == ("play", False, ["Draw Soul"], [])
    raid.advance("action")
    assert len(boss.resources) == 1


def test_r501_1b_no_betrayer_event_comes_from_an_empty_deck_or_for_another_boss(facing):
    for raid, left in ((facing("Betrayer"), 0), (facing("Shahraz", events=True), 5)):
        before = len(raid.boss_player.resources)
        boss_turn(raid)
        assert (raid.boss_player.party, decks(raid)["betrayer_events"]) == ([], left)
        assert len(raid.boss_player.resources) == before + 1


def test_r501_2_a_minion_becomes_a_resource_unseen_in_a_window_before_the_action_phase(raid, boss):
    minion = raid.stack_event("Sister of Pain")
    raid.advance("event", of=boss)
    assert (boss.resources, minion.face_down, boss.funds, raid.chain) == ([minion], True, 1, [])
    assert raid.game.view(0)["seats"][0]["resources"][0]["card"] is None
    raid.advance("action")
    assert (boss.resources, raid.turn_player, badges(raid)["minions"]) == ([minion], boss, 1)


def test_r502_1a_a_dead_boss_is_removed_and_is_still_your_hero_for_its_events(raid, lay):
    shahraz = raid.boss
    lay(raid, TWO_TO_ALL)
    fall(raid)
    assert (shahraz.zone, standing(raid)["boss"]) == ("removed", None)
    raid.resolve_top()
    blows = [entry["other"]["card"] for entry in raid.game.events(None) if entry["event"] == "damaged"]
    assert (wounds(raid), set(blows)) == ([2, 2, 2], {"BKT-8"})


def test_r502_1b_an_ongoing_event_lasts_until_the_next_boss_dies_and_is_out_of_reach(facing, lay):
    raid = facing("Teron")
    event = lay(raid, WEAKENS)
    raid.kill(raid.boss)
    does(raid.raiders[0], destroy(EVENT))
    does(raid.raiders[0], exhaust(EVENT))
    assert (event.zone, event.exhausted, event in raid.boss_player.resources) == ("play", False, False)
    fall(raid)
    assert event.zone == "event_graveyard"


def test_r502_1c_events_come_one_at_a_time_and_cannot_be_interrupted(raid, boss, lay):
    first, second = lay(raid, TWO_TO_ALL), lay(raid, DRAWS)
    assert badges(raid)["events"] == 2
    fall(raid)
    assert (first.zone, second.zone, raid.game.decision.seat) == ("chain", "play", 0)
    raider = raid.raiders[0]
    raider.play(raider.hold(spell(interrupt(target(CARD & ON_CHAIN)))))
    raid.resolve_top()
    raid.resolve_top()
    assert (wounds(raid), first.zone, second.zone) == ([2, 2, 2], "event_graveyard", "chain")


def test_r502_1d_and_2_minions_wait_face_up_and_enter_with_the_next_boss(facing, lay):
    raid = facing("Teron")
    minion, event = lay(raid, BEHEMOTH), lay(raid, DRAWS)
    fall(raid)
    assert minion.zone == "play"
    raid.resolve_top()
    assert (minion.zone, event.zone, len(raid.chain)) == ("removed", "event_graveyard", 1)
    assert "BKT-31" in [card["card"] for card in raid.game.view(1)["seats"][0]["removed"]]
    assert Game.loads(raid.game.dumps()).view(1) == raid.game.view(1)
    does(raid.raiders[0], interrupt(target(EFFECT)), raid.raiders[1].hero)
    assert (raid.boss.name, raid.boss_player.party, wounds(raid)) == ("Gurtogg Bloodboil", [minion.name], [0, 4, 0])
    *_, entry = (entry for entry in raid.game.events(None) if entry["event"] == "announced")
    assert language("en").log_line(entry, "ABCD") == "Gurtogg Bloodboil arrived!"


def test_r502_2_ending_the_turn_does_not_keep_the_next_boss_away(raid, lay):
    lay(raid, SHIELD_DISCIPLE)
    fall(raid)
    does(raid.raiders[0], end_the_turn())
    assert (raid.boss.name, raid.boss_player.party[-1]) == ("The Illidari Council", "Bonechewer Shield Disciple")


@pytest.mark.parametrize(
    ("boss", "following", "events", "tokens"),
    [
        ("Naj'entus", "Supremus", 1, 0),
        ("Supremus", "Shade of Akama", 2, 6),
        ("Akama", "Teron Gorefiend", 2, 0),
        ("Teron", "Gurtogg Bloodboil", 3, 0),
        ("Gurtogg", "Shrine of Lost Souls", 3, 3),
        ("Shrine", "Mother Shahraz", 3, 0),
        ("Shahraz", "The Illidari Council", 4, 4),
        ("Council", "The Betrayer", 5, 0),
    ],
)
def test_r502_2a_to_c_each_boss_brings_the_next_with_its_events_and_tokens(facing, boss, following, events, tokens):
    raid = facing(boss)
    for _ in range(5):
        raid.stack_event(find_definition(f"BKT-{DRAWS}"))
    for name in raid.boss_player.party:
        for token in raid.in_play(name)[:1]:
            raid.kill(token)
    while raid.boss.name != following:
        raid.kill(raid.boss)
    resources = raid.game.view(0)["seats"][0]["resources"]
    assert ([card["card"] for card in resources], decks(raid)["events"]) == ([None] * events, 5 - events)
    assert len(raid.boss_player.party) == tokens


def test_r503_3a_the_betrayer_comes_with_a_new_hand_of_seven(facing):
    raid = facing("Council")
    boss = raid.boss_player
    boss.hold("Fixate", "Fel Rage")
    for name in boss.party:
        raid.kill(boss.find(name))
    assert (len(boss.hand), boss.graveyard, raid.game.decision.kind) == (7, ["Fixate", "Fel Rage"], "priority")


def test_r503_3b_the_betrayers_death_wins_and_turns_up_no_resource(facing, lay):
    raid = facing("Betrayer")
    event = lay(raid, TWO_TO_ALL)
    assert raid.boss_player.funds == 1
    raid.kill(raid.boss)
    assert (raid.winners, event.face_down, wounds(raid)) == (raid.raiders, True, [0, 0, 0])


@pytest.mark.parametrize("way", [destroy, to_hand, remove_from_game, shuffle_into_deck])
def test_r504_1a_a_minion_that_would_leave_play_is_destroyed(raid, boss, way):
    minion = boss.put("Illidari Archon")
    does(raid.raiders[0], way(ALLY & OPPOSING))
    assert minion.zone == "event_graveyard"
    assert [entry["card"]["card"] for entry in raid.game.events(None) if entry["event"] == "destroyed"] == ["BKT-36"]


def test_r504_1a_a_raiders_own_copy_of_a_minion_is_an_ordinary_ally(raid):
    ally = raid.raiders[0].put(find_definition("BTR-36"))
    does(raid.raiders[0], to_hand(ALLY))
    assert ally.zone == "hand"


def test_r504_1b_a_minion_enters_free_and_has_its_printed_cost(facing, lay):
    raid = facing("Teron")
    minion = lay(raid, SHIELD_DISCIPLE)
    raid.kill(raid.boss)
    does(raid.raiders[0], destroy(ALLY & with_cost(at_most(3))))
    assert minion.zone == "play"
    does(raid.raiders[0], destroy(ALLY & with_cost(exactly(4))))
    assert minion.zone == "event_graveyard"


@pytest.mark.parametrize(("boss", "threat"), list(zip(ORDER, range(4, 11), strict=False)))
def test_r504_2a_a_raider_destroys_resources_down_to_the_threat_level(facing, boss, threat):
    raid = facing(boss)
    first, second, _ = raid.raiders
    raid.game.state.turn_seat = raid.game.state.rotation = 1
    first.add_resources(threat + 1)
    quest, kept = first.put(errand()), first.resources[1]
    second.add_resources(threat + 1)
    assert (badges(raid)["threat"], badges(raid, 1)) == (threat, {"over_threat": threat + 2})
    raid.next_turn(quest, first.resources[0])
    assert (len(first.resources), quest.zone, kept.zone) == (threat, "graveyard", "play")
    assert (len(second.resources), badges(raid, 1)) == (threat + 1, {})
    raid.adjust(second.resources[0], exhausted=True)
    does(second, destroy(RESOURCE & YOURS & EXHAUSTED))
    assert badges(raid, 2) == {"at_threat": threat}


@pytest.mark.parametrize("boss", ORDER[-2:])
def test_r504_2b_the_last_two_bosses_have_no_threat_level(facing, boss):
    raid = facing(boss)
    raid.game.state.turn_seat = raid.game.state.rotation = 1
    raid.raiders[0].add_resources(15)
    raid.next_turn()
    assert (len(raid.raiders[0].resources), "threat" in badges(raid)) == (15, False)


def test_r504_2a_the_boss_keeps_its_own_resources(raid, boss):
    boss.add_resources(12)
    raid.next_turn()
    assert (len(boss.resources), hands(raid)) == (12, [1, 0, 0])
