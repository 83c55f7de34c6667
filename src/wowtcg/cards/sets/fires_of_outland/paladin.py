"""Fires of Outland: Paladin cards."""

from wowtcg.powers import (
    ALLY,
    CHARACTER,
    HOLY,
    IN_YOUR_GRAVEYARD,
    PALADIN,
    RESOURCE,
    TARGET,
    YOURS,
    ability,
    at_most,
    count,
    deal,
    draw,
    exhaust,
    if_,
    is_,
    misses_next_ready_step,
    put_into_play,
    target,
    with_cost,
)

CARDS = [
    ability(
        "Avenger's Shield",
        "FOO-46",
        cost=4,
        classes=PALADIN,
        tags=("Talent",),
        talents=("Protection",),
        requires=("Protection",),
        effect=[exhaust(target(CHARACTER, up_to=3)), misses_next_ready_step(TARGET), deal(1, HOLY, TARGET)],
    ),
    ability(
        "Redemption",
        "FOO-51",
        cost=5,
        classes=PALADIN,
        talents=("Holy",),
        effect=[
            if_(
                is_(target(ALLY & IN_YOUR_GRAVEYARD), with_cost(at_most(count(RESOURCE & YOURS)))),
                put_into_play(TARGET),
            ),
            draw(1),
        ],
    ),
]
