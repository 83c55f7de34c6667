import pytest
from support.raiding import HORDE_HEROES, against, boss_turn, dummy, wounds


@pytest.mark.parametrize(
    ("boss", "health", "front", "back"),
    [("Patchwerk", 6, 10, 12), ("Grobbulus", 15, 7, 10), ("Gluth", 18, 6, 6), ("Thaddius", 50, 10, 15)],
)
@pytest.mark.parametrize("flipped", [False, True])
def test_anyone_may_protect_against_a_construct(boss, health, front, back, flipped):
    raid = against(boss)
    for wight in raid.in_play("Stalagg") + raid.in_play("Feugen"):
        raid.kill(wight)
    if flipped:
        raid.flip(raid.boss)
    wall = raid.raiders[0].put(dummy(atk=0))
    raid.boss_player.fight(raid.boss, raid.raiders[0].hero, wall)
    assert (raid.boss.health, wall.damage) == (health, back if flipped else front)


def test_patchwerk_face_down_may_destroy_an_ally():
    raid = against("Patchwerk")
    ally = raid.raiders[0].put(dummy())
    raid.flip(raid.boss)
    boss_turn(raid, ally, True)
    assert ally.zone == "graveyard"


def test_grobbulus_poisons_a_hero_each_turn_and_every_counter_hurts():
    raid = against("Grobbulus")
    raid.adjust(raid.raiders[0].hero, counters={"poison": 2})
    boss_turn(raid)
    poison = [raider.hero.counters.get("poison", 0) for raider in raid.raiders]
    assert sum(poison) == 3
    assert wounds(raid) == [3 * counters for counters in poison]


def test_grobbulus_face_down_deals_ten_a_counter_at_the_end_of_his_turn():
    raid = against("Grobbulus")
    raid.adjust(raid.raiders[0].hero, counters={"poison": 2})
    raid.flip(raid.boss)
    raid.next_turn()
    assert wounds(raid) == [20, 0, 0]


@pytest.mark.parametrize("flipped", [False, True])
def test_grobbulus_takes_his_poison_with_him(flipped):
    raid = against("Grobbulus")
    raid.adjust(raid.raiders[0].hero, counters={"poison": 2})
    if flipped:
        raid.flip(raid.boss)
    raid.kill(raid.boss)
    assert raid.raiders[0].hero.counters == {}


def test_gluth_gets_a_zombie_chow_on_each_raiders_turn_and_eats_them_on_his_own():
    raid = against("Gluth", HORDE_HEROES[:2])
    raid.adjust(raid.boss, damage=5)
    raid.next_turn()
    [chow] = raid.in_play("Zombie Chow")
    assert (chow.atk, chow.health, chow.controller) == (3, 3, 0)
    assert not raid.boss_player.can_use(raid.boss)
    boss_turn(raid)
    assert len(raid.in_play("Zombie Chow")) == 2
    raid.boss_player.use(raid.boss, chow)
    raid.resolve()
    assert (chow.zone, raid.boss.damage) == ("gone", 2)


def test_a_zombie_chow_is_held_off_by_exhausting_the_right_class():
    raid = against("Gluth")
    warrior, shaman, priest = raid.raiders
    raid.next_turn()
    [chow] = raid.in_play("Zombie Chow")
    assert [raider.can_use(chow) for raider in (warrior, shaman, priest)] == [True, True, False]
    shaman.use(chow)
    raid.resolve()
    assert (chow.exhausted, shaman.hero.exhausted) == (True, True)


def test_gluth_decimates_as_he_flips_and_gives_some_back_as_he_dies():
    raid = against("Gluth")
    raid.adjust(raid.raiders[2].hero, damage=23)
    raid.flip(raid.boss)
    assert wounds(raid) == [24, 23, 23]  # of 30, 29 and 26
    raid.kill(raid.boss)
    assert wounds(raid) == [9 + 2, 8 + 2, 8 + 2]  # Feugen arrives with Thaddius


def test_stalagg_and_feugen_strike_as_they_enter():
    raid = against("Gluth")
    ally = raid.raiders[0].put(dummy(atk=7))
    raid.kill(raid.boss)
    assert (ally.atk, ally.damage, wounds(raid)) == (2, 2, [2, 2, 2])
    raid.next_turn()
    assert ally.atk == 7


@pytest.mark.parametrize("name", ["Stalagg", "Feugen"])
def test_a_wight_assaults_in_the_open_and_is_raised_by_his_twin(name):
    raid = against("Thaddius")
    [wight] = raid.in_play(name)
    wall = raid.raiders[0].put(dummy(atk=0))
    raid.boss_player.fight(wight, raid.raiders[0].hero, wall)
    assert (wall.damage, wight.health) == (5, 10)
    raid.kill(wight)
    assert raid.boss.keywords == ["Immune"]
    boss_turn(raid)
    assert len(raid.in_play(name)) == 1


def test_thaddius_sleeps_while_either_wight_stands():
    raid = against("Thaddius")
    raid.next_turn()
    assert (raid.boss.keywords, raid.boss.damage, wounds(raid)) == (["Immune"], 0, [0, 0, 0])


def test_thaddius_shocks_an_odd_party_and_is_shocked_by_an_even_one():
    raid = against("Thaddius")
    raid.raiders[1].put(dummy())
    for name in ("Stalagg", "Feugen"):
        raid.kill(raid.in_play(name)[0])
    boss_turn(raid)
    assert (wounds(raid), raid.boss.damage, raid.in_play("Stalagg")) == ([10, 0, 10], 10, [])


def test_thaddius_face_down_shocks_everyone():
    raid = against("Thaddius")
    ally = raid.raiders[0].put(dummy())
    raid.flip(raid.boss)
    boss_turn(raid)
    assert (wounds(raid), ally.damage) == ([10, 10, 10], 10)


def test_item_34_rage_flips_the_boss_at_three_and_then_stops():
    raid = against("Grobbulus")
    seen = []
    for _ in range(4):
        raid.next_turn()
        seen.append((raid.place.counters["rage"], raid.boss.face_down))
        for raider in raid.raiders:
            raid.adjust(raider.hero, damage=0, counters={})
        boss_turn(raid)
    assert seen == [(1, False), (2, False), (3, True), (3, True)]


def test_item_34_an_immune_boss_gathers_no_rage():
    raid = against("Thaddius")
    raid.next_turn()
    assert raid.place.counters == {}


def test_item_34_rage_dies_with_the_boss():
    raid = against("Patchwerk")
    raid.next_turn()
    raid.kill(raid.boss)
    assert raid.place.counters == {}


def test_item_34_cleared_it_turns_the_heroes_face_up_every_three_of_the_leaders_turns():
    raid = against("Razuvious", cleared=["construct"])
    [quarter] = raid.in_play("The Construct Quarter")
    raider = raid.raiders[0]
    for each in raid.raiders:
        raid.flip(each.hero)
    seen = []
    for _ in range(4):
        raid.next_turn(of=raid.leader)
        raid.next_turn()
        seen.append((quarter.counters["rage"], raider.can_use(quarter)))
    assert seen == [(1, False), (2, False), (3, True), (3, True)]
    assert not raid.boss_player.can_use(quarter)
    raider.use(quarter)
    raid.resolve()
    assert ([each.hero.face_down for each in raid.raiders], quarter.counters) == ([False] * 3, {})
