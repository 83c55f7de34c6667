import pytest
from support.made_up import aura, spell
from support.raiding import (
    HORDE_HEROES,
    against,
    boss_turn,
    does,
    dummy,
    happen,
    hurts,
    spoke,
    standing,
    trinket,
    wounds,
)
from support.random_raids import census, party

from wowtcg import Game
from wowtcg.powers import (
    ALLY,
    CANT_LEAVE_PLAY,
    CARD,
    EQUIPMENT,
    FIRE,
    FRIENDLY,
    HERO,
    LOSES_POWERS,
    ON_CHAIN,
    OPPONENT,
    OPPOSING,
    PLAYER,
    PROTECTOR,
    REMOVED_ZONE,
    RESOURCE,
    YOU,
    cant_play,
    deal,
    destroy,
    diverted,
    draw,
    exhaust,
    flip,
    gain_control,
    has,
    interrupt,
    lasting,
    leaves_play,
    loses_keywords,
    master_hero,
    move_to_the_right_of,
    named,
    other_than,
    pays_more_to_play,
    plays,
    remove_from_game,
    shuffle_into_deck,
    stats,
    switch_decks,
    tagged,
    target,
    this_turn,
    those,
    to_hand,
    when,
    win_the_game,
)
from wowtcg.raids.naxxramas import PLACES
from wowtcg.raids.naxxramas.words import Muster
from wowtcg.testing import ScenarioError
from wowtcg.testing.raid import RaidScenario

KEEP = [False] * 4  # nobody takes a mulligan


def offered(raid):
    """Kill the boss, and give the places that the leader is then offered."""
    with pytest.raises(ScenarioError, match="route prompt"):
        raid.kill(raid.boss)
    assert raid.game.decision.seat == raid.leader.seat
    return [option.word for option in raid.game.decision.options]


@pytest.mark.parametrize(("leader", "elector"), [(2, 3), (3, 1)])
def test_item_15_the_next_raider_names_a_new_leader_who_stays_after_a_reset(leader, elector):
    raid = against("Maexxna", leader=leader)
    with pytest.raises(ScenarioError, match=f"seat {elector}'s leader prompt"):
        raid.kill(raid.leader.hero)
    raid.resolve(raid.raiders[0])
    raid.kill(raid.boss, "construct", *KEEP)
    assert (raid.leader.seat, raid.players[leader].is_out) == (1, False)


def test_item_16_after_a_quarter_the_leader_picks_another_or_the_lair():
    assert offered(against("Maexxna", cleared=["plague"])) == ["construct", "military", "lair"]


def test_item_17_a_new_quarter_resets_everything_but_the_cleared_quarters():
    raid = against("Maexxna", cleared=["construct"], events=True)
    first, _, dead = raid.raiders
    raid.adjust(raid.in_play("The Construct Quarter")[0], counters={"rage": 2})
    first.put("Parvink")
    first.bury("Vanquish")
    first.add_resources(2)
    raid.flip(first.hero)
    hurts(raid.boss_player, first.hero, 5)
    does(first, lasting(YOU, cant_play()))
    raid.kill(dead.hero)
    raid.kill(raid.boss, "military", True, False, False, True)
    assert [(player.is_out, len(player.hand), player.graveyard, player.removed) for player in raid.players] == [
        (False, 7, [], [])
    ] * 4
    assert [len(player.deck) + 7 for player in raid.players] == [52, 30 + 5, 30, 30]
    assert (first.party, first.resources, first.hero.damage, first.hero.face_down) == ([], [], 0, False)
    assert first.can_play(first.hold(spell(draw(1))))
    quarters = [raid.in_play(f"The {name} Quarter")[0] for name in ("Construct", "Arachnid", "Military")]
    assert [(quarter.face_down, quarter.counters) for quarter in quarters] == [(True, {}), (True, {}), (False, {})]
    assert (raid.turn_player, raid.game.view(0)["seats"][0]["event_deck_size"]) == (raid.boss_player, 20)


def test_item_18_the_lair_resets_nothing():
    raid = against("Maexxna")
    first, _, dead = raid.raiders
    ally = first.put(dummy(), damage=3)
    raid.kill(dead.hero)
    raid.next_turn()
    raid.kill(raid.boss, "lair")
    assert (raid.boss.name, raid.turn_player, ally.damage, ally.zone, dead.is_out) == (
        "Sapphiron",
        first,
        3,
        "play",
        True,
    )


