"""Servants of the Betrayer: Mage cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Arcane Focus",
        "SOB-57",
        cost=1,
        classes=MAGE,
        tags=("Talent",),
        talents=("Arcane",),
        requires=("Arcane",),
        ongoing=[
            power(
                ACTIVATE,
                effect=ready(choose(RESOURCE & YOURS)),
                only=happened(
                    plays((tagged("Arcane") | of_damage_type(ARCANE)) & where(not_(is_(moved(IT), among(THIS)))))
                ),
            )
        ],
    ),
    ability(
        "Blaze",
        "SOB-58",
        cost=2,
        classes=MAGE,
        talents=("Fire",),
        effect=deal(per(1, IN_YOUR_HAND), FIRE, target(ALLY)),
    ),
    ability(
        "Frost Armor",
        "SOB-59",
        cost=4,
        classes=MAGE,
        talents=("Frost",),
        ongoing=[
            power(
                1, remove_from_game(choose(ABILITY & IN_YOUR_GRAVEYARD, 1)), effect=this_turn(target(ALLY), CANT_ATTACK)
            )
        ],
    ),
    ability(
        "Frostbite",
        "SOB-60",
        cost=2,
        classes=MAGE,
        tags=("Talent",),
        talents=("Frost",),
        requires=("Frost",),
        ongoing=[
            power(
                1,
                discard(choose(IN_YOUR_HAND & (tagged("Frost") | of_damage_type(FROST)))),
                effect=this_turn(OPPONENT, pays_more_to_play(2)),
            )
        ],
    ),
    ability(
        "Invisibility",
        "SOB-61",
        cost=3,
        instant=True,
        classes=MAGE,
        talents=("Arcane",),
        effect=this_turn(YOUR_HERO, ELUSIVE, UNTARGETABLE),
        ongoing=[has(CHARACTER & OPPOSING, loses_keywords("Elusive", "Untargetable"))],
    ),
    ability(
        "Invocation",
        "SOB-62",
        cost=2,
        classes=MAGE,
        talents=("Arcane",),
        ongoing=[power(2, destroy(THIS), effect=this_turn(RESOURCE & YOURS, power(ACTIVATE, effect=draw(1))))],
    ),
    ability(
        "Living Pyre",
        "SOB-63",
        cost=3,
        instant=True,
        classes=MAGE,
        talents=("Fire",),
        effect=attach(target(CHARACTER)),
        ongoing=[when(start_of_turn(), deal(per(1, ABILITY & same_name_as(THIS) & attached_to(HOST)), FIRE, HOST))],
    ),
    ability(
        "Metalmorph",
        "SOB-64",
        cost=1,
        classes=MAGE,
        talents=("Arcane",),
        effect=attach(target(EQUIPMENT)),
        ongoing=[has(HOST, LOSES_POWERS, CANT_EXHAUST)],
    ),
    ability(
        "Murderous Torment",
        "SOB-65",
        cost=3,
        classes=MAGE,
        tags=("Traitor",),
        requires=("Traitor",),
        ongoing=[when(draws(OPPONENT), deal(1, ARCANE, hero_of(THE_OTHER)))],
    ),
    ability(
        "Tomb of Ice",
        "SOB-66",
        cost=2,
        classes=MAGE,
        tags=("Traitor",),
        requires=("Traitor",),
        ongoing=[when(end_of_turn(OPPONENT), destroy(ALLY & of(THAT) & ~that(attacks(IT)) & ~that(enters_play(IT))))],
    ),
]
