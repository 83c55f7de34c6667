"""Throne of the Tides: Shaman cards."""

from wowtcg.cards.sets.aftermath_shared import AFFORDABLE
from wowtcg.powers import *

CARDS = [
    ability(
        "Boundless Life",
        "TOT-70",
        cost=1,
        classes=SHAMAN,
        talents=("Restoration",),
        powers=[ETERNAL],
        effect=heal(per(1, RESOURCE & YOURS), CHARACTER & YOURS),
    ),
    ability(
        "Earthen Might",
        "TOT-71",
        cost=1,
        classes=SHAMAN,
        talents=("Enhancement",),
        effect=[heal(3, target(CHARACTER)), if_(is_(TARGET, UNDAMAGED), this_turn(TARGET, stats(3)))],
    ),
    ability(
        "Lava Shock",
        "TOT-72",
        cost=3,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=[deal(4, FIRE, target(ALLY)), DELVE],
    ),
    ability(
        "Shock of the Elements",
        "TOT-73",
        cost=2,
        instant=True,
        classes=SHAMAN,
        talents=("Elemental",),
        powers=[additional_cost(may(exhaust(choose(ALLY & YOURS, 2))))],
        effect=deal(either(2, 6, there_is(EXHAUSTED_THIS_WAY)), NATURE, target(CHARACTER)),
    ),
    ability(
        "Spark of Life",
        "TOT-74",
        cost=5,
        classes=SHAMAN,
        tags=("Talent",),
        talents=("Restoration",),
        requires=("Restoration",),
        effect=if_(is_(target(ALLY & IN_YOUR_GRAVEYARD), AFFORDABLE), attempt(put_into_play(TARGET), then=attach(PUT))),
        ongoing=[has(HOST, when(first_each_turn(attacks()), ready(THIS))), when(leaves_play(), destroy(HOST))],
    ),
    totem(
        "Windguard Totem",
        "TOT-75",
        cost=2,
        health=4,
        deals=NATURE,
        classes=SHAMAN,
        tags=("Air Totem (1)",),
        talents=("Elemental",),
        ongoing=[when(start_of_turn(OPPONENT), may(ready(ALLY & YOURS)))],
    ),
]
