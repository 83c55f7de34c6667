"""Blood of Gladiators: Priest cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Darkest Before the Light",
        "BOG-47",
        cost=8,
        classes=PRIEST,
        talents=("Holy",),
        effect=heal(ALL, CHARACTER & FRIENDLY),
    ),
    ability(
        "Disperse Magic",
        "BOG-48",
        cost=1,
        classes=PRIEST,
        talents=("Discipline",),
        ongoing=[power(destroy(THIS), effect=destroy(target(ABILITY)))],
    ),
    ability(
        "Focused Will",
        "BOG-49",
        cost=7,
        classes=PRIEST,
        tags=("Talent",),
        talents=("Discipline",),
        requires=("Discipline",),
        ongoing=[when(start_of_turn(), switch_damage(YOUR_HERO, target(HERO & OPPOSING)))],
    ),
    ability(
        "Horrify",
        "BOG-50",
        cost=3,
        classes=PRIEST,
        talents=("Shadow",),
        effect=attempt(destroy(choose(ALLY & YOURS)), who=target(PLAYER), then=heal(cost_of(DESTROYED), YOUR_HERO)),
    ),
    ability(
        "The Omens of Terror",
        "BOG-51",
        cost=2,
        instant=True,
        classes=PRIEST,
        talents=("Shadow",),
        effect=[
            deal(1, SHADOW, target(CHARACTER)),
            by(controller_of(TARGET), reveal(choose(IN_YOUR_HAND, per(1, DAMAGE_DEALT)))),
            discard(choose(REVEALED)),
        ],
    ),
    ability(
        "Power Word: Restore",
        "BOG-52",
        cost=2,
        instant=True,
        classes=PRIEST,
        talents=("Holy",),
        effect=[attach(target(HERO)), may(turn_face_up(TARGET))],
        ongoing=[when(start_of_turn(), heal(1, HOST))],
    ),
    ability(
        "Splinter Mind",
        "BOG-53",
        cost=4,
        classes=PRIEST,
        talents=("Shadow",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, YOU_CONTROL), when(start_of_turn(), deal(1, SHADOW, HOST))],
    ),
]
