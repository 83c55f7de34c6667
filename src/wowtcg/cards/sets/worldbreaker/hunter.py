"""Worldbreaker: Hunter cards."""

from wowtcg.powers import *

declare_tags("Bat")

CARDS = [
    ability(
        "Aspect of the Wild",
        "WBR-43",
        cost=3,
        classes=HUNTER,
        tags=("Aspect (1)",),
        talents=("Beast Mastery",),
        ongoing=[
            has(ALLY & YOURS & of_damage_type(NATURE), stats(2, 2)),
            power(2, effect=this_turn(target(ALLY & YOURS), resistance(NATURE))),
        ],
    ),
    ability(
        "Blast Trap",
        "WBR-44",
        cost=2,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        powers=[TRAP],
        effect=destroy(target(ALLY & ATTACKING & with_cost(at_least(4)))),
    ),
    ally(
        "Boomer",
        "WBR-45",
        cost=2,
        atk=3,
        health=3,
        deals=NATURE,
        classes=HUNTER,
        tags=("Pet (1)", "Bat"),
        powers=[
            power(
                say(), effect=[exhaust(target(CHARACTER)), deal(1, NATURE, TARGET)], only=YOUR_TURN, once_per_turn=True
            )
        ],
    ),
    ability(
        "Detect Prey",
        "WBR-46",
        cost=2,
        classes=HUNTER,
        talents=("Survival",),
        powers=[stash(this_turn(YOUR_HERO, LONG_RANGE))],
        effect=[targeting(target(CHARACTER)), this_turn(ALLY & YOURS & in_combat_with(TARGET), LONG_RANGE)],
    ),
    ability(
        "Flare",
        "WBR-47",
        cost=0,
        instant=True,
        classes=HUNTER,
        talents=("Marksmanship",),
        effect=this_turn(CHARACTER & OPPOSING, loses_keywords("Elusive", "Stealth", "Untargetable")),
    ),
    ability(
        "Steady Shot",
        "WBR-48",
        cost=3,
        classes=HUNTER,
        talents=("Marksmanship",),
        ongoing=[when(start_of_turn(), may(deal(1, RANGED, target(CHARACTER))))],
    ),
    ally(
        "Tesla",
        "WBR-49",
        cost=4,
        atk=3,
        health=3,
        deals=NATURE,
        classes=HUNTER,
        tags=("Wind Serpent", "Pet (1)"),
        powers=[assault(2), FEROCITY],
    ),
    ability(
        "Track Dragonkin",
        "WBR-50",
        cost=1,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        effect=[
            targeting(target(ALLY)),
            if_(is_(TARGET, tagged("Dragonkin")), this_turn(TARGET, stats(-4)), otherwise=this_turn(TARGET, stats(-2))),
        ],
    ),
    ability(
        "Wyvern Sting",
        "WBR-52",
        cost=1,
        instant=True,
        classes=HUNTER,
        tags=("Talent", "Sting"),
        talents=("Survival",),
        requires=("Survival",),
        effect=choose_one(
            attach(target(ALLY)), attach(target(HERO & where(there_is(WEAPON & YOURS & tagged("Ranged"))), slot=2))
        ),
        ongoing=[has(HOST, pays_to_attack(2), pays_to_exhaust(2))],
        attaches_to=ALLY | HERO & where(there_is(WEAPON & YOURS & tagged("Ranged"))),
        hosts=CHARACTER,
    ),
]
