"""Positions of the raid with one clearly right play, one or more for each encounter's mechanic."""

import pytest

from wowtcg import Game
from wowtcg.bots import make_bot
from wowtcg.decks.bundled import default_party
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.testing.raid import RaidScenario


def leave(raid, piece, life):
    raid.adjust(piece, damage=piece.health - life)


def turn_of_first_raider(boss):
    raid = RaidScenario.against(boss)
    raid.next_turn()
    return raid, *raid.raiders


def test_a_raider_protects_a_teammate_from_a_fatal_blow(play):
    raid = RaidScenario.against("Maexxna")
    first, second, _ = raid.raiders
    first.put("Scout Omerrta")
    leave(raid, second.hero, 8)
    raid.boss_player.attack(raid.boss, second.hero)
    play(raid, *raid.raiders)
    assert not second.is_out


def test_a_healthy_hero_takes_a_conspicuous_blow_for_a_dying_one(play):
    raid = RaidScenario.against("Patchwerk")
    last = raid.raiders[-1]
    leave(raid, last.hero, 4)
    raid.boss_player.attack(raid.boss, last.hero)
    play(raid, *raid.raiders)
    assert not last.is_out


def test_a_raider_heals_the_teammate_who_needs_it(play):
    raid, first, second, _ = turn_of_first_raider("Maexxna")
    first.add_resources(9), first.hold("Holy Light")
    leave(raid, first.hero, 24), leave(raid, second.hero, 5)
    play(raid, *raid.raiders)
    assert second.hero.health - second.hero.damage == 10


def test_a_raider_finishes_the_boss(play):
    raid, first, *_ = turn_of_first_raider("Faerlina")
    first.put("Fury"), first.put("Moko Hunts-at-Dawn")
    play(raid, *raid.raiders)
    assert raid.boss.name == "Maexxna"


@pytest.mark.slow
def test_the_cat_is_spared(play):
    raid = RaidScenario.against("Gothik", events=True)
    first = raid.raiders[1]
    raid.next_turn(of=first)
    first.put("Moko Hunts-at-Dawn"), first.put("Fury"), first.put("Kulan Earthguard")
    first.add_resources(3), first.hold("Taz'dingo")
    play(raid, *raid.raiders)
    assert raid.in_play("Mr. Bigglesworth")


def test_a_raider_frees_a_teammate_from_a_web(play):
    raid = RaidScenario.against("Maexxna")
    first, second, _ = raid.raiders
    web = raid.boss_player.put("Web Wrap", on=second.hero)
    raid.next_turn()
    first.put("Waz'luk")
    play(raid, *raid.raiders)
    assert web.zone == "graveyard"


def test_a_priest_takes_a_worshipper(play):
    raid = RaidScenario.against("Faerlina")
    raid.next_turn()
    play(raid, *raid.raiders, turns=3)
    assert "Naxxramas Worshipper" in raid.raiders[-1].party


def test_a_worshipper_is_given_up_to_calm_faerlina(play):
    raid = RaidScenario.against("Faerlina")
    priest = raid.raiders[-1]
    raid.flip(raid.boss)
    priest.use(raid.in_play("Naxxramas Worshipper")[0])
    raid.resolve()
    raid.boss_player.add_resources(4)
    for raider in raid.raiders:
        leave(raid, raider.hero, 8)
    play(raid, *raid.raiders)
    assert not raid.boss.face_down


def test_an_understudy_is_taken_to_bear_razuviouss_blows(play):
    raid = RaidScenario.against("Razuvious")
    first = raid.raiders[0]
    first.put("Crazy Igvand")
    raid.flip(raid.boss)
    play(raid, *raid.raiders, turns=2)
    assert "Death Knight Understudy" in first.party


def test_a_zombie_is_held_back_from_a_fatal_attack(play):
    raid = RaidScenario.against("Gluth")
    zombie = raid.boss_player.put("Zombie Chow")
    raid.adjust(raid.boss, exhausted=True)
    last = raid.raiders[-1]
    leave(raid, last.hero, 3)
    raid.boss_player.attack(zombie, last.hero)
    play(raid, *raid.raiders)
    assert not last.is_out


