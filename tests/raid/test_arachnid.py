import pytest
from support.raiding import against, boss_turn, dummy, hurts, wounds

from wowtcg.powers import PROTECTOR


def test_anub_rekhan_assaults_on_his_own_turn_only():
    raid = against("Anub'Rekhan")
    assert (raid.boss.atk, raid.boss.health) == (2, 6)
    raid.next_turn()
    assert raid.boss.atk == 0


def test_anub_rekhan_impales_a_random_hero():
    victims = set()
    for seed in range(8):
        raid = against("Anub'Rekhan", seed=seed)
        boss_turn(raid)
        assert sorted(wounds(raid)) == [0, 0, 2]
        victims.add(wounds(raid).index(2))
    assert len(victims) > 1


def test_anub_rekhan_pays_three_to_flip_and_call_a_crypt_guard():
    raid = against("Anub'Rekhan")
    raid.boss_player.add_resources(3)
    raid.next_turn()
    assert not raid.boss_player.can_use(raid.boss)
    boss_turn(raid)
    raid.boss_player.use(raid.boss)
    raid.resolve(raid.raiders[0].hero, False)
    guard = raid.boss_player.find("Crypt Guard")
    assert (raid.boss.face_down, raid.boss_player.funds, guard.atk, guard.health) == (True, 0, 4, 4)
    assert not raid.boss_player.can_attack(raid.boss)


def test_anub_rekhan_face_down_stings_attackers_and_turns_back():
    raid = against("Anub'Rekhan")
    raider = raid.raiders[0]
    raid.flip(raid.boss, raider.hero, False)
    ally = raider.put(dummy())
    raid.next_turn()
    raider.fight(ally, raid.boss)
    hurts(raider, raid.boss, 2)
    assert (ally.damage, raider.hero.damage, raid.boss.damage) == (2, 0, 2)
    boss_turn(raid)
    assert not raid.boss.face_down


def test_crypt_guard_fetches_a_web_wrap():
    raid = against("Anub'Rekhan")
    victim = raid.raiders[1].hero
    raid.flip(raid.boss, victim, True, "Web Wrap")
    assert raid.boss_player.find("Web Wrap").host == victim
    assert raid.boss_player.deck.count("Web Wrap") == 3


def test_faerlina_rains_fire():
    raid = against("Faerlina")
    boss_turn(raid)
    assert (raid.boss.atk, raid.boss.health, wounds(raid)) == (5, 9, [3, 3, 3])


def test_faerlina_pays_six_to_flip_and_then_two_to_ready():
    raid = against("Faerlina")
    boss = raid.boss_player
    boss.add_resources(8)
    boss.use(raid.boss)
    raid.resolve()
    assert (raid.boss.face_down, boss.funds) == (True, 2)
    boss.fight(raid.boss, raid.raiders[0].hero)
    boss.use(raid.boss)
    raid.resolve()
    boss.fight(raid.boss, raid.raiders[0].hero)
    assert (wounds(raid), boss.funds) == ([16, 0, 0], 0)


def test_a_priest_takes_a_worshipper_and_destroys_it_to_calm_faerlina():
    raid = against("Faerlina")
    warrior, _, priest = raid.raiders
    worshipper = raid.in_play("Naxxramas Worshipper")[0]
    raid.flip(raid.boss)
    assert (worshipper.atk, worshipper.health) == (1, 5)
    assert not warrior.can_use(worshipper)
    assert not raid.boss_player.can_use(worshipper)
    priest.use(worshipper)
    raid.resolve()
    assert (worshipper.controller, priest.hero.exhausted) == (priest.seat, True)
    priest.use(worshipper)
    raid.resolve()
    assert (worshipper.zone, raid.boss.face_down) == ("gone", False)


def test_maexxna_strips_one_party_of_its_powers_for_a_turn():
    raid = against("Maexxna")
    first, second = [raider.put(dummy(powers=[PROTECTOR])) for raider in raid.raiders[:2]]
    boss_turn(raid, raid.raiders[0])
    assert (raid.boss.atk, raid.boss.health, first.keywords, second.keywords) == (8, 18, [], ["Protector"])
    raid.next_turn()
    assert first.keywords == ["Protector"]


def test_maexxna_pays_nine_to_flip_and_then_takes_two_turns_a_round():
    raid = against("Maexxna")
    raid.boss_player.add_resources(9)
    raid.boss_player.use(raid.boss)
    raid.resolve()
    assert (raid.boss.atk, raid.boss_player.funds) == (12, 0)
    order = []
    for _ in range(10):
        raid.next_turn()
        order.append(raid.turn_player.seat)
    assert order == [1, 2, 3, 0, 0, 1, 2, 3, 0, 0]


@pytest.mark.parametrize(("boss", "cleared", "dealt"), [("Anub'Rekhan", [], 1), ("Patchwerk", ["arachnid"], 3)])
def test_item_35_the_arachnid_quarter_changes_raiders_non_combat_damage(boss, cleared, dealt):
    raid = against(boss, cleared=cleared)
    raider = raid.raiders[0]
    victim = raid.boss_player.put(dummy())
    hurts(raider, victim, 2)
    hurts(raid.boss_player, raider.hero, 2)
    assert (victim.damage, raider.hero.damage) == (dealt, 2)
    raid.next_turn()
    raider.fight(raider.put(dummy(atk=5)), victim)
    assert victim.damage == dealt + 5
