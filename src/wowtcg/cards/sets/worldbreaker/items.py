"""Worldbreaker: items."""

from wowtcg.cards.sets.worldbreaker.common import HEIRLOOM_STASH
from wowtcg.powers import *

declare_tags("Campfire", "Dread Pirate")

CARDS = [
    item(
        "Discerning Eye of the Beast",
        "WBR-229",
        cost=3,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Trinket (2)",),
        powers=[power(2, to_hand(THIS), effect=draw(1)), HEIRLOOM_STASH],
    ),
    item(
        "Dread Pirate Ring",
        "WBR-230",
        cost=1,
        tags=("Ring (2)",),
        powers=[
            power(2, to_hand(THIS), effect=create(token("Dread Pirate", name="Bob", atk=1, health=1)), only=YOUR_TURN),
            HEIRLOOM_STASH,
        ],
    ),
    item(
        "Grim Campfire",
        "WBR-231",
        cost=3,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Campfire (1)",),
        powers=[
            when(is_destroyed(ALLY & OPPOSING), add_counters("fuel")),
            when(end_of_turn(), may(heal(per(1, counters("fuel")), CHARACTER & FRIENDLY))),
        ],
    ),
    item(
        "Swift Hand of Justice",
        "WBR-232",
        cost=1,
        classes=DEATH_KNIGHT | HUNTER | PALADIN | ROGUE | WARRIOR,
        tags=("Trinket (2)",),
        powers=[power(2, to_hand(THIS), effect=this_turn(target(ALLY), FEROCITY)), HEIRLOOM_STASH],
    ),
]
