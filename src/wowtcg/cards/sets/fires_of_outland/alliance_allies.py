"""Fires of Outland: Alliance allies."""

from wowtcg.powers import (
    ALLIANCE,
    CHARACTER,
    FRIENDLY,
    LONG_RANGE,
    MELEE,
    NATURE,
    OPPOSING,
    PROTECTOR,
    RANGED,
    THIS,
    YOURS,
    ally,
    attacks,
    choose,
    deal,
    exhaust,
    heal,
    power,
    stats,
    tagged,
    target,
    this_turn,
    when,
)

CARDS = [
    ally(
        "Guruvan",
        "FOO-119",
        cost=4,
        atk=3,
        health=2,
        deals=RANGED,
        faction=ALLIANCE,
        tags=("Draenei", "Hunter"),
        powers=[LONG_RANGE],
    ),
    ally(
        "Kulvo Jadefist",
        "FOO-127",
        cost=3,
        atk=4,
        health=4,
        deals=MELEE,
        faction=ALLIANCE,
        tags=("Dwarf", "Warrior"),
        powers=[PROTECTOR, when(attacks(), this_turn(THIS, stats(-2, -2)))],
    ),
    ally(
        "Prophet Velen",
        "FOO-138",
        cost=9,
        atk=7,
        health=8,
        deals=NATURE,
        faction=ALLIANCE,
        tags=("Draenei", "Shaman", "Unique"),
        powers=[
            power(
                exhaust(choose(tagged("Draenei") & YOURS)),
                effect=[deal(1, NATURE, target(CHARACTER & OPPOSING)), heal(1, target(CHARACTER & FRIENDLY, slot=2))],
            )
        ],
    ),
]
