"""Fields of Honor: Warrior cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Bleed",
        "FOH-75",
        cost=3,
        classes=WARRIOR,
        talents=("Arms",),
        effect=attach(target(CHARACTER)),
        ongoing=[when(start_of_turn(), if_(is_(HOST, UNDAMAGED), destroy(THIS), otherwise=deal(2, MELEE, HOST)))],
    ),
    ability(
        "Blood Frenzy",
        "FOH-76",
        cost=1,
        classes=WARRIOR,
        tags=("Talent",),
        talents=("Arms",),
        requires=("Arms",),
        ongoing=[has(CHARACTER & YOURS & in_combat_with(CHARACTER & WITH_ATTACHMENT), stats(1))],
    ),
    ability(
        "Collateral Damage",
        "FOH-77",
        cost=4,
        classes=WARRIOR,
        talents=("Arms",),
        effect=attach(target(HERO)),
        ongoing=[when(start_of_turn(), deal(1, MELEE, ALLY & of(HOST)))],
    ),
    ability(
        "Keys to the Armory",
        "FOH-78",
        cost=2,
        classes=WARRIOR,
        talents=("Protection",),
        effect=search(EQUIPMENT, reveal(FOUND), to_hand(FOUND)),
    ),
    ability(
        "Overpower",
        "FOH-79",
        cost=6,
        classes=WARRIOR,
        talents=("Arms",),
        ongoing=[has(OPPOSING, CANT_EXHAUST, while_=YOUR_TURN)],
    ),
    ability(
        "Reckless Abandon",
        "FOH-80",
        cost=5,
        classes=WARRIOR,
        talents=("Fury",),
        ongoing=[power(ACTIVATE, effect=this_turn(target(ALLY & FRIENDLY), redirect(YOUR_HERO)))],
    ),
    ability(
        "Split Open",
        "FOH-81",
        cost=2,
        instant=True,
        classes=WARRIOR,
        talents=("Fury",),
        effect=attach(target(CHARACTER)),
        ongoing=[has(HOST, stats(health=-2))],
    ),
]
