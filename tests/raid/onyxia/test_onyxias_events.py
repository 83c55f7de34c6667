"""Each of the thirty events, in stage 2. On the way to one, each raider draws a card and Onyxia two."""

import pytest
from support.made_up import aura
from support.raiding import boss_turn, dummy, hands, happen, hurts, rolls, trinket, wounds

from wowtcg.bots import make_bot
from wowtcg.testing import DONE


def whelps(raid):
    return raid.in_play("Onyxian Whelp")


@pytest.mark.parametrize(
    ("event", "hers", "theirs"),
    [
        ("Battle Plan", 0, 1),
        ("Break in the Action", 1, 1),
        ("Fuel for the Fire", 3, 0),
        ("Growing Rage", 2, 0),
        ("Second Wind", 8, 6),
    ],
)
def test_events_that_draw_cards(raid, boss, event, hers, theirs):
    happen(raid, event)
    assert (len(boss.hand), hands(raid)) == (2 + hers, [1 + theirs] * 3)


def test_blunder_into_the_eggs_brings_a_whelp_with_ferocity_for_each_hero(raid, boss):
    happen(raid, "Blunder into the Eggs")
    assert [boss.can_attack(whelp) for whelp in whelps(raid)] == [True] * 3
    raid.next_turn()
    assert whelps(raid)[0].keywords == []


def test_broken_ranks_sends_home_as_many_allies_as_the_stage(raid):
    allies = [raider.put(dummy()) for raider in raid.raiders]
    happen(raid, "Broken Ranks", allies[0], allies[2], True)
    assert [ally.zone for ally in allies] == ["hand", "play", "hand"]


def test_burn_to_a_crisp_burns_an_ally_for_each_resource_but_itself(raid, boss):
    ally = raid.raiders[0].put(dummy())
    boss.add_resources(4)
    happen(raid, "Burn to a Crisp")
    assert (ally.damage, len(boss.resources)) == (4, 5)


def test_charred_bones_shuffles_the_chosen_graveyards_away(raid, boss):
    first, second, _ = raid.raiders
    buried = [boss.bury("Crush"), first.bury(dummy()), second.bury(dummy())]
    happen(raid, "Charred Bones", boss, first, DONE)
    assert [card.zone for card in buried] == ["deck", "deck", "graveyard"]


@pytest.mark.parametrize("willing", [True, False])
def test_chink_in_her_armor_lets_the_leader_destroy_an_ability(raid, boss, willing):
    boss.put("Trample")
    claw = boss.put("Tooth and Claw")
    raid.stack_event("Chink in Her Armor")
    raid.advance("draw", of=boss)
    while raid.game.decision.kind == "priority":
        raid.game.choose(0)
    assert raid.game.decision.seat == raid.leader.seat
    raid.resolve(claw, willing)
    assert claw.zone == ("graveyard" if willing else "play")


def test_claw_claw_bite_hurts_one_party(raid):
    allies = [raider.put(dummy()) for raider in raid.raiders]
    happen(raid, "Claw, Claw, Bite", raid.raiders[1])
    assert wounds(raid) == [ally.damage for ally in allies] == [0, 1, 0]


@pytest.mark.parametrize("willing", [True, False])
@pytest.mark.parametrize(
    ("event", "victim"),
    [
        ("Down the Gullet", dummy),
        ("The High Cost of Dragonslaying", trinket),
        ("Searing Flames", aura),
        *[("Smoke and Ash", victim) for victim in (dummy, trinket, aura)],
    ],
)
def test_events_that_let_her_destroy_a_card(raid, event, victim, willing):
    piece = raid.raiders[0].put(victim())
    happen(raid, event, willing)
    assert piece.zone == ("graveyard" if willing else "play")


def test_dragonslayers_gives_opposing_allies_ferocity_until_her_next_turn(raid):
    happen(raid, "Dragonslayers")
    last = raid.raiders[2]
    raid.next_turn(of=last)
    ally = last.cast(dummy())
    assert last.can_attack(ally)
    boss_turn(raid)
    assert ally.keywords == []


def test_feeding_time_brings_twice_the_stage_in_whelps(raid):
    happen(raid, "Feeding Time")
    assert len(whelps(raid)) == 4


def test_fickle_fate_brings_another_event_and_both_become_resources(raid, boss):
    ally = raid.raiders[0].put(dummy())
    second = raid.stack_event("Burn to a Crisp")
    first = happen(raid, "Fickle Fate")
    assert (boss.resources, ally.damage) == ([first, second], 1)


def test_he_who_hesitates_exhausts_the_raiders_resources(raid, boss):
    for player in raid.players:
        player.add_resources(2)
    happen(raid, "He Who Hesitates ...")
    assert [player.funds for player in raid.players] == [3, 0, 0, 0]


