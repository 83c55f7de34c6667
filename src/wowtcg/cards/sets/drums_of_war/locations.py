"""Drums of War: locations."""

from wowtcg.powers import HORDE, YOURS, has, location, stats, tagged

CARDS = [
    location(
        "Thunder Bluff",
        "DOW-262",
        faction=HORDE,
        tags=("City",),
        requires=("Tauren",),
        powers=[has(tagged("Tauren") & YOURS, stats(health=1))],
    ),
]
