"""Blood of Gladiators: Hunter cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "The Aim of Eagles",
        "BOG-26",
        cost=2,
        instant=True,
        classes=HUNTER,
        talents=("Marksmanship",),
        effect=[deal(1, RANGED, target(CHARACTER)), ready(choose(RESOURCE & YOURS, per(1, DAMAGE_DEALT)))],
    ),
    ally(
        "Bolton",
        "BOG-27",
        cost=1,
        atk=2,
        health=1,
        deals=NATURE,
        classes=HUNTER,
        tags=("Wind Serpent", "Pet (1)"),
        powers=[LONG_RANGE],
    ),
    ability(
        "Clutch Shot",
        "BOG-28",
        cost=1,
        instant=True,
        classes=HUNTER,
        talents=("Marksmanship",),
        effect=[this_turn(target(ALLY), stats(2)), this_turn(target(ALLY & other_than(TARGET), slot=2), stats(-2))],
    ),
    # Errata: the weapon stops being Two-Handed too.
    ability(
        "Improvised Weaponry",
        "BOG-29",
        cost=3,
        classes=HUNTER,
        talents=("Marksmanship",),
        effect=attach(target(WEAPON & tagged("Melee"))),
        ongoing=[
            has(
                HOST,
                loses_tag("Melee"),
                loses_tag("Two-Handed"),
                also_tagged("Ranged", 1),
                deals_type(RANGED),
                when(strikes_with(), this_combat(YOUR_HERO, LONG_RANGE)),
            )
        ],
    ),
    ability(
        "Quickdraw",
        "BOG-30",
        cost=2,
        instant=True,
        classes=HUNTER,
        talents=("Marksmanship",),
        effect=deal(either(2, 6, is_(TARGET, that(enters_play(IT)))), RANGED, target(ALLY)),
    ),
    ability(
        "Scatter Shot",
        "BOG-31",
        cost=4,
        instant=True,
        classes=HUNTER,
        tags=("Talent",),
        talents=("Marksmanship",),
        requires=("Marksmanship",),
        effect=[
            deal(plus(1, atk_of(WEAPON & YOURS & tagged("Ranged"))), RANGED, target(CHARACTER)),
            this_turn(controller_of(HERO & among(DAMAGED_THIS_WAY)), cant_play()),
        ],
    ),
    ability(
        "Volley",
        "BOG-32",
        cost=2,
        classes=HUNTER,
        talents=("Marksmanship",),
        ongoing=[
            when(end_of_turn(), deal(1, ARCANE, target(CHARACTER, up_to=3))),
            when(is_dealt_damage(YOUR_HERO), destroy(THIS)),
        ],
    ),
]