@pytest.mark.parametrize("fate", [destroy, to_hand, remove_from_game, gain_control])
def test_item_19_the_cat_is_set_aside_and_returns_with_the_next_place_if_absent(fate):
    raid = against("Faerlina")
    [cat] = raid.in_play("Mr. Bigglesworth")
    does(raid.raiders[0], fate(named("Mr. Bigglesworth")))
    raid.kill(raid.boss)
    assert cat.zone == ("play" if fate is gain_control else "aside")
    raid.kill(raid.boss, "lair")
    assert raid.in_play("Mr. Bigglesworth") == [cat]


def test_item_21_a_protector_protects_another_raiders_hero():
    raid = against("Maexxna")
    guard = raid.raiders[2].put(dummy(powers=[PROTECTOR]))
    raid.boss_player.fight(raid.boss, raid.raiders[0].hero, guard)
    assert (guard.damage, wounds(raid)) == (8, [0, 0, 0])


def test_item_22_all_that_a_fallen_raider_owns_or_controls_leaves():
    raid = against("Faerlina")
    friend, _, doomed = raid.raiders
    borrowed = friend.put(dummy())
    cards = [doomed.put(trinket()), doomed.hold("Vanquish"), doomed.put(aura(attaches_to=HERO), on=friend.hero)]
    does(doomed, gain_control(named("Dummy") | named("Naxxramas Worshipper")))
    raid.kill(doomed.hero)
    assert (doomed.is_out, [card.zone for card in [*cards, borrowed]]) == (True, ["removed"] * 4)
    assert standing(raid)["tokens"] == [{"card": "NAX-T2", "left": 2, "copies": 2}]
    raid.next_turn(of=raid.raiders[1])
    raid.next_turn()
    assert raid.turn_player is raid.boss_player


@pytest.mark.parametrize(("rules", "outs"), [("rulebook", [True, True]), ("tournament", [False, True])])
def test_item_22_a_raider_is_out_when_their_deck_runs_out(rules, outs):
    raid = against("Razuvious", rules=rules)
    raider = raid.raiders[0]
    raider.empty_deck(leaving=1)
    raid.next_turn(of=raid.raiders[1])
    at_empty = raider.is_out
    raid.next_turn(of=raid.raiders[1])
    assert [at_empty, raider.is_out] == outs


def test_item_23_the_boss_draws_before_its_event_places_nothing_and_keeps_seven():
    raid = against("Razuvious")
    boss = raid.boss_player
    boss.stack("Meteor")
    raid.stack_event("Ice-Cold Refreshment")
    raid.advance("event")
    assert (raid.turn_player, boss.hand, raid.chain) == (boss, ["Meteor"], ["Ice-Cold Refreshment"])
    raid.advance("action")
    assert not boss.can_place("Meteor")
    boss.hold(*["Meteor"] * 4)
    raid.next_turn("Meteor")
    assert len(boss.hand) == 7


def test_item_24_an_event_is_not_played_or_interrupted_and_becomes_a_resource():
    raid = against("Patchwerk")
    raider = raid.raiders[0]
    raider.put(aura(when(plays(CARD, OPPONENT), draw(1)), has(OPPONENT, pays_more_to_play(1))))
    raid.boss_player.add_resources(1)
    event = raid.stack_event("Ice-Cold Refreshment")
    raid.advance("event")
    does(raider, interrupt(target(CARD & ON_CHAIN)))
    assert (len(raid.boss_player.hand), len(raider.hand), raid.boss_player.funds) == (4, 1, 2)
    assert (event in raid.boss_player.resources, event.face_down) == (True, True)


def test_item_24_an_event_with_no_target_still_becomes_a_resource_and_with_none_the_step_is_skipped():
    raid = against("Razuvious")
    happen(raid, "Ruthless Precision")
    assert raid.boss_player.funds == 1
    raid.advance("draw", of=raid.boss_player)
    for _ in raid.players:
        raid.game.choose("pass")
    assert (raid.step, raid.boss_player.funds) == ("action", 1)


def test_item_24_an_event_whose_target_is_gone_still_becomes_a_resource():
    raid = against("Razuvious")
    raid.raiders[0].put(trinket(cost=3))
    raid.stack_event("Ruthless Precision")
    raid.advance("event")
    does(raid.raiders[0], to_hand(EQUIPMENT))
    assert (raid.boss_player.funds, wounds(raid)) == (1, [0, 0, 0])


def test_item_24_a_kel_thuzad_event_stays_face_up_and_works_from_the_resource_row():
    raid = against("Razuvious")
    volley = happen(raid, "Kel'Thuzad's Volley")
    assert (raid.boss_player.resources, volley.face_down, raid.boss_player.funds) == ([volley], False, 1)
    raid.next_turn()
    assert wounds(raid) == [3, 3, 3]


