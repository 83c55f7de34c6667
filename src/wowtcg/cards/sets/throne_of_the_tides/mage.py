"""Throne of the Tides: Mage cards."""

from wowtcg.cards.sets.aftermath_shared import YOUR_MONSTERS
from wowtcg.powers import *

CARDS = [
    ability(
        "Char",
        "TOT-46",
        cost=3,
        classes=MAGE,
        talents=("Fire",),
        effect=attach(target(HERO)),
        ongoing=[when(start_of_turn(), deal(per(1, IN_HAND & of(HOST)), FIRE, HOST))],
    ),
    ability(
        "Focus Magic",
        "TOT-47",
        cost=4,
        classes=MAGE,
        tags=("Talent",),
        talents=("Arcane",),
        requires=("Arcane",),
        effect=[
            reveal(top(1)),
            to_hand(REVEALED),
            search(same_name_as(REVEALED), reveal(FOUND), to_hand(FOUND), up_to=3),
        ],
    ),
    ability(
        "Glacial Tomb",
        "TOT-48",
        cost=1,
        classes=MAGE,
        talents=("Frost",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, CANT_ATTACK, CANT_EXHAUST)],
    ),
    ability(
        "Molten Scorch",
        "TOT-49",
        cost=3,
        instant=True,
        classes=MAGE,
        talents=("Fire",),
        effect=[deal(3, FIRE, target(CHARACTER)), DELVE],
    ),
    ability(
        "Monstrous Frostbolt Volley",
        "TOT-50",
        cost=3,
        classes=MAGE,
        talents=("Frost",),
        effect=deal(atk_of(TARGET), FROST, CHARACTER & OPPOSING, by=target(YOUR_MONSTERS)),
    ),
    ability(
        "Touch of Brilliance",
        "TOT-51",
        cost=1,
        classes=MAGE,
        talents=("Arcane",),
        effect=attach(target(ALLY & YOURS)),
        ongoing=[when(deals_damage(HOST, HERO & OPPOSING, COMBAT_DAMAGE), draw(1))],
    ),
    ability(
        "Vortex",
        "TOT-52",
        cost=0,
        instant=True,
        classes=MAGE,
        talents=("Arcane",),
        effect=this_turn(
            ALLY & tagged("Monster") & IN_YOUR_HAND, IS_INSTANT, ends_when=plays(ALLY & tagged("Monster"))
        ),
    ),
]
