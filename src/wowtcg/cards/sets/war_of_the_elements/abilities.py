"""War of the Elements: abilities."""

from wowtcg.cards.sets.worldbreaker.common import AIR_ELEMENTAL, EARTH_ELEMENTAL, FIRE_ELEMENTAL, WATER_ELEMENTAL, gift
from wowtcg.powers import *

CARDS = [
    ability(
        "Intensify",
        "WOE-102",
        cost=3,
        instant=True,
        classes=MAGE | WARLOCK,
        talents=("Fire", "Destruction"),
        effect=next_time_this_turn(target(CHARACTER & FRIENDLY), deals_instead(FIRE, double=True)),
    ),
    ability(
        "To Arms!",
        "WOE-103",
        cost=6,
        classes=ROGUE | WARRIOR,
        talents=("Arms", "Combat"),
        ongoing=[
            has(YOUR_HERO, DUAL_WIELD),
            has(WEAPON & YOURS & tagged("Melee"), stats(5)),
            has(WEAPON & YOURS & tagged("Melee"), strikes_for_less(5)),
        ],
    ),
    ability("The Firelord's Gift", "WOE-104", cost=3, ongoing=gift(FIRE_ELEMENTAL, FEROCITY)),
    ability("The Stonemother's Gift", "WOE-105", cost=3, ongoing=gift(EARTH_ELEMENTAL, PROTECTOR)),
    ability("The Tidehunter's Gift", "WOE-106", cost=3, ongoing=gift(WATER_ELEMENTAL, ELUSIVE)),
    ability("The Windlord's Gift", "WOE-107", cost=3, ongoing=gift(AIR_ELEMENTAL, UNTARGETABLE)),
]
