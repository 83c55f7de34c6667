"""March of the Legion: Alliance allies."""

from wowtcg.powers import ALLIANCE, ARCANE, ELUSIVE, FIRE, LONG_RANGE, MELEE, PROTECTOR, RANGED, UNTARGETABLE, ally

CARDS = [
    ally(
        "Gabble",
        "MOL-148",
        cost=7,
        atk=7,
        health=5,
        deals=ARCANE,
        faction=ALLIANCE,
        tags=("Gnome", "Mage"),
        powers=[ELUSIVE],
    ),
    ally(
        "Gareth Ironshot",
        "MOL-149",
        cost=5,
        atk=2,
        health=6,
        deals=RANGED,
        faction=ALLIANCE,
        tags=("Dwarf", "Hunter"),
        powers=[LONG_RANGE],
    ),
    ally(
        "Jav Stonewall",
        "MOL-154",
        cost=1,
        atk=1,
        health=1,
        deals=MELEE,
        faction=ALLIANCE,
        tags=("Dwarf", "Warrior"),
        powers=[PROTECTOR, UNTARGETABLE],
    ),
    ally(
        "Kiki Sparkbottom",
        "MOL-155",
        cost=3,
        atk=1,
        health=3,
        deals=FIRE,
        faction=ALLIANCE,
        tags=("Gnome", "Mage"),
        powers=[ELUSIVE, LONG_RANGE],
    ),
]