def test_one_wight_is_not_killed_while_the_other_would_bring_it_back(play):
    raid = RaidScenario.against("Thaddius")
    last = raid.raiders[-1]
    raid.next_turn(of=last)
    last.put("Fury")
    stalagg, feugen = raid.in_play("Stalagg")[0], raid.in_play("Feugen")[0]
    leave(raid, stalagg, 2)
    play(raid, *raid.raiders)
    assert (stalagg.zone, feugen.damage) == ("play", 5)


@pytest.mark.slow
def test_raiders_share_out_the_two_wights(play):
    raid, first, second, _ = turn_of_first_raider("Thaddius")
    first.put("Fury"), second.put("Moko Hunts-at-Dawn")
    for wight in raid.in_play("Stalagg") + raid.in_play("Feugen"):
        leave(raid, wight, 5)
    play(raid, *raid.raiders, turns=2)
    assert "Immune" not in raid.boss.keywords


def unguarded_thaddius():
    raid, first, *_ = turn_of_first_raider("Thaddius")
    for wight in raid.in_play("Stalagg") + raid.in_play("Feugen"):
        raid.kill(wight)
    first.put("Crazy Igvand")
    return raid, first


@pytest.mark.slow
def test_a_raider_evens_out_the_party_for_thaddius(play):
    raid, first = unguarded_thaddius()
    first.put("Kulan Earthguard")
    first.add_resources(9), first.hold("Kor Cindervein", "Hukkath")
    play(raid, *raid.raiders)
    assert sorted({"Kor Cindervein", "Hukkath"} & set(first.party)) in (["Hukkath"], ["Kor Cindervein"])


@pytest.mark.parametrize("play", ["easy"], indirect=True)
def test_a_raider_adds_two_allies_or_none_to_an_even_party(play):
    """A search sees further here: Thaddius would kill Igvand, so the party ends up odd either way."""
    raid, first = unguarded_thaddius()
    first.add_resources(9), first.hold("Waz'luk")
    play(raid, *raid.raiders)
    assert "Waz'luk" not in first.party


@pytest.mark.slow
def test_raiders_work_through_gothiks_two_sides(play):
    raid, first, second, third = turn_of_first_raider("Gothik")
    for raider in (first, second, third):
        raider.put("Kulan Earthguard"), raider.put("Hukkath")
    play(raid, *raid.raiders, turns=3)
    assert raid.boss.name != "Gothik the Harvester" or raid.boss.face_down


def test_a_horseman_with_fatal_damage_is_left_for_one_without(play):
    raid = RaidScenario.against("Horsemen")
    first = raid.raiders[0]
    raid.next_turn(raid.raiders[0], first.hero)
    fallen, riding = raid.in_play("Sir Zeliek")[0], raid.in_play("Lady Blaumeux")[0]
    raid.kill(fallen)
    leave(raid, riding, 5)
    first.put("Moko Hunts-at-Dawn")
    play(raid, *raid.raiders)
    assert (fallen.damage, riding.damage) == (10, 10)


@pytest.mark.slow
def test_the_spore_is_killed_first_for_its_blessing(play):
    raid, first, *_ = turn_of_first_raider("Loatheb")
    for name in ("Moko Hunts-at-Dawn", "Kulan Earthguard", "Hukkath", "Kor Cindervein", "Parvink"):
        first.put(name)
    play(raid, *raid.raiders)
    assert raid.in_play("Fungal Creep")


@pytest.mark.slow
def test_every_raider_takes_shelter_from_sapphirons_breath(play):
    raid = RaidScenario.against("Sapphiron")
    raid.next_turn(of=raid.raiders[0])
    for raider in raid.raiders:
        raider.add_resources(9), raider.hold("Kor Cindervein"), raider.stack("Parvink", "Fury", "Hukkath")
    play(raid, *raid.raiders, turns=4)
    assert not raid.boss.face_down
    assert not any(raider.is_out for raider in raid.raiders)


@pytest.mark.slow
def test_a_melee_card_is_kept_ready_against_kelthuzads_blast(play):
    raid = RaidScenario.against("Kel'Thuzad")
    first = raid.raiders[0]
    play(raid, turns=1)
    for card in list(raid.game.state.seats[0].party):
        if card.definition.token:
            raid.kill(raid.in_play(card.definition.name)[0])
    first.put("Kor Cindervein")
    assert raid.boss.face_down
    play(raid, *raid.raiders)
    assert not first.is_out


