"""Feast of Winter Veil 2007."""

from wowtcg.powers import (
    ACTIVATE,
    CANT_ATTACK,
    CANT_PROTECT,
    CHARACTER,
    GRANTOR,
    HOST,
    MELEE,
    OPPONENT,
    TARGET,
    ability,
    ally,
    attach,
    draw,
    exhaust,
    has,
    instead_of_drawing,
    power,
    target,
)

CARDS = [
    ability(
        "Hardpacked Snowball",
        "FWV-1",
        cost=3,
        instant=True,
        effect=[attach(target(CHARACTER)), exhaust(TARGET)],
        ongoing=[
            has(
                HOST,
                CANT_ATTACK,
                CANT_PROTECT,
                power(ACTIVATE, effect=[attach(target(CHARACTER), GRANTOR), exhaust(TARGET)]),
            )
        ],
    ),
    ally(
        "The Abominable Greench",
        "FWV-5",
        cost=9,
        atk=7,
        health=5,
        deals=MELEE,
        tags=("Yeti", "Unique"),
        powers=[has(OPPONENT, instead_of_drawing(draw(1)))],
    ),
]
