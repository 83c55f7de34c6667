"""War of the Elements: Mage cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Arcane Barrage",
        "WOE-47",
        cost=4,
        classes=MAGE,
        talents=("Arcane",),
        requires=("Arcane",),
        powers=[
            has(THIS, CANT_BE_INTERRUPTED, from_zone=CHAIN),
            has(YOU, may_play(THIS), from_zone=GRAVEYARD),
            has(THIS, diverted(REMOVED_ZONE, CHAIN), while_=is_(THIS, formerly(IN_GRAVEYARD)), from_zone=CHAIN),
        ],
        effect=deal(4, ARCANE, target(CHARACTER)),
    ),
    ability(
        "Arcane Foresight",
        "WOE-48",
        cost=1,
        classes=MAGE,
        talents=("Arcane",),
        effect=deal(either(1, 3, happened(plays(ABILITY & OTHER))), ARCANE, target(CHARACTER)),
    ),
    ability(
        "Arcane Inferno",
        "WOE-49",
        cost=4,
        classes=MAGE,
        talents=("Arcane",),
        ongoing=[
            power(
                exhaust(choose(ALLY & YOURS & of_damage_type(ARCANE))),
                effect=next_time_this_turn(YOU, pays_less_to_play(1, ABILITY, 1)),
            ),
            power(
                exhaust(choose(ALLY & YOURS & of_damage_type(FIRE))),
                effect=next_time_this_turn(YOUR_HERO, deals_more(1, damage(with_=ABILITY))),
            ),
        ],
    ),
    ability(
        "Draconic Flames",
        "WOE-51",
        cost=5,
        classes=MAGE,
        talents=("Fire",),
        effect=deal(
            5,
            FIRE,
            both(
                target(CHARACTER),
                target(CHARACTER & other_than(TARGET), up_to=x_is(count(tagged("Dragonkin") & YOURS)), slot=2),
            ),
        ),
    ),
    ability(
        "Flash Freeze",
        "WOE-52",
        cost=3,
        instant=True,
        classes=MAGE,
        talents=("Frost",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, CANT_ATTACK, CANT_EXHAUST)],
    ),
    ability(
        "Mystical Refreshment",
        "WOE-53",
        cost=3,
        classes=MAGE,
        talents=("Arcane",),
        effect=draw(per(1, ALLY & YOURS & of_damage_type(ARCANE))),
    ),
    ally(
        "Tidal Elemental",
        "WOE-54",
        cost=1,
        atk=2,
        health=2,
        deals=FROST,
        classes=MAGE,
        tags=("Water Elemental", "Pet (1)"),
        powers=[ELUSIVE, power(2, ACTIVATE, effect=exhaust(target(ALLY)))],
    ),
]
