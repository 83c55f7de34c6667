import pytest
from support.raiding import against, boss_turn, does, dummy, hurts, rolls, wounds

from wowtcg.powers import HERO, YOUR_HERO, heal, target


def test_noth_raises_a_skeleton_and_blinks_each_turn():
    raid = against("Noth")
    raider = raid.raiders[0]
    assert (raid.boss.atk, raid.boss.health) == (3, 4)
    raid.next_turn()
    assert (raid.boss.face_down, len(raid.in_play("Plagued Warrior"))) == (True, 1)
    assert not raider.can_attack(raider.hero, raid.boss)
    boss_turn(raid)
    assert not raid.boss_player.can_attack(raid.boss)
    raid.next_turn()
    [champion] = raid.in_play("Plagued Champion")
    assert not raid.boss.face_down
    raider.fight(raider.put(dummy(atk=2)), raid.boss, champion)
    assert (champion.zone, raid.boss.damage) == ("gone", 0)


def test_a_plagued_warrior_cleaves_through_the_other_heroes():
    raid = against("Noth")
    warrior = raid.boss_player.put("Plagued Warrior", counters={"+1 ATK": 1})
    raid.boss_player.fight(warrior, raid.raiders[0].hero)
    assert wounds(raid) == [2, 2, 2]


@pytest.mark.parametrize(("starts_flipped", "parity", "hurt"), [(True, 1, [1, 0, 0]), (False, 0, [0, 1, 1])])
def test_heigan_dances_and_flips_each_turn(starts_flipped, parity, hurt):
    parities = set()
    for seed in range(6):
        raid = against("Heigan", seed=seed)
        if starts_flipped:
            raid.flip(raid.boss)
        raid.next_turn(of=raid.raiders[2])
        assert raid.boss.face_down != starts_flipped
        raid.adjust(raid.raiders[0].hero, exhausted=True)
        boss_turn(raid)
        [roll] = rolls(raid)
        assert wounds(raid) == [roll * share * (roll % 2 == parity) for share in hurt]
        parities.add(roll % 2)
    assert parities == {0, 1}


def test_heigan_assaults_face_up_and_only_strikes_back_face_down():
    raid = against("Heigan")
    assert (raid.boss.atk, raid.boss.health) == (5, 8)
    raid.next_turn()
    ally = raid.raiders[0].put(dummy(atk=2))
    raid.raiders[0].fight(ally, raid.boss)
    assert ally.damage == 3
    boss_turn(raid)
    assert not raid.boss_player.can_attack(raid.boss)


def test_loatheb_alternates_between_heroes_and_allies():
    raid = against("Loatheb")
    ally = raid.raiders[0].put(dummy())
    assert (raid.boss.atk, raid.boss.health) == (8, 30)
    boss_turn(raid)
    assert (wounds(raid), ally.damage, raid.boss.face_down, raid.boss.atk) == ([3, 3, 3], 0, True, 8)
    raid.next_turn()
    assert (wounds(raid), ally.damage, raid.boss.face_down) == ([3, 3, 3], 3, False)


def test_the_spore_never_attacks_and_stops_raiders_healing():
    raid = against("Loatheb")
    raider = raid.raiders[0]
    [spore] = raid.in_play("Spore")
    raid.adjust(raider.hero, damage=5)
    does(raider, heal(2, YOUR_HERO))
    assert (raider.hero.damage, spore.health, raid.boss_player.can_attack(spore)) == (5, 4, False)


def test_whoever_kills_the_spore_gets_fungal_creep_until_loatheb_grows_another():
    raid = against("Loatheb")
    killer, other, _ = raid.raiders
    [spore] = raid.in_play("Spore")
    hurts(other, spore, 3)
    assert raid.in_play("Fungal Creep") == []
    hurts(killer, spore, 1)
    [creep] = raid.in_play("Fungal Creep")
    assert creep.host == killer.hero
    hurts(killer, raid.boss, 1)
    hurts(other, raid.boss, 1)
    raid.adjust(other.hero, damage=5)
    does(killer, heal(1, target(HERO)), other.hero)
    assert (raid.boss.damage, other.hero.damage) == (3 + 1, 2)
    boss_turn(raid)
    raid.next_turn()
    assert (creep.zone, len(raid.in_play("Spore"))) == ("gone", 1)


@pytest.mark.parametrize(("boss", "cleared", "change"), [("Noth", [], -1), ("Patchwerk", ["plague"], 1)])
def test_item_36_the_plague_quarter_changes_raiding_allies(boss, cleared, change):
    raid = against(boss, cleared=cleared)
    raiding, bosses = raid.raiders[0].put(dummy(atk=3)), raid.boss_player.put(dummy(atk=3))
    assert (raiding.atk, raiding.health, bosses.atk, bosses.health) == (3 + change, 20 + change, 3, 20)
