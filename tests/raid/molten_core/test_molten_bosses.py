"""The powers of Molten Core's bosses, runes and tokens, with the rulings of R304."""

import pytest
from support.raiding import boss_turn, does, dummy, hands, hurts, standing, trinket, wounds

from wowtcg.powers import (
    ALLY,
    CHARACTER,
    FIRE,
    FROST,
    IN_HAND,
    OPPOSING,
    UNTARGETABLE,
    ability,
    destroy,
    discard,
    draw,
    gain_control,
    heal,
)


def charm(**facts):
    return ability("Charm", "test:charm", ongoing=[], **facts)


def badges(raid):
    return {badge["kind"]: badge["seat"] or badge["number"] for badge in standing(raid)["badges"]}


@pytest.mark.parametrize(
    ("name", "flipped", "atk"),
    [
        *[("Lucifron", False, 2), ("Lucifron", True, 2), ("Magmadar", False, 5), ("Magmadar", True, 10)],
        *[("Gehennas", False, 2), ("Gehennas", True, 2), ("Garr", False, 3), ("Garr", True, 6), ("Shazzrah", False, 2)],
        *[
            ("Sulfuron", False, 4),
            ("Sulfuron", True, 8),
            ("Golemagg", False, 5),
            ("Golemagg", True, 5),
            ("Ragnaros", True, 10),
        ],
    ],
)
def test_a_boss_has_atk_only_while_attacking_and_attacks_only_heroes(facing, name, flipped, atk):
    raid = facing(name)
    if flipped:
        raid.flip(raid.boss)
    assert (raid.boss.atk, raid.boss_player.can_attack(raid.boss, raid.raiders[0].put(dummy()))) == (0, False)
    raid.boss_player.fight(raid.boss, raid.raiders[0].hero)
    assert wounds(raid) == [atk, 0, 0]


def test_lucifron_flips_on_his_third_turn_and_then_deals_6_to_each_hero(raid):
    for left in (3, 2, 1):
        assert (badges(raid)["doom"], raid.boss.face_down) == (left, False)
        boss_turn(raid)
    assert (raid.boss.face_down, wounds(raid)) == (True, [0, 0, 0])
    raid.next_turn()
    assert wounds(raid) == [6, 6, 6]


def test_a_flamewaker_protector_turns_a_ready_ally_on_its_hero(raid, boss):
    ally = raid.raiders[1].put(dummy(atk=4))
    boss.use("Flamewaker Protector", ally)
    raid.resolve()
    assert (wounds(raid), ally.exhausted, boss.can_target("Flamewaker Protector", ally)) == ([0, 4, 0], True, False)
    raid.next_turn()
    assert not boss.can_use("Flamewaker Protector")


def test_magmadar_flips_each_turn_and_a_hunter_flips_him_back_for_1(facing, load_die):
    raid = facing("Magmadar")
    first, second, _ = raid.raiders
    hunter = first.put(dummy("Hunter"))
    second.put(dummy("Hunter"))
    second.add_resources(1)
    load_die(raid, 1)
    raid.next_turn()
    assert (raid.boss.face_down, first.can_use(raid.boss), second.can_use(raid.boss), wounds(raid)) == (
        True,
        False,
        False,
        [0] * 3,
    )
    first.add_resources(1)
    first.use(raid.boss)
    raid.resolve()
    assert (raid.boss.face_down, hunter.exhausted, first.funds) == (False, True, 0)


@pytest.mark.parametrize("roll", [2, 3, 4, 5, 6])
def test_r304_the_rune_of_kress_rolls_first_and_then_picks_even_the_untargetable(facing, load_die, roll):
    raid = facing("Magmadar")
    raider = raid.raiders[1]
    ally = raider.put(dummy(powers=[UNTARGETABLE]))
    load_die(raid, roll)
    raid.next_turn(*([raider] if roll < 4 else [ally] if roll < 6 else []))
    expected = (1, 1, "play") if roll < 4 else (0, 3, "play") if roll < 6 else (0, 0, "hand")
    assert (raider.hero.damage, ally.damage, ally.zone) == expected


def test_gehennas_alternates_between_a_random_hero_and_every_ally(facing):
    raid = facing("Gehennas")
    ally = raid.raiders[0].put(dummy())
    for raider in raid.raiders:
        raider.hold("Fury")
    raid.advance("end")
    raid.resolve()
    assert (sorted(zip(wounds(raid), hands(raid), strict=True)), ally.damage) == ([(0, 1), (0, 1), (3, 0)], 0)
    boss_turn(raid)
    raid.next_turn()
    assert (sum(wounds(raid)), ally.damage, raid.boss.face_down) == (3, 1, False)


def test_the_rune_of_mohn_stops_healing_until_gehennas_dies(facing):
    raid = facing("Gehennas")
    raider = raid.raiders[0]
    raid.adjust(raider.hero, damage=5)
    does(raider, heal(2, CHARACTER))
    raid.kill(raid.boss)
    does(raider, heal(1, CHARACTER))
    assert raider.hero.damage == 4


