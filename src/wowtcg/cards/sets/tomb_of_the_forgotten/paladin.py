"""Tomb of the Forgotten: Paladin cards."""

from wowtcg.cards.sets.aftermath_shared import each_way, none_left
from wowtcg.powers import *

CARDS = [
    ability(
        "Blessing of Resolution",
        "TOF-30",
        cost=2,
        classes=PALADIN,
        tags=("Blessing",),
        talents=("Protection",),
        effect=attach(target(ALLY & YOURS & tagged("Monster"))),
        ongoing=[has(HOST, each_way(2, ABILITY & attached_to(HOST)))],
    ),
    ability(
        "Divine Redemption",
        "TOF-31",
        cost=9,
        classes=PALADIN,
        talents=("Holy",),
        effect=[put_into_play(target(ALLY & IN_YOUR_GRAVEYARD)), attach(PUT)],
        ongoing=[has(HOST, stats(5, 5), PROTECTOR, INVINCIBLE)],
    ),
    ability(
        "Hammer of Vengeance",
        "TOF-32",
        cost=3,
        instant=True,
        classes=PALADIN,
        talents=("Retribution",),
        effect=[
            exhaust(target(ALLY & OPPOSING & READY)),
            may(deal(atk_of(TARGET), HOLY, target(ALLY & other_than(TARGET), slot=2), unpreventable=True)),
            DELVE,
        ],
    ),
    ability(
        "Hand of Devotion",
        "TOF-33",
        cost=1,
        instant=True,
        classes=PALADIN,
        talents=("Protection",),
        powers=[play_only(OPPONENTS_TURN)],
        effect=this_turn(YOUR_HERO, PROTECTOR, SENTINEL),
    ),
    ability(
        "Monstrous Vengeance",
        "TOF-34",
        cost=3,
        instant=True,
        classes=PALADIN,
        talents=("Retribution",),
        ongoing=[
            when(is_destroyed(ALLY & YOURS & tagged("Monster")), may(destroy(target(ALLY & OPPOSING)))),
            when(end_of_turn(PLAYER), destroy(THIS)),
        ],
    ),
    ability(
        "Tower of Radiance",
        "TOF-35",
        cost=4,
        classes=PALADIN,
        talents=("Holy",),
        requires=("Holy",),
        ongoing=[
            as_(enters_play(), add_counters("radiance", 4)),
            when(start_of_turn(), remove_counters("radiance"), if_(none_left("radiance"), destroy(THIS))),
            has(YOUR_HERO, assault(per(1, counters("radiance", GRANTOR)))),
            has(YOUR_HERO, mend(per(1, counters("radiance", GRANTOR)))),
        ],
    ),
]
