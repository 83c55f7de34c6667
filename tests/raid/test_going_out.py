"""A raider whose hero an effect destroys is out before the effect goes on (CR 102.2, 102.3)."""

from support.made_up import body, spell
from support.raiding import against

from wowtcg import powers as p

KILL = p.destroy(p.target(p.HERO & p.FRIENDLY))


def test_the_rest_of_the_effect_no_longer_sees_their_cards():
    raid = against("Patchwerk")
    caster, _, victim = raid.raiders
    victim.put(body())
    caster.put(body())
    caster.cast(spell(KILL, p.draw(p.count(p.ALLY & p.FRIENDLY))), victim.hero)
    assert (victim.is_out, len(caster.hand)) == (True, 1)


def test_the_rest_of_their_own_effect_is_lost():
    raid = against("Patchwerk")
    caster, friend, _ = raid.raiders
    caster.cast(spell(KILL, p.put_damage(1, p.HERO)), caster.hero)
    assert (caster.is_out, friend.hero.damage, raid.chain) == (True, 0, [])


def test_a_new_leader_is_named_before_the_effect_goes_on():
    raid = against("Patchwerk")
    caster, leader, other = raid.raiders
    ally = caster.put(body())
    caster.cast(spell(KILL, p.may(p.destroy(p.ALLY & p.YOURS))), leader.hero, other, True)
    assert (raid.game.standing.leader, ally.zone) == (other.seat, "graveyard")