def test_a_flamewaker_gives_itself_to_destroy_equipment(facing):
    raid = facing("Gehennas")
    gear = raid.raiders[0].put(trinket())
    raid.boss_player.use("Flamewaker")
    raid.resolve()
    assert (gear.zone, len(raid.in_play("Flamewaker")), raid.boss_player.funds) == ("graveyard", 1, 0)


def test_garr_flips_with_four_firesworn_left_and_then_blows_them_up(facing):
    raid = facing("Garr")
    firesworn = raid.in_play("Firesworn")
    for token in firesworn[:3]:
        raid.kill(token)
    raid.next_turn()
    assert not raid.boss.face_down
    raid.kill(firesworn[3])
    raid.next_turn()
    ally = raid.raiders[2].put(dummy())
    raid.boss_player.use(raid.boss, raid.raiders[2])
    raid.resolve(firesworn[4])
    assert (wounds(raid), ally.damage, len(raid.in_play("Firesworn"))) == ([0, 0, 2], 2, 3)


def test_a_firesworn_burns_only_what_kills_it(facing):
    raid = facing("Garr")
    token = raid.in_play("Firesworn")[0]
    hurts(raid.raiders[0], token)
    hurts(raid.raiders[1], token)
    assert wounds(raid) == [0, 1, 0]


def test_the_rune_of_blaz_destroys_raiders_abilities(facing):
    raid = facing("Garr")
    theirs, his = raid.raiders[0].put(charm()), raid.boss_player.put(charm())
    raid.next_turn()
    assert (theirs.zone, his.zone) == ("graveyard", "play")


def test_baron_geddon_leaves_each_raider_five_resources(facing):
    raid = facing("Garr", options=["full-clear"])
    raid.raiders[0].add_resources(7)
    raid.raiders[1].add_resources(4)
    raid.kill(raid.boss)
    boss_turn(raid, *raid.raiders[0].resources[:2])
    assert [len(raider.resources) for raider in raid.raiders] == [5, 4, 0]


def test_r304_geddon_burns_all_for_his_resources_and_the_bomb_goes_off_as_his_turn_starts(facing):
    raid = facing("Geddon")
    raid.boss_player.add_resources(2)
    ally = raid.raiders[1].put(dummy())
    raid.next_turn(raid.raiders[1].hero)
    assert (wounds(raid), ally.damage, badges(raid)["bomb"]) == ([2, 2, 2], 2, 2)
    boss_turn(raid)
    assert (wounds(raid), ally.damage) == ([2, 7, 2], 7)
    raid.next_turn(raid.raiders[0].hero)
    raid.kill(raid.boss)
    assert "bomb" not in badges(raid)


def test_geddon_flips_and_with_12_damage_destroys_himself_to_deal_12(facing):
    raid = facing("Geddon")
    boss = raid.boss_player
    ally = raid.raiders[0].put(dummy())
    raid.adjust(raid.boss, damage=11)
    boss.use(raid.boss)
    raid.resolve()
    assert (raid.boss.face_down, boss.can_use(raid.boss), badges(raid)["blast"]) == (True, False, 11)
    raid.adjust(raid.boss, damage=12)
    boss.use(raid.boss)
    raid.resolve()
    assert (wounds(raid), ally.damage, standing(raid)["defeated"]) == ([12] * 3, 12, ["MC-5"])


@pytest.mark.parametrize(("roll", "hit"), [(2, 0), (3, 1), (5, 1), (6, 2)])
def test_r304_a_die_says_how_many_of_a_party_shazzrah_lands_on(facing, load_die, roll, hit):
    raid = facing("Shazzrah")
    raider = raid.raiders[1]
    party = [raider.hero, raider.put(dummy()), raider.put(dummy())]
    load_die(raid, roll)
    raid.boss_player.use(raid.boss)
    raid.resolve(raider)
    assert (sorted(each.damage for each in party), raid.boss.face_down) == ([0] * (3 - hit) + [5] * hit, True)
    boss_turn(raid)
    assert not raid.boss.face_down


def test_shazzrah_flips_himself_only_once_in_a_turn(facing):
    raid = facing("Shazzrah")
    raid.boss_player.add_resources(2)
    raid.boss_player.use(raid.boss)
    raid.resolve(raid.raiders[0])
    raid.flip(raid.boss)
    assert not raid.boss_player.can_use(raid.boss)


def test_the_rune_of_mazj_interrupts_raiders_abilities_only(facing):
    raid = facing("Shazzrah")
    does(raid.raiders[0], draw(1))
    does(raid.boss_player, draw(1))
    assert (hands(raid), len(raid.boss_player.hand), "silence" in badges(raid)) == ([0, 0, 0], 1, True)


def test_sulfuron_exhausts_to_flip_on_his_turn_and_his_rune_weakens_allies(facing):
    raid = facing("Sulfuron")
    assert raid.raiders[0].put(dummy(atk=5)).atk == 3
    raid.next_turn()
    assert not any(map(raid.boss_player.can_use, (raid.boss, "Flamewaker Priest")))
    boss_turn(raid)
    raid.boss_player.use(raid.boss)
    raid.resolve()
    assert (raid.boss.face_down, raid.boss.exhausted) == (True, True)


