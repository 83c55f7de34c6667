"""Throne of the Tides: Priest cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Boundless Shadows",
        "TOT-59",
        cost=4,
        classes=PRIEST,
        talents=("Shadow",),
        powers=[ETERNAL],
        effect=by(target(PLAYER), remove_from_game(top(count(RESOURCE & of(controller_of(THIS)))))),
    ),
    ability(
        "Chakra",
        "TOT-60",
        cost=3,
        classes=PRIEST,
        tags=("Talent",),
        talents=("Holy",),
        requires=("Holy",),
        ongoing=[has(CHARACTER & YOURS, deals_more(1)), has(CHARACTER & YOURS, heals_more(1))],
    ),
    ability(
        "Power Word: Purity",
        "TOT-61",
        cost=1,
        instant=True,
        classes=PRIEST,
        talents=("Holy",),
        effect=[attach(target(ALLY)), heal(ALL, TARGET)],
        ongoing=[has(HOST, stats(health=2), mend(2))],
    ),
    ability(
        "Power Word: Vitality",
        "TOT-62",
        cost=0,
        classes=PRIEST,
        tags=("Attachment",),
        talents=("Discipline",),
        effect=attach(target(ALLY & YOURS)),
        ongoing=[has(HOST, stats(health=3))],
    ),
    ability(
        "Psychic Screech",
        "TOT-63",
        cost=2,
        instant=True,
        classes=PRIEST,
        talents=("Shadow",),
        effect=[to_hand(target(ALLY)), DELVE],
    ),
    ability(
        "Tendrils of Darkness",
        "TOT-64",
        cost=5,
        classes=PRIEST,
        talents=("Shadow",),
        effect=[
            deal(5, SHADOW, target(ALLY)),
            delayed(when(is_destroyed(TARGET), by(controller_of(THAT), discard(1)))),
        ],
    ),
]
