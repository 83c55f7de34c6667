"""Crown of the Heavens: armor."""

from wowtcg.cards.sets.aftermath_shared import HUGE
from wowtcg.powers import *

CARDS = [
    armor(
        "Belt of Absolute Zero",
        "COH-170",
        cost=3,
        defense=2,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Plate", "Waist (1)"),
        powers=[has(WEAPON & YOURS, stats(1))],
    ),
    armor(
        "Crown of the Ogre King",
        "COH-171",
        cost=3,
        defense=2,
        tags=("Cloth", "Head (1)"),
        powers=[has(CHARACTER & YOURS & with_keyword("Smash"), assault(3))],
    ),
    armor(
        "Gravitational Pull",
        "COH-172",
        cost=1,
        defense=0,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Plate", "Hands (1)"),
        powers=[
            as_(
                enters_play(),
                may(reveal(choose(EQUIPMENT & IN_YOUR_HAND, up_to=ALL)), then=add_counters("+1 DEF", per(1, REVEALED))),
            )
        ],
    ),
    armor(
        "Power Generator Hood",
        "COH-173",
        cost=2,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Cloth", "Head (1)"),
        powers=[when(enters_play(), DELVE)],
    ),
    armor(
        "Spaulders of the Scarred Lady",
        "COH-174",
        cost=2,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Mail", "Shoulder (1)"),
        powers=[has(YOUR_HERO, assault(per(2, ALLY & YOURS & HUGE)))],
    ),
]