@pytest.mark.parametrize("fate", [destroy, to_hand, remove_from_game, shuffle_into_deck])
def test_item_25_raiders_may_remove_the_bosss_resources_but_not_turn_them(fate):
    raid = against("Razuvious")
    events = [happen(raid, "A Grave Bargain"), happen(raid, "Kel'Thuzad's Volley")]
    does(raid.raiders[0], flip(RESOURCE))
    assert [event.face_down for event in events] == [True, False]
    does(raid.raiders[0], fate(RESOURCE))
    assert [event.zone for event in events] == ["event_graveyard"] * 2


def test_item_26_a_boss_leaves_with_all_tokens_and_the_next_enters_in_the_same_turn():
    raid = against("Gothik")
    raider = raid.raiders[0]
    raid.next_turn()
    gothik, (taken, _) = raid.boss, raid.in_play("Unrelenting Death Knight")
    pain = raid.boss_player.put("Unyielding Pain")
    raider.put(aura(when(leaves_play(ALLY), draw(1)), has(ALLY, CANT_LEAVE_PLAY)))
    does(raider, gain_control(target(ALLY)), taken)
    raid.kill(gothik)
    assert (gothik.zone, raid.boss.name, raid.turn_player, raid.step) == (
        "removed",
        "The Four Horsemen",
        raider,
        "action",
    )
    assert (taken.zone, pain.zone, len(raider.hand)) == ("gone", "play", 1)
    assert [name for name in raid.boss_player.party if "Death Knight" in name] == []


def test_item_26_a_boss_that_is_kept_from_the_graveyard_is_still_defeated():
    raid = against("Patchwerk")
    raid.raiders[0].put(aura(has(HERO & OPPOSING, diverted(REMOVED_ZONE))))
    raid.kill(raid.boss)
    assert raid.boss.name == "Grobbulus"


def test_item_27_the_pile_runs_out_and_is_refilled_by_tokens_that_leave():
    raid = against("Gluth", HORDE_HEROES)
    raid.next_turn(of=raid.raiders[3])
    assert (len(raid.in_play("Zombie Chow")), standing(raid)["tokens"][0]["left"]) == (3, 0)
    raid.kill(raid.in_play("Zombie Chow")[0])
    raid.next_turn()
    assert len(raid.in_play("Zombie Chow")) == 3


@pytest.mark.parametrize(
    ("before", "tokens"),
    [
        ("Anub'Rekhan", ["Naxxramas Worshipper"] * 2),
        ("Heigan", ["Spore"]),
        ("Gluth", ["Stalagg", "Feugen"]),
        ("Razuvious", ["Unrelenting Death Knight"] * 2),
        ("Gothik", ["Baron Rivendare", "Sir Zeliek", "Lady Blaumeux", "Thane Korth'azz"]),
    ],
)
def test_item_28_a_boss_enters_with_its_tokens_which_must_wait_to_attack(before, tokens):
    raid = against(before)
    raid.kill(raid.boss)
    boss = raid.boss_player
    assert boss.party[2:] == tokens
    assert not any(boss.can_attack(boss.find(token)) for token in tokens)
    assert boss.can_attack(raid.boss) == ("Immune" not in raid.boss.keywords)


def test_item_28_razuvious_opens_his_quarter_with_two_understudies():
    raid = against("Maexxna")
    raid.kill(raid.boss, "military", *KEEP)
    assert len(raid.in_play("Death Knight Understudy")) == 2


def test_item_29_a_mark_waits_aside_is_beyond_the_raiders_and_leaves_with_its_boss():
    raid = against("Loatheb")
    raider = raid.raiders[0]
    assert {"card": "NAX-38", "left": 1, "copies": 1} in standing(raid)["tokens"]
    hurts(raider, raid.in_play("Spore")[0], 4)
    [creep] = raid.in_play("Fungal Creep")
    does(raider, destroy(CARD & ~HERO))
    assert creep.zone == "play"
    raid.kill(raid.boss, "lair")
    assert creep.zone == "gone"


@pytest.mark.parametrize("quarter", PLACES[:4], ids=lambda place: place.name)
def test_item_30_a_quarter_is_beyond_all_effects_and_turns_over_when_cleared(quarter):
    raid = against(quarter.bosses[-1].name)
    card = raid.place
    for effect in (flip(CARD), exhaust(CARD), remove_from_game(CARD & ~HERO & ~ALLY)):
        does(raid.raiders[0], effect)
    assert (card.zone, card.face_down, card.exhausted) == ("play", False, False)
    if raid.in_play("Sir Zeliek"):
        does(raid.raiders[0], deal(10, FIRE, tagged("Horseman")), "lair")
    else:
        raid.kill(raid.boss, "lair")
    assert (card.face_down, spoke(raid), standing(raid)["cleared"]) == (True, [quarter.card.key], [quarter.name])