def test_the_leader_spreads_a_meteor_so_that_nobody_dies(play):
    raid = RaidScenario.against("Maexxna")
    raid.adjust(raid.boss, exhausted=True)
    for raider, life in zip(raid.raiders, (3, 9, 9), strict=True):
        leave(raid, raider.hero, life)
    raid.boss_player.add_resources(5), raid.boss_player.hold("Meteor")
    raid.boss_player.play("Meteor")
    play(raid, *raid.raiders)
    assert not any(raider.is_out for raider in raid.raiders)


def test_the_leader_takes_a_blow_alone_to_save_a_teammate(play):
    raid = RaidScenario.against("Patchwerk")
    last = raid.raiders[-1]
    raid.next_turn(of=last)
    leave(raid, last.hero, 3)
    last.put("Crazy Igvand")
    raid.stack_event("Frigid Hopelessness")
    play(raid, *raid.raiders, turns=2)
    assert not last.is_out


def test_the_boss_finishes_a_raider(play):
    raid = RaidScenario.against("Maexxna")
    second = raid.raiders[1]
    leave(raid, second.hero, 11)
    raid.boss_player.add_resources(2), raid.boss_player.hold("Mortal Wound")
    play(raid, raid.boss_player)
    assert second.is_out


def test_the_boss_sweeps_the_raiders_allies(play):
    raid = RaidScenario.against("Maexxna")
    for raider in raid.raiders:
        raider.put("Fury"), raider.put("Kor Cindervein")
    raid.boss_player.add_resources(3), raid.boss_player.hold("Frostbolt Volley", "Locust Swarm")
    play(raid, raid.boss_player, turns=2)
    assert [raider.party for raider in raid.raiders] == [[], [], []]


# The rules of thumb must find these by themselves, since they stand in for every teammate in a search.


def play_easily(raid, turns=1):
    game, bot = raid.game, make_bot("easy", 1)
    for seat in game.state.seats:
        seat.always_stops = False
    last = game.turn + turns - 1
    while game.decision is not None and game.turn <= last:
        game.choose(bot.choose(game))


def test_a_boss_is_held_for_the_assault_that_shows_only_on_its_own_turn():
    raid, first, *_ = turn_of_first_raider("Maexxna")
    first.add_resources(3), first.hold("Lead Astray")
    for raider in raid.raiders:
        leave(raid, raider.hero, 9)
    raid.boss_player.put("Kor Cindervein")
    play_easily(raid, turns=4)
    assert raid.boss.exhausted
    assert min(raider.hero.health - raider.hero.damage for raider in raid.raiders) >= 3


def test_a_hero_does_not_attack_with_a_weapon_that_sapphiron_has_grounded():
    raid, first, *_ = turn_of_first_raider("Sapphiron")
    assert raid.boss.face_down
    raid.boss_player.put("Kor Cindervein")
    first.add_resources(9), first.put("Krol Blade")
    before = first.hero.damage
    play_easily(raid)
    assert first.hero.damage == before


def test_a_raider_takes_shelter_before_the_boss_can_empty_their_hand():
    raid = RaidScenario.against("Sapphiron")
    raid.next_turn(of=raid.raiders[-1])
    raid.boss_player.add_resources(15), raid.boss_player.hold(*["Detonate Mana"] * 3)
    for raider in raid.raiders:
        raider.hold("Fury")
    play_easily(raid, turns=2)
    assert not raid.boss.face_down
    assert not any(raider.is_out for raider in raid.raiders)


def test_the_raider_in_the_ice_pays_nothing_for_shelter():
    raid = RaidScenario.against("Sapphiron")
    raid.next_turn(of=raid.raiders[-1])
    for raider in raid.raiders:
        raider.hold("Fury")
    play_easily(raid, turns=2)
    assert sorted(len(raider.graveyard) for raider in raid.raiders) == [0, 1, 1]


def test_the_bosss_hand_is_emptied():
    raid, first, *_ = turn_of_first_raider("Maexxna")
    raid.boss_player.hold("Meteor", "Meteor", "Web Wrap", "Shadow Fissure", "Condemnation", "Jagged Knife")
    first.add_resources(4), first.hold("Detect Traps")
    play_easily(raid)
    assert raid.boss_player.hand == []


