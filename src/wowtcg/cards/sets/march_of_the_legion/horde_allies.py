"""March of the Legion: Horde allies."""

from wowtcg.powers import FEROCITY, FIRE, HOLY, HORDE, PROTECTOR, ally

CARDS = [
    ally(
        "Gurzuk",
        "MOL-187",
        cost=3,
        atk=2,
        health=3,
        deals=FIRE,
        faction=HORDE,
        tags=("Orc", "Shaman"),
        powers=[FEROCITY],
    ),
    ally(
        "Tyrennius Scatheblade",
        "MOL-206",
        cost=2,
        atk=3,
        health=2,
        deals=HOLY,
        faction=HORDE,
        tags=("Blood Elf", "Paladin"),
        powers=[PROTECTOR],
    ),
]
