"""Blood of Gladiators: Horde allies."""

from wowtcg.powers import ARCANE_TORRENT, FEROCITY, FROST, HARDINESS, HOLY, HORDE, MELEE, PROTECTOR, RANGED, ally

CARDS = [
    ally(
        "Canissa the Shadow",
        "BOG-121",
        cost=3,
        instant=True,
        atk=2,
        health=3,
        deals=MELEE,
        faction=HORDE,
        tags=("Blood Elf", "Rogue"),
        powers=[ARCANE_TORRENT],
    ),
    ally(
        "Kino the Cold",
        "BOG-138",
        cost=1,
        atk=1,
        health=2,
        deals=FROST,
        faction=HORDE,
        tags=("Orc", "Shaman"),
        powers=[PROTECTOR, HARDINESS],
    ),
    ally(
        "Nea Sunmark",
        "BOG-141",
        cost=4,
        atk=3,
        health=3,
        deals=HOLY,
        faction=HORDE,
        tags=("Blood Elf", "Priest"),
        powers=[FEROCITY, ARCANE_TORRENT],
    ),
    ally(
        "Rorga Trueshot",
        "BOG-142",
        cost=5,
        atk=3,
        health=4,
        deals=RANGED,
        faction=HORDE,
        tags=("Orc", "Hunter"),
        powers=[FEROCITY, HARDINESS],
    ),
]
