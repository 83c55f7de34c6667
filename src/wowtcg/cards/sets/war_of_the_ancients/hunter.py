"""War of the Ancients: Hunter cards."""

from wowtcg.cards.sets.shared_timewalkers import monster
from wowtcg.powers import *

CARDS = [
    ability(
        "Arrowstorm",
        "WOA-16",
        cost=1,
        instant=True,
        classes=HUNTER,
        talents=("Marksmanship",),
        effect=deal(4, RANGED, target(ALLY & OPPOSING & with_cost(at_least(4)))),
    ),
    ability(
        "Bear Trap",
        "WOA-17",
        cost=3,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        powers=[TRAP],
        effect=[remove_from_combat(target(ALLY & OPPOSING & ATTACKING)), draw(1)],
    ),
    ability(
        "Beast Mastery",
        "WOA-18",
        cost=3,
        classes=HUNTER,
        talents=("Beast Mastery",),
        requires=("Beast Mastery",),
        effect=one_of(
            create(monster("Rhinoceros", "Beast", "Pet (1)", atk=2, health=5, powers=[PROTECTOR, SPELLSHIELD])),
            create(
                monster(
                    "Devilsaur",
                    "Beast",
                    "Pet (1)",
                    atk=5,
                    health=3,
                    powers=[SMASH, when(deals_damage(THIS, HERO & OPPOSING), lasting(THAT, CANT_BE_HEALED))],
                )
            ),
            create(
                monster(
                    "Chimaera",
                    "Beast",
                    "Pet (1)",
                    atk=4,
                    health=2,
                    deals=FROST,
                    powers=[ELUSIVE, when(enters_play(), deal(1, FROST, CHARACTER & OPPOSING))],
                )
            ),
        ),
    ),
    ability(
        "Endure",
        "WOA-19",
        cost=0,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        powers=[play_only(compare(remaining_health_of(YOUR_HERO), at_most(5)))],
        ongoing=[
            power(ACTIVATE, effect=remove_from_combat(YOUR_HERO)),
            power(ACTIVATE, effect=interrupt(target(ABILITY & ON_CHAIN & aimed_at(YOUR_HERO)))),
        ],
    ),
    ally(
        "Furious George",
        "WOA-20",
        cost=1,
        atk=0,
        health=3,
        deals=MELEE,
        classes=HUNTER,
        tags=("Monkey", "Beast", "Pet (1)"),
        powers=[
            when(
                defends(),
                reveal(top(1)),
                if_(is_(REVEALED, (ABILITY | ALLY | EQUIPMENT) & with_cost(EVEN)), remove_from_combat(THIS)),
                to_bottom(REVEALED),
            ),
            power(ACTIVATE, effect=deal(3, FIRE, target(HERO))),
        ],
    ),
    ally(
        "Skitter",
        "WOA-21",
        cost=3,
        atk=1,
        health=2,
        deals=NATURE,
        faction=MONSTER,
        classes=HUNTER,
        tags=("Scorpid", "Beast", "Pet (1)"),
        powers=[
            ELUSIVE,
            when(deals_damage(THIS, HERO, COMBAT_DAMAGE), add_counters("venom", on=THAT)),
            when(start_of_turn(), destroy(HERO & OPPOSING & where(compare(counters("venom", IT), at_least(3))))),
        ],
    ),
]
