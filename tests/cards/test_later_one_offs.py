"""Cards from Wrathgate on that have code of their own, or a word that no other card uses."""

from support.made_up import blade, bolt
from support.plain_cards import QUEST, SMALL, seated


def test_angrathar_counts_the_cards_that_enter_an_opposing_graveyard():
    _, me, foe = seated()
    gate = me.put("Angrathar the Wrathgate")
    me.cast(bolt(3), foe.put(SMALL))
    assert gate.counters == {"rattle": 1}


def test_orgrims_hammer_loads_for_a_completed_quest():
    duel, me, _ = seated()
    ship = me.put("Orgrim's Hammer")
    me.add_resources(2)
    me.use(me.put(QUEST))
    duel.resolve()
    assert ship.counters == {"cannonball": 1}


def test_ozumat_punishes_the_opponent_who_targets_it():
    _, me, foe = seated()
    me.cast(bolt(1), foe.put("Ozumat"))
    assert me.hero.damage == 10


def test_the_shroud_recruits_the_chosen_class():
    duel, me, _ = seated()
    shroud = me.put("Shroud of Cooperation", "Mage")
    me.add_resources(2)
    me.use(shroud)
    duel.resolve()
    assert me.find("Mage").atk == 1


def test_restless_blades_let_a_hero_strike_with_three_weapons():
    _, me, foe = seated()
    me.put("Restless Blades")
    weapons = [me.put(blade(1, name=name, strike_cost=0)) for name in ("First", "Second", "Third")]
    me.fight(me.hero, foe.hero, *weapons)
    assert foe.hero.damage == 6


def test_archimonde_smashes_through_an_ally():
    _, me, foe = seated()
    ally = foe.put(SMALL)
    me.cast("Archimonde, Hand of Sargeras")
    assert (ally.zone, foe.hero.damage) == ("graveyard", 4)
