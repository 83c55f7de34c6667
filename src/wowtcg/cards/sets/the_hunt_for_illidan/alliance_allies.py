"""The Hunt for Illidan: Alliance allies."""

from wowtcg.powers import ALLIANCE, ARCANE, FIRE, FROST, HOLY, NATURE, SHADOW, ally, resistance

CARDS = [
    ally(
        "Alamira Grovetender",
        "HFI-118",
        cost=1,
        atk=2,
        health=1,
        deals=NATURE,
        faction=ALLIANCE,
        tags=("Night Elf", "Druid"),
        powers=[resistance(NATURE)],
    ),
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
    ally(
        "Ripley Spellfizzle",
        "HFI-138",
        cost=2,
        atk=3,
        health=2,
        deals=NATURE,
        faction=ALLIANCE,
        tags=("Gnome", "Rogue"),
        powers=[resistance(ARCANE)],
    ),
]