def test_resources_are_kept_to_stop_the_boss_from_playing():
    raid, first, *_ = turn_of_first_raider("Maexxna")
    raid.boss_player.add_resources(10), raid.boss_player.hold("Meteor", "Meteor", "Meteor")
    first.add_resources(3), first.hold("Blind", "Kor Cindervein", "Parvink")
    play_easily(raid, turns=4)
    assert "Blind" in first.graveyard
    assert "Meteor" not in raid.boss_player.graveyard


def test_an_instant_sweep_waits_for_all_of_kelthuzads_allies():
    raid, first, *_ = turn_of_first_raider("Sapphiron")
    first.add_resources(16), first.hold("Consecration")
    first.put("Loraala")
    leave(raid, raid.boss, 1)
    play_easily(raid, turns=2)
    assert "Consecration" in first.hand
    play_easily(raid, turns=2)
    assert "Consecration" in first.graveyard


def test_a_melee_card_is_played_against_kelthuzads_blast_ahead_of_a_better_one():
    raid = RaidScenario.against("Kel'Thuzad")
    first = raid.raiders[0]
    play_easily(raid)
    for card in list(raid.game.state.seats[0].party):
        if card.definition.token:
            raid.kill(raid.in_play(card.definition.name)[0])
    first.add_resources(1), first.hold("Viking Warhammer", "Priestess Katianna", "Proving Grounds")
    play_easily(raid)
    assert not first.is_out


def test_no_heal_is_wasted_while_the_spore_forbids_it():
    raid, first, *_ = turn_of_first_raider("Loatheb")
    first.add_resources(9), first.hold("Greater Heal")
    leave(raid, first.hero, 5)
    play_easily(raid)
    assert "Greater Heal" not in first.graveyard


def test_divided_combat_damage_goes_to_the_boss_and_not_the_cat():
    raid = RaidScenario.against("Maexxna", events=True)
    first = raid.raiders[0]
    raid.next_turn(of=first)
    first.put("Flint Shadowmore")
    play_easily(raid)
    assert raid.boss.damage >= 5
    assert raid.in_play("Mr. Bigglesworth")


@pytest.mark.parametrize(("events", "boss"), [(True, "Anub'Rekhan"), (False, "Grand Widow Faerlina")])
def test_a_mild_first_boss_is_spared_until_many_events_have_gone(play, events, boss):
    raid = RaidScenario.against("Anub'Rekhan", events=events)
    first = raid.raiders[0]
    raid.next_turn(of=first)
    first.put("Fury"), first.put("Moko Hunts-at-Dawn")
    play(raid, *raid.raiders)
    assert raid.boss.name == boss


def test_a_spared_boss_is_not_healed(play):
    raid = RaidScenario.against("Anub'Rekhan", events=True)
    first = raid.raiders[0]
    raid.next_turn(of=first)
    first.put("Freya Lightsworn")
    raid.boss.card.damage = 4
    play(raid, *raid.raiders)
    assert (raid.boss.name, raid.boss.damage) == ("Anub'Rekhan", 4)


def test_nobody_pays_twice_for_a_shield_against_the_blast(play):
    raid = RaidScenario.against("Kel'Thuzad")
    first = raid.raiders[0]
    play(raid, turns=1)
    walls = [first.put("Guardian Steelhorn") for _ in range(3)]
    play(raid, *raid.raiders)
    assert not first.is_out
    assert sum(wall.exhausted for wall in walls) == 1


@pytest.mark.parametrize(("is_dead", "place"), [(False, "lair"), (True, "plague")])
def test_a_leader_takes_a_quarter_before_the_lair_to_revive_the_dead(is_dead, place):
    game = Game.raid(default_party(3), seed=1)
    game.state.seats[3].out = is_dead
    options = [Option("word", word=word) for word in ("plague", "military", "lair")]
    game.state.decision = Decision(game.decision.seat, game.decision.kind, options)
    assert options[make_bot("normal", 1).choose(game)].word == place


def test_nobody_pays_twice_for_shelter(play):
    raid = RaidScenario.against("Sapphiron")
    raid.next_turn(of=raid.raiders[-1])
    for raider in raid.raiders:
        raider.hold(*["King Magni Bronzebeard"] * 5)
    play_easily(raid)
    play(raid, *raid.raiders)
    assert sorted(len(raider.graveyard) for raider in raid.raiders) == [0, 1, 1]
