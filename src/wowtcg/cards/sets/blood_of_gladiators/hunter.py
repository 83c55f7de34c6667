"""Blood of Gladiators: Hunter cards."""

from wowtcg.powers import HUNTER, LONG_RANGE, NATURE, ally

CARDS = [
    ally(
        "Bolton",
        "BOG-27",
        cost=1,
        atk=2,
        health=1,
        deals=NATURE,
        classes=HUNTER,
        tags=("Wind Serpent", "Pet (1)"),
        powers=[LONG_RANGE],
    ),
]
