"""Tomb of the Forgotten: Shaman cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Ancestral Revival",
        "TOF-48",
        cost=3,
        instant=True,
        classes=SHAMAN,
        talents=("Restoration",),
        powers=[play_only(OPPONENTS_TURN)],
        effect=put_into_play(
            target(ALLY & IN_YOUR_GRAVEYARD & formerly(that(is_destroyed(IT)))), damage=minus(health_of(IT), 1)
        ),
    ),
    ability(
        "Arc Heal",
        "TOF-49",
        cost=1,
        instant=True,
        classes=SHAMAN,
        talents=("Restoration",),
        effect=heal_divided(4, target(CHARACTER & FRIENDLY)),
    ),
    ability(
        "Call of Lightning",
        "TOF-50",
        cost=4,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=deal_divided(5, NATURE, target(CHARACTER)),
    ),
    ability(
        "Force of Earth",
        "TOF-51",
        cost=2,
        classes=SHAMAN,
        talents=("Enhancement",),
        effect=this_turn(target(CHARACTER), stats(1), SENTINEL),
    ),
    ability(
        "Unleashed Rage",
        "TOF-52",
        cost=2,
        classes=SHAMAN,
        talents=("Enhancement",),
        requires=("Enhancement",),
        effect=attach(target(ALLY & YOURS)),
        ongoing=[has(YOUR_HERO, assault(x_is(atk_of(host_of(GRANTOR)))))],
    ),
]
