"""The Hunt for Illidan: Alliance allies."""

from wowtcg.powers import ALLIANCE, FIRE, FROST, HOLY, SHADOW, ally, resistance

CARDS = [
    ally(
        "Harnum Firebelly",
        "HFI-126",
        cost=3,
        atk=2,
        health=4,
        deals=HOLY,
        faction=ALLIANCE,
        tags=("Dwarf", "Priest"),
        powers=[resistance(FROST)],
    ),
    ally(
        "Luumon",
        "HFI-133",
        cost=5,
        atk=5,
        health=5,
        deals=FIRE,
        faction=ALLIANCE,
        tags=("Draenei", "Shaman"),
        powers=[resistance(SHADOW)],
    ),
]
