"""Fires of Outland: Warlock cards."""

from wowtcg.powers import (
    ALLY,
    DAMAGED_THIS_WAY,
    OPPOSING,
    PROTECTOR,
    SHADOW,
    THIS,
    UNTARGETABLE,
    WARLOCK,
    YOUR_HERO,
    ability,
    ally,
    deal,
    destroy,
    exhaust,
    misses_next_ready_step,
    power,
    this_turn,
)

CARDS = [
    ally(
        "Hukkath",
        "FOO-84",
        cost=4,
        atk=3,
        health=5,
        deals=SHADOW,
        classes=WARLOCK,
        tags=("Demon", "Pet (1)", "Voidwalker"),
        powers=[PROTECTOR, power(1, destroy(THIS), effect=this_turn(YOUR_HERO, UNTARGETABLE))],
    ),
    ability(
        "Shadowfury",
        "FOO-88",
        cost=5,
        classes=WARLOCK,
        tags=("Talent",),
        talents=("Destruction",),
        requires=("Destruction",),
        effect=[deal(2, SHADOW, ALLY & OPPOSING), exhaust(DAMAGED_THIS_WAY), misses_next_ready_step(DAMAGED_THIS_WAY)],
    ),
]