def test_item_30_cleared_quarters_add_up_in_the_lair():
    raid = against("Maexxna", cleared=["plague", "military"])
    raider = raid.raiders[0]
    raid.kill(raid.boss, "lair")
    hurts(raider, raid.boss, 1)
    assert (raid.boss.damage, raider.put(dummy()).atk, raider.put("Krol Blade").atk) == (2, 2, 4)


def test_item_31_raiders_can_only_kill_a_boss():
    raid = against("Patchwerk")
    enemy = HERO & OPPOSING
    for effect in (destroy(enemy), remove_from_game(enemy), flip(enemy), this_turn(enemy, LOSES_POWERS)):
        does(raid.raiders[0], effect)
    assert (raid.boss.name, raid.boss.face_down, raid.boss.atk) == ("Patchwerk", False, 10)
    does(raid.raiders[0], this_turn(those(enemy), stats(0, -6)))
    assert raid.boss.name == "Grobbulus"


def test_item_32_an_immune_boss_is_out_of_the_fight():
    raid = against("Gothik")
    raider = raid.raiders[1]
    assert not raid.boss_player.can_attack(raid.boss)
    raid.next_turn(of=raider)
    does(raider, deal(3, FIRE, HERO & OPPOSING))
    bolt = raider.hold(spell(deal(1, FIRE, target(HERO))))
    assert (raid.boss.damage, raider.can_attack(raider.hero, raid.boss), raider.can_target(bolt, raid.boss)) == (
        0,
        False,
        False,
    )


def test_item_33_the_boss_plays_on_with_no_deck():
    raid = against("Razuvious")
    raid.boss_player.bury("Meteor")
    raid.boss_player.empty_deck()
    boss_turn(raid)
    assert (raid.winners, raid.boss_player.deck, raid.boss_player.graveyard) == (None, [], ["Meteor"])


def test_item_33_the_boss_wins_when_every_raider_is_out_even_as_a_lesser_boss_dies():
    raid = against("Maexxna")
    does(raid.boss_player, deal(30, FIRE, HERO))
    assert raid.winners == [raid.boss_player]


@pytest.mark.parametrize("victims", [HERO & OPPOSING, HERO])
def test_item_33_the_raiders_win_when_kel_thuzad_dies_even_if_they_die_with_him(victims):
    raid = against("Kel'Thuzad")
    raid.kill(raid.raiders[2].hero)
    raid.next_turn()
    does(raid.boss_player, Muster(3))
    does(raid.raiders[0], deal(33, FIRE, victims))
    assert raid.winners == raid.raiders


def test_item_48_heroic_raiders_clear_all_four_quarters_first():
    assert offered(against("Maexxna", cleared=["plague"], heroic=True)) == ["construct", "military"]
    raid = against("Maexxna", cleared=["plague", "military", "construct"], heroic=True)
    raid.kill(raid.boss)
    assert raid.boss.name == "Sapphiron"


def test_item_48_the_heroic_dead_never_return():
    raid = against("Maexxna", heroic=True)
    dead = raid.raiders[0]
    raid.kill(dead.hero)
    raid.kill(raid.boss, "construct", *KEEP[:3])
    assert (dead.is_out, dead.hand, dead.party, len(dead.removed)) == (True, [], [], 31)


def test_item_17_a_reset_restores_the_decks_and_the_seats_that_the_raiders_came_with():
    game = Game.raid(party(2), seed=1, route=["arachnid", "plague"])
    before = census(game)
    while game.decision.kind != "priority":
        game.choose(0)
    raid = RaidScenario(game.state)
    raid.resolve()
    first, second = raid.raiders
    raid.next_turn(of=first)
    does(first, switch_decks(OPPONENT))
    does(second, move_to_the_right_of(PLAYER & FRIENDLY & other_than(YOU)))
    assert census(game)[0] != before[0]
    while raid.place.name != "The Plague Quarter":
        raid.boss.card.damage = raid.boss.health
        game.state.needs_checks = True
        game.set_control(0)
    assert (census(game), [seat.index for seat in game.state.turn_order()]) == (before, [0, 1, 2])


def test_item_33_no_card_wins_the_raid_for_the_raiders():
    raid = against("Patchwerk")
    does(raid.raiders[0], win_the_game())
    assert (raid.winners, raid.boss.name) == (None, "Patchwerk")
    does(raid.boss_player, win_the_game())
    assert raid.winners == [raid.boss_player]


def test_item_31_a_boss_keeps_its_keywords_and_its_place():
    raid = against("Patchwerk")
    does(raid.raiders[0], this_turn(HERO, loses_keywords()))
    assert raid.boss.keywords == ["Conspicuous", "Assault"]
    assert not raid.boss_player.can_play(raid.boss_player.hold(master_hero("Master", "test:master", health=30)))
