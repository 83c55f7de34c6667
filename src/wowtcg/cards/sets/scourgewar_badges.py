"""Scourgewar Badges."""

from wowtcg.powers import *

CARDS = [
    item(
        "Band of Channeled Magic",
        "BJSW-1",
        cost=2,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Ring (2)",),
        powers=[when(start_of_turn(), may(pay(2), then=draw(1), otherwise=destroy(THIS)))],
    ),
    item(
        "Renewal of Life",
        "BJSW-2",
        cost=4,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Ring (2)",),
        powers=[when(start_of_turn(), may(destroy(THIS), then=put_into_play(ALLY & IN_GRAVEYARD, for_owner=True)))],
    ),
    item(
        "Ring of Invincibility",
        "BJSW-3",
        cost=3,
        classes=DEATH_KNIGHT | HUNTER | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Ring (2)",),
        powers=[power(1, ACTIVATE, effect=this_turn(target(ALLY), INVINCIBLE))],
    ),
    item(
        "Signet of the Impregnable Fortress",
        "BJSW-4",
        cost=5,
        classes=DEATH_KNIGHT | DRUID | PALADIN | WARRIOR,
        tags=("Ring (2)",),
        powers=[
            has(CHARACTER & YOURS, PROTECTOR),
            has(CHARACTER & OPPOSING, stats(-2), while_=turn_of(controller_of(IT))),
        ],
    ),
]