def test_a_flamewaker_priest_heals_4(facing):
    raid = facing("Sulfuron")
    raid.adjust(raid.boss, damage=9)
    raid.boss_player.use("Flamewaker Priest", raid.boss)
    raid.resolve()
    assert raid.boss.damage == 5


@pytest.mark.parametrize(("damage", "flips"), [(14, False), (15, True)])
def test_golemagg_deals_3_each_turn_and_once_badly_hurt_hits_back(facing, damage, flips):
    raid = facing("Golemagg")
    raid.adjust(raid.boss, damage=damage)
    boss_turn(raid, raid.raiders[1].hero)
    hurts(raid.raiders[0], raid.boss)
    assert (raid.boss.face_down, wounds(raid)) == (flips, [5 * flips, 3, 0])


def test_core_ragers_ready_to_protect_and_go_only_with_golemagg(facing):
    raid = facing("Golemagg")
    raider = raid.raiders[0]
    ragers = raid.in_play("Core Rager")
    raid.boss_player.fight(ragers[0], raider.hero)
    raid.next_turn(raider.hero)
    raider.fight(raider.put(dummy(atk=9)), raid.boss, ragers[0])
    does(raider, gain_control(ALLY))
    does(raider, destroy(ALLY & OPPOSING))
    assert ([rager.controller for rager in raid.in_play("Core Rager")], ragers[0].damage, raid.boss.damage) == (
        [0, 0],
        9,
        0,
    )
    raid.kill(raid.boss)
    assert raid.in_play("Core Rager") == []


@pytest.mark.parametrize(("roll", "badge"), [(1, "blunt_allies"), (2, "blunt_abilities")])
def test_majordomo_blunts_allies_or_abilities_for_a_round(facing, load_die, roll, badge):
    raid = facing("Majordomo")
    raider = raid.raiders[0]
    first, second, *_ = raid.in_play("Flamewaker Healer")
    for elite in raid.in_play("Flamewaker Elite"):
        assert "Protector" in elite.keywords
        raid.kill(elite)
    curse = raider.put(charm(attaches_to=ALLY), on=first)
    load_die(raid, roll)
    raid.next_turn(of=raid.boss_player)
    raid.next_turn()
    raider.fight(raider.put(dummy()), first)
    hurts(raider, second)
    assert (first.damage, second.damage, curse.zone) == ((0, 1, "play") if roll == 1 else (1, 0, "graveyard"))
    load_die(raid, 3 - roll)
    assert badge in badges(raid)
    boss_turn(raid)
    assert badge not in badges(raid)


def test_a_flamewaker_healer_deals_1_to_a_party(facing):
    raid = facing("Majordomo")
    ally = raid.raiders[2].put(dummy())
    raid.boss_player.use("Flamewaker Healer", raid.raiders[2])
    raid.resolve()
    assert (wounds(raid), ally.damage) == ([0, 0, 1], 1)


def test_submerged_ragnaros_is_out_of_reach_and_of_action_until_his_turn_starts(facing):
    raid = facing("Ragnaros")
    boss, raider = raid.boss_player, raid.raiders[0]
    card = boss.hold("Flaming Assault")
    assert (boss.can_play(card), "submerged" in badges(raid)) == (False, True)
    raid.next_turn()
    raider.add_resources(1)
    assert not raider.can_target(raider.hold("Fire Blast"), raid.boss)
    raider.fight(raider.put(dummy(atk=5)), raid.boss)
    does(raider, discard(IN_HAND & OPPOSING))
    assert (raid.boss.damage, card.zone) == (0, "hand")
    boss_turn(raid)
    assert (boss.can_play(card), badges(raid)) == (True, {"fury": 4})


def test_ragnaros_takes_no_fire_damage(facing):
    raid = facing("Ragnaros")
    raid.flip(raid.boss)
    raider = raid.raiders[0]
    raid.next_turn()
    hurts(raider, raid.boss, 5, FIRE)
    raider.fight(raider.put(dummy(atk=5, deals=FIRE)), raid.boss)
    hurts(raider, raid.boss, 2, FROST)
    assert raid.boss.damage == 2


@pytest.mark.parametrize(("resources", "sons"), [(2, 0), (3, 8), (4, 0)])
def test_with_exactly_three_resources_ragnaros_submerges_behind_eight_sons(facing, resources, sons):
    raid = facing("Ragnaros")
    raid.flip(raid.boss)
    raid.boss_player.add_resources(resources)
    raid.next_turn()
    assert (len(raid.in_play("Son of Flame")), "submerged" in badges(raid)) == (sons, sons > 0)


def test_sons_of_flame_are_ferocious_and_fireproof_and_the_last_to_go_brings_him_up(facing):
    raid = facing("Ragnaros")
    first, *others = [raid.boss_player.put("Son of Flame") for _ in range(3)]
    hurts(raid.raiders[0], first, 5, FIRE)
    assert (first.damage, first.keywords) == (0, ["Ferocity"])
    raid.kill(first)
    assert "submerged" in badges(raid)
    does(raid.raiders[0], destroy(ALLY))
    assert ([son.zone for son in others], "submerged" in badges(raid)) == (["gone", "gone"], False)
