"""Smash, Empower, Delve and the other keywords of the Aftermath block, under both rule sets."""

import pytest

from wowtcg.powers import (
    ALLY,
    BASIC,
    DELVE,
    ENRAGE,
    ETERNAL,
    FIRE,
    FROST,
    HARDINESS,
    HARMONIZE,
    HERO,
    INFINITE_WIELD,
    MELEE,
    MONSTER,
    OPPOSING,
    SENTINEL,
    SMASH,
    THIS,
    YOUR_HERO,
    ability,
    ally,
    deal,
    deals_double,
    draw,
    empower,
    empowered,
    has,
    is_revealed,
    power,
    smash,
    target,
    weapon,
    when,
)
from wowtcg.testing import DONE, Scenario


def fighter(atk, health, *powers, cost=1, **facts):
    return ally("Fighter", "fighter", cost=cost, atk=atk, health=health, deals=MELEE, powers=list(powers), **facts)


def blade(*powers, tags=("Melee (1)",)):
    return weapon("Blade", "blade", cost=1, atk=3, deals=MELEE, tags=tags, powers=list(powers))


def spell(effect=None, **facts):
    return ability("Spell", "spell", cost=1, instant=True, effect=effect, **facts)


@pytest.fixture(params=["rulebook", "tournament"])
def duel(request):
    return Scenario.duel(rules=request.param)


@pytest.fixture
def me(duel):
    return duel.players[0]


@pytest.fixture
def foe(duel):
    return duel.players[1]


def test_smash_passes_on_what_is_beyond_fatal(me, foe):
    victim = foe.put(fighter(0, 3), damage=1)
    me.fight(me.put(fighter(5, 1, SMASH)), victim)
    assert (victim.zone, foe.hero.damage) == ("graveyard", 3)


def test_a_defender_does_not_smash(me, foe):
    me.fight(me.put(fighter(0, 1)), foe.put(fighter(5, 1, SMASH)))
    assert me.hero.damage == 0


def test_an_increase_applies_once_before_the_smash_and_prevention_after_it(me, foe):
    victim = foe.put(fighter(0, 3, HARDINESS))
    me.fight(me.put(fighter(4, 1, SMASH, deals_double())), victim)
    assert (victim.damage, foe.hero.damage) == (2, 5)


def test_a_hero_has_the_smash_of_its_weapon(me, foe):
    me.fight(me.hero, foe.put(fighter(0, 1)), me.put(blade(SMASH)))
    assert foe.hero.damage == 2


def test_an_ability_smashes(me, foe):
    victim = foe.put(fighter(0, 2))
    me.cast(spell(smash(5, FIRE, target(ALLY))))
    assert (victim.zone, foe.hero.damage) == ("graveyard", 3)


def test_an_empowered_ally_needs_another_of_the_kind(me):
    monster = fighter(1, 1, empower("Monster", draw(1)), faction=MONSTER)
    me.cast(monster)
    assert me.hand == []
    me.cast(monster)
    assert len(me.hand) == 1


RIME = spell(
    empowered(
        ("Mage", deal(4, FROST, target(ALLY & OPPOSING))), ("Hunter", deal(4, FROST, target(HERO & OPPOSING, slot=2)))
    )
)


def test_a_part_that_is_not_empowered_needs_no_target(me, foe):
    me.cast(RIME)
    assert foe.hero.damage == 4


@pytest.mark.parametrize("at_first", [True, False])
def test_a_part_must_be_empowered_both_when_played_and_on_resolution(duel, me, foe, at_first):
    victim, mage = foe.put(fighter(0, 9)), fighter(1, 1, tags=("Mage",))
    piece = me.put(mage) if at_first else None
    me.add_resources(1)
    me.play(me.hold(RIME))
    if at_first:
        duel.adjust(piece, damage=1)
    else:
        me.put(mage)
    duel.resolve()
    assert (victim.damage, foe.hero.damage) == (0, 4)


@pytest.mark.parametrize(
    ("answers", "first", "last"), [(["Fury", DONE], "Parvink", "Fury"), ([DONE, "Parvink"], "Parvink", "Krol Blade")]
)
def test_delve(me, answers, first, last):
    me.stack("Fury", "Parvink")
    me.cast(spell(DELVE), *answers)
    assert (me.deck[0], me.deck[-1]) == (first, last)


def test_sentinel_readies_once_a_turn(me, foe):
    guard = me.put(fighter(1, 1, SENTINEL))
    me.fight(guard, foe.hero)
    me.fight(guard, foe.hero)
    assert (foe.hero.damage, guard.exhausted) == (2, True)


def test_harmonize_lowers_only_dear_allies(me):
    me.put(fighter(1, 1, HARMONIZE))
    me.add_resources(2)
    assert not me.can_play(me.hold(fighter(1, 1, cost=3)))
    me.add_resources(1)
    assert me.can_play(me.hold(fighter(1, 1, cost=4)))


def test_an_eternal_card_may_go_back_into_the_deck(me):
    me.cast(spell(draw(1), powers=[ETERNAL]), True)
    assert (me.graveyard, me.deck.count("Spell")) == ([], 1)


@pytest.mark.parametrize(("card", "hand"), [("Fury", ["Fury"]), ("Krol Blade", [])])
def test_enrage_triggers_on_what_it_reveals(me, card, hand):
    me.stack(card)
    me.cast(fighter(1, 1, ENRAGE, when(is_revealed(ALLY, by=THIS), draw(1))), True)
    assert me.hand == hand


def test_infinite_wield_strikes_with_every_one_handed_weapon(me, foe):
    me.put(spell(ongoing=[has(YOUR_HERO, INFINITE_WIELD)]))
    me.fight(me.hero, foe.hero, *[me.put(blade()) for _ in range(3)])
    assert foe.hero.damage == 9


def test_a_basic_power_waits_for_an_empty_chain_on_your_turn(duel, me):
    sage = me.put(fighter(1, 1, power(effect=draw(1), only=BASIC)))
    me.use(sage)
    assert not me.can_use(sage)
    duel.resolve()
    assert me.can_use(sage)
    duel.next_turn()
    assert not me.can_use(sage)
