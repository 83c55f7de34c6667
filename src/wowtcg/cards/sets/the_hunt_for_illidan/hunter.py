"""The Hunt for Illidan: Hunter cards."""

from wowtcg.powers import ELUSIVE, HUNTER, MELEE, ally

CARDS = [
    ally(
        "Shadow",
        "HFI-39",
        cost=6,
        atk=7,
        health=7,
        deals=MELEE,
        classes=HUNTER,
        tags=("Pet (1)", "Panther"),
        powers=[ELUSIVE],
    ),
]
