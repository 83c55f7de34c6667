"""Fields of Honor Crafted."""

from wowtcg.powers import *

CARDS = [
    armor(
        "Fletcher's Gloves of the Phoenix",
        "CRFH-1",
        cost=3,
        defense=2,
        classes=HUNTER | SHAMAN,
        tags=("Mail", "Hands (1)"),
        powers=[
            has(YOU, may_play(THIS), from_zone=GRAVEYARD),
            power(ACTIVATE, effect=this_turn(target(ALLY), LONG_RANGE, resistance(FIRE))),
        ],
    ),
    armor(
        "Gloves of Immortal Dusk",
        "CRFH-2",
        cost=4,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Leather", "Hands (1)"),
        powers=[
            when(enters_play(), may(to_resource_row(top(1), exhausted=True))),
            when(is_destroyed(), may(destroy(target(RESOURCE)))),
        ],
    ),
    armor(
        "Sunfire Handwraps",
        "CRFH-3",
        cost=4,
        defense=0,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Cloth", "Hands (1)"),
        powers=[
            as_(enters_play(), add_counters("+1 DEF", per(1, CHARACTER & FRIENDLY))),
            power(ACTIVATE, remove_counters("+1 DEF"), effect=draw(1)),
        ],
    ),
]
