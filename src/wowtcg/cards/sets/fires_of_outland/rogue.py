"""Fires of Outland: Rogue cards."""

from wowtcg.powers import (
    COMBAT_DAMAGE,
    IN_YOUR_HAND,
    OF_CHOSEN_NAME,
    OPPONENT,
    ROGUE,
    WEAPON,
    YOUR_HERO,
    YOURS,
    ability,
    by,
    deals_unpreventable,
    discard,
    has,
    name_a_card,
    reveal,
    stats,
    tagged,
    target,
)

CARDS = [
    ability(
        "Pick Pocket",
        "FOO-71",
        cost=1,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=[name_a_card(), by(target(OPPONENT), reveal(IN_YOUR_HAND), discard(IN_YOUR_HAND & OF_CHOSEN_NAME))],
    ),
    ability(
        "Surprise Attacks",
        "FOO-72",
        cost=1,
        classes=ROGUE,
        tags=("Talent",),
        talents=("Combat",),
        requires=("Combat",),
        ongoing=[has(WEAPON & YOURS & tagged("Melee"), stats(1)), has(YOUR_HERO, deals_unpreventable(COMBAT_DAMAGE))],
    ),
]
