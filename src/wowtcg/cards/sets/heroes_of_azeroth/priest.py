"""Heroes of Azeroth: Priest cards."""

from wowtcg.powers import (
    CHARACTER,
    DAMAGE_DEALT,
    PRIEST,
    SHADOW,
    TARGET,
    ability,
    by,
    controller_of,
    deal,
    discard,
    per,
    target,
)

CARDS = [
    ability(
        "Mind Blast",
        "HOA-80",
        cost=5,
        classes=PRIEST,
        talents=("Shadow",),
        effect=[deal(2, SHADOW, target(CHARACTER)), by(controller_of(TARGET), discard(per(1, DAMAGE_DEALT)))],
    ),
]