def test_hidden_reserves_lets_each_raider_dig_for_an_ally(raid):
    for raider in raid.raiders:
        raider.stack(aura(), trinket(), dummy())
    first, second, third = raid.raiders
    third.stack(aura(), trinket(), trinket())
    happen(raid, "Hidden Reserves", "Dummy", DONE)
    assert (first.hand[1:], first.deck[-1], second.hand[1:]) == (["Dummy"], "Trinket", [])
    assert (sorted(second.deck[-2:]), third.deck[-2:]) == (["Dummy", "Trinket"], ["Trinket"] * 2)


def test_imposing_presence_adds_as_many_unseen_resources_as_the_stage(raid, boss):
    for event in ("Wing Storm", "Feeding Time", "Feeding Time"):
        raid.stack_event(event)
    happen(raid, "Imposing Presence")
    assert [card["card"] for card in raid.game.view(0)["seats"][0]["resources"]] == [None, None, "ONY-E18"]
    assert (boss.funds, whelps(raid)) == (3, [])


def test_lead_from_the_front_lets_heroes_protect_this_turn(raid, boss):
    happen(raid, "Lead from the Front")
    assert [player.hero.keywords for player in raid.players] == [["Long-Range"], *[["Protector"]] * 3]
    raid.next_turn()
    assert raid.raiders[0].hero.keywords == []


def test_lesser_of_two_evils_lets_the_leader_pick_her_card(raid, boss):
    boss.stack("Thrash", "Thrash", "Burninate", "Trample")
    raid.stack_event("Lesser of Two Evils")
    raid.advance("event", of=boss)
    while raid.game.decision.kind == "priority":
        raid.game.choose(0)
    assert raid.game.decision.seat == raid.leader.seat
    raid.resolve("Trample")
    assert (boss.hand, boss.deck[-1]) == (["Thrash", "Thrash", "Trample"], "Burninate")


def test_play_with_your_food_shares_out_a_die_to_each_hero(raid, boss):
    raid.adjust(raid.raiders[1].hero, damage=10)
    raid.stack_event("Play With Your Food")
    raid.advance("event", of=boss)
    while raid.game.decision.kind == "priority":
        raid.game.choose(0)
    assert (raid.game.decision.seat, len(rolls(raid))) == (0, 3)
    while raid.chain:
        raid.game.choose(make_bot("easy", 0).choose(raid.game))
    first, second, third = wounds(raid)
    assert (sorted([first, second - 10, third]), second - 10) == (sorted(rolls(raid)), max(rolls(raid)))


def test_quicken_the_pace_gives_everyone_a_resource(raid):
    raid.stack_event("Wing Storm")
    happen(raid, "Quicken the Pace")
    assert [[card.face_down for card in player.resources] for player in raid.players] == [[True] * 2, *[[True]] * 3]


def test_reign_of_fire_burns_opposing_allies_for_the_stage(raid, boss):
    allies = [player.put(dummy()) for player in raid.players]
    happen(raid, "Reign of Fire")
    assert ([ally.damage for ally in allies], wounds(raid)) == ([0, 2, 2, 2], [0, 0, 0])


def test_sacrificial_meal_costs_each_raider_a_card_of_their_choice(raid):
    first, second, _ = raid.raiders
    pieces = [first.put(dummy()), first.put(trinket()), second.put(aura())]
    happen(raid, "Sacrificial Meal", pieces[1])
    assert [piece.zone for piece in pieces] == ["play", "graveyard", "graveyard"]


def test_seize_the_moment_readies_one_players_cards(raid, boss):
    raid.stack_event("Seize the Moment")
    raid.advance("event", of=boss)
    allies = [raider.put(dummy(), exhausted=True) for raider in raid.raiders]
    last = raid.raiders[2]
    last.add_resources(1)
    raid.adjust(last.resources[0], exhausted=True)
    raid.resolve(last)
    assert ([ally.exhausted for ally in allies], last.funds) == ([True, True, False], 1)


def test_take_cover_shields_one_party_this_turn(raid, boss):
    ally = raid.raiders[1].put(dummy())
    happen(raid, "Take Cover", raid.raiders[1])
    boss.cast("Flame Breath")
    assert (wounds(raid), ally.damage) == ([2, 0, 2], 0)
    raid.next_turn()
    hurts(boss, ally)
    assert ally.damage == 1


def test_wing_storm_exhausts_opposing_allies(raid):
    allies = [player.put(dummy()) for player in raid.players]
    happen(raid, "Wing Storm")
    assert [ally.exhausted for ally in allies] == [False, True, True, True]
