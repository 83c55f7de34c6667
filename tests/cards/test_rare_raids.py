"""Powers of the later raids that random positions seldom reach, as in `test_rare_positions.py`."""

from cards.test_rare_positions import PROOFS
from support.probing.written import reprint
from support.raiding import against, boss_turn, does, dummy, trinket, wounds

from wowtcg import powers as p

BLOOD = "Magtheridon's Blood"


def bled(bloods):
    raid = against("unleashed", raid="magtheridon")
    while raid.boss_player.party.count(BLOOD) < bloods:
        raid.boss_player.put(BLOOD)
    return raid, raid.boss_player, raid.raiders[0]


@PROOFS.of("MC-26", "on_turn_started/1")
def test_geddons_living_bomb_hurts_the_party(bomb):
    raid = against("Geddon", raid="molten-core")
    first, second = raid.raiders[0].put(dummy(cost=3)), raid.raiders[0].put(dummy())
    raid.next_turn(raid.raiders[2].hero)
    raid.boss_player.cast(bomb, first)
    boss_turn(raid)
    assert second.damage == 3


@PROOFS.of("MC-28", "continuous2")
def test_garrs_shackles_hold_the_whole_party(shackles):
    raid = against("Garr", raid="molten-core")
    first, second = raid.raiders[0].put(dummy(cost=3)), raid.raiders[0].put(dummy(), exhausted=True)
    raid.boss_player.cast(shackles, first)
    raid.next_turn()
    assert second.exhausted


@PROOFS.of("ONY-17", "playrule/cost/0")
def test_head_slam_goes_no_higher_than_five(slam):
    raid = against("stage 2", raid="onyxia")
    boss = raid.boss_player
    boss.add_resources(2)
    boss.hold(slam)
    raid.game.choose(next(option for option in raid.game.decision.options if option.verb == "play"))
    assert max(option.number for option in raid.game.decision.options) == 5


@PROOFS.of("MAG-13", "play")
def test_fel_ruination_destroys_a_card_for_each_blood(ruination):
    _, boss, raider = bled(7)
    item = raider.put(trinket())
    boss.cast(ruination)
    assert item.zone == "graveyard"


@PROOFS.of("MAG-17", "playrule2", "continuous", "play")
def test_one_fell_swoop_cant_be_stopped(swoop):
    raid, boss, raider = bled(15)
    boss.add_resources(6)
    boss.play(boss.hold(swoop))
    assert raid.boss.exhausted
    does(raider, p.interrupt(p.ON_CHAIN & p.OPPOSING))
    assert raid.winners == [boss]


@PROOFS.of("MAG-20", "on_moved")
def test_rampant_destruction_comes_back_when_a_raider_has_it_discarded(destruction):
    _, boss, raider = bled(1)
    card = boss.hold(destruction)
    does(raider, p.by(p.OPPONENT, p.discard(1)), True)
    assert card.zone == "hand"


@PROOFS.of("MAG-24", "play")
def test_spirit_wrench_moves_all_damage_to_another_hero(wrench):
    raid, boss, raider = bled(7)
    raid.adjust(raider.hero, damage=9)
    boss.cast(wrench, raider.hero, raid.raiders[1].hero)
    assert wounds(raid) == [0, 9, 0]


@PROOFS.of("MAG-2", "on_entered")
def test_magtheridon_flips_at_the_tenth_blood(magtheridon):
    raid, boss, _ = bled(9)
    reprint(raid, raid.boss, magtheridon)
    does(boss, p.create(raid.definition(BLOOD)))
    assert raid.boss.face_down


@PROOFS.of("ONY-3", "pay")
def test_onyxia_ends_the_raid_for_twenty_resources(onyxia):
    raid = against("stage 3", raid="onyxia")
    reprint(raid, raid.boss, onyxia)
    raid.boss_player.add_resources(20)
    raid.boss_player.use(raid.boss)
    raid.resolve()
    assert raid.winners == [raid.boss_player]
