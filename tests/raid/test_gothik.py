import pytest
from support.made_up import aura, spell
from support.raiding import HORDE_HEROES, against, boss_turn, does, dummy, hurts, standing, wounds

from wowtcg.powers import (
    ALLY,
    FIRE,
    FRIENDLY,
    HERO,
    HOST,
    OPPOSING,
    PLAYER,
    PROTECTOR,
    YOUR_HERO,
    deal,
    destroy,
    gain_control,
    has,
    heal,
    move_to_the_right_of,
    named,
    stats,
    tagged,
    target,
    this_turn,
)
from wowtcg.testing import DONE

U, S, BOTH = ["Unrelenting"], ["Spectral"], ["Unrelenting", "Spectral"]
SIDES = {1: [BOTH], 2: [U, S], 3: [U, BOTH, S], 4: [U, U, S, S], 5: [U, U, BOTH, S, S]}


@pytest.fixture
def raid():
    """With a Death Knight on each side."""
    raid = against("Gothik")
    raid.kill(raid.in_play("Unrelenting Death Knight")[0])
    return raid


def knights(raid):
    return [raid.in_play(f"{side} Death Knight")[0] for side in BOTH]


@pytest.mark.parametrize("size", SIDES)
def test_item_39_the_raiders_split_and_reach_only_their_own_sides(size):
    raid = against("Gothik", HORDE_HEROES[:size])
    assert standing(raid)["sides"] == [BOTH, *SIDES[size]]
    raid.kill(raid.in_play("Unrelenting Death Knight")[0])
    for raider, sides in zip(raid.raiders, SIDES[size], strict=True):
        raid.next_turn()
        bolt = raider.hold(spell(deal(1, FIRE, target(ALLY))))
        expected = [side in sides for side in BOTH]
        assert [raider.can_attack(raider.hero, knight) for knight in knights(raid)] == expected
        assert [raider.can_target(bolt, knight) for knight in knights(raid)] == expected


def test_item_39_only_the_living_are_split():
    raid = against("Razuvious", HORDE_HEROES)
    raid.kill(raid.raiders[0].hero)
    raid.kill(raid.boss)
    assert standing(raid)["sides"] == [BOTH, [], U, U, S, S]


def test_item_39_the_survivors_become_both_when_a_side_is_wiped_out():
    raid = against("Gothik", HORDE_HEROES[:4], leader=4)
    raid.kill(raid.raiders[0].hero)
    assert standing(raid)["sides"] == [BOTH, [], U, S, S]
    raid.kill(raid.raiders[1].hero)
    assert standing(raid)["sides"] == [BOTH, [], [], BOTH, BOTH]
    hurts(raid.raiders[3], raid.in_play("Unrelenting Death Knight")[0])
    assert len(raid.in_play("Spectral Death Knight")) == 1


def test_item_40_a_card_has_its_controllers_side_unless_it_has_its_own(raid):
    unrelenting, middle, spectral = raid.raiders
    ally = unrelenting.put(dummy())
    does(spectral, deal(1, FIRE, named("Dummy")))
    assert ally.damage == 0
    does(middle, gain_control(named("Dummy") | named("Unrelenting Death Knight")))
    does(spectral, deal(1, FIRE, ALLY & FRIENDLY))
    assert (ally.damage, knights(raid)[0].damage, knights(raid)[0].controller) == (1, 0, middle.seat)


def test_item_41_damage_healing_and_destruction_stop_at_the_divide(raid):
    unrelenting, _, spectral = raid.raiders
    for raider in raid.raiders:
        raid.adjust(raider.hero, damage=5)
    does(unrelenting, heal(1, HERO & FRIENDLY))
    does(spectral, deal(2, FIRE, HERO & FRIENDLY))
    assert wounds(raid) == [4, 6, 7]
    does(unrelenting, destroy(tagged("Spectral")))
    assert len(raid.in_play("Spectral Death Knight")) == 1


def test_item_41_modifiers_stop_at_the_divide(raid):
    raid.raiders[0].put(aura(has(ALLY & OPPOSING, stats(1))))
    does(raid.raiders[2], this_turn(ALLY & OPPOSING, stats(10)))
    assert [knight.atk for knight in knights(raid)] == [3, 12]


def test_item_41_a_token_attacks_and_is_protected_against_only_on_its_own_side(raid):
    knight = knights(raid)[0]
    guards = [raider.put(dummy(atk=0, powers=[PROTECTOR])) for raider in raid.raiders]
    assert [raid.boss_player.can_attack(knight, raider.hero) for raider in raid.raiders] == [True, True, False]
    # The Spectral raider is not asked to protect.
    raid.boss_player.fight(knight, raid.raiders[1].hero, DONE, DONE)
    raid.adjust(knight, exhausted=False)
    raid.boss_player.fight(knight, raid.raiders[1].hero, guards[0])
    assert (wounds(raid), guards[0].damage) == ([0, 2, 0], 2)


