"""March of the Legion: Warlock cards."""

from wowtcg.powers import ELUSIVE, FIRE, MELEE, PROTECTOR, UNTARGETABLE, WARLOCK, ally

CARDS = [
    ally(
        "Haaroon",
        "MOL-107",
        cost=5,
        atk=6,
        health=6,
        deals=MELEE,
        classes=WARLOCK,
        tags=("Felguard", "Demon", "Talent", "Pet (1)"),
        requires=("Demonology",),
        powers=[PROTECTOR],
    ),
    ally(
        "Rulrin",
        "MOL-109",
        cost=0,
        atk=0,
        health=1,
        deals=FIRE,
        classes=WARLOCK,
        tags=("Demon", "Pet (1)", "Imp"),
        powers=[ELUSIVE, UNTARGETABLE],
    ),
]