def test_item_41_an_attachment_across_the_divide_stays_and_does_nothing():
    raid = against("Razuvious")
    unrelenting, _, spectral = raid.raiders
    powers = [has(HOST, stats(0, 5)), has(YOUR_HERO, stats(0, 1))]
    blessing = unrelenting.put(aura(*powers, attaches_to=HERO), on=spectral.hero)
    assert (unrelenting.hero.health, spectral.hero.health) == (31, 31)
    raid.kill(raid.boss)
    assert (blessing.host, unrelenting.hero.health, spectral.hero.health) == (spectral.hero, 30, 26)
    raid.flip(raid.boss)
    assert (unrelenting.hero.health, spectral.hero.health) == (31, 31)


def test_item_42_gothik_flips_and_the_sides_end_with_the_last_spectral_token(raid):
    raid.kill(knights(raid)[0])
    raid.boss_player.put(dummy("Spectral"))
    first, last = raid.in_play("Spectral Death Knight")
    raid.kill(first)
    assert (raid.boss.face_down, raid.boss.keywords) == (False, ["Immune"])
    raid.kill(last)
    assert (raid.boss.face_down, raid.boss.keywords, standing(raid)["sides"]) == (True, [], None)
    hurts(raid.raiders[0], raid.raiders[2].hero)
    assert wounds(raid) == [0, 0, 1]


def test_item_42_taking_the_last_spectral_token_is_enough(raid):
    does(raid.raiders[2], gain_control(tagged("Spectral")))
    assert raid.boss.face_down


def test_item_42_the_last_spectral_token_counts_though_another_is_on_its_way(raid):
    does(raid.raiders[1], deal(1, FIRE, tagged("Death Knight")))
    assert (raid.boss.face_down, len(raid.in_play("Spectral Death Knight"))) == (True, 1)


def test_gothik_calls_two_riders_once():
    raid = against("Gothik")
    boss_turn(raid)
    riders = raid.in_play("Unrelenting Rider")
    assert [(rider.atk, rider.health, raid.boss_player.can_attack(rider)) for rider in riders] == [(2, 2, True)] * 2
    raid.kill(riders[0])
    [ghost] = raid.in_play("Spectral Rider")
    assert (ghost.atk, ghost.health, raid.boss_player.can_attack(ghost)) == (2, 2, True)
    boss_turn(raid)
    assert len(raid.in_play("Unrelenting Rider")) == 1


def test_gothik_calls_no_riders_once_he_has_flipped(raid):
    raid.kill(knights(raid)[1])
    boss_turn(raid)
    assert raid.in_play("Unrelenting Rider") == []


def test_a_spectral_rider_strikes_back_at_whatever_damages_it(raid):
    hurts(raid.raiders[2], raid.boss_player.put("Spectral Rider"))
    assert wounds(raid) == [0, 0, 1]


def test_a_spectral_death_knight_whirls_through_a_party(raid):
    spectral = raid.raiders[2]
    struck, beside = spectral.put(dummy(atk=0)), spectral.put(dummy())
    boss_turn(raid)
    raid.boss_player.fight(knights(raid)[1], struck)
    assert (struck.damage, beside.damage, wounds(raid)) == (2, 1, [0, 0, 1])


def test_gothik_face_down_bolts_an_ally_on_his_turn_and_everyone_as_he_dies():
    raid = against("Gothik")
    ally = raid.raiders[0].put(dummy())
    raid.flip(raid.boss)
    raid.boss_player.use(raid.boss, ally)
    raid.resolve()
    assert (ally.damage, raid.boss.exhausted, raid.boss.health) == (4, True, 6)
    raid.kill(raid.boss)
    assert wounds(raid) == [4, 4, 4]


def test_item_39_the_sides_follow_the_turn_order():
    raid = against("Razuvious")
    does(raid.raiders[2], move_to_the_right_of(target(PLAYER)), raid.raiders[0])
    raid.kill(raid.boss)
    assert standing(raid)["sides"] == [BOTH, BOTH, S, U]


def test_a_gift_stays_given_when_its_giver_crosses_to_the_other_side():
    raid = against("Gothik", HORDE_HEROES[:2])
    first, second = raid.raiders
    boss_turn(raid)
    winter, gift = raid.boss_player.put("Great-father Winter"), raid.boss_player.put("Parvink")
    raid.boss_player.use(winter, gift, first)
    raid.resolve()
    raid.next_turn(of=second)
    second.cast(spell(gain_control(target(named("Great-father Winter")))))
    assert (gift.controller, winter.controller) == (first.seat, second.seat)


def test_item_41_a_protector_must_share_a_side_with_the_one_that_it_protects():
    raid = against("Gothik")
    boss, (unrelenting, middle, spectral) = raid.boss_player, raid.raiders
    stolen = middle.put("Rodrigo")
    boss.cast("Harvest Soul")
    raid.next_turn(of=boss)
    guard = unrelenting.put(dummy(atk=0, health=20, powers=[PROTECTOR]))
    boss.fight(stolen, spectral.hero)
    raid.adjust(stolen, exhausted=False)
    boss.fight(stolen, middle.hero, guard)
    assert (spectral.hero.damage, middle.hero.damage, guard.damage) == (stolen.atk, 0, stolen.atk)
