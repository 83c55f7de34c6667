"""Twilight of the Dragons: items."""

from wowtcg.powers import *

declare_tags("Egg")

CARDS = [
    item(
        "Corrupted Egg Shell",
        "TOD-186",
        cost=4,
        classes=DRUID | MAGE | PALADIN | PRIEST | SHAMAN | WARLOCK,
        tags=("Trinket (2)",),
        powers=[
            has(YOUR_HERO, PROTECTOR, while_=there_is(ALLY & YOURS & TOKEN & tagged("Egg"))),
            when(end_of_turn(), create(token("Egg", atk=0, health=1, deals=SHADOW))),
            when(
                start_of_turn(),
                may(
                    destroy(THIS),
                    then=lasting(
                        those(ALLY & YOURS & TOKEN & tagged("Egg")),
                        base_stats(8, 8),
                        also_tagged("Twilight Dragonkin"),
                        also_tagged("Dragonkin"),
                    ),
                ),
            ),
        ],
    ),
    item(
        "Darkmoon Card: Hurricane",
        "TOD-187",
        cost=3,
        classes=DEATH_KNIGHT | DRUID | HUNTER | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Trinket (2)",),
        powers=[when([enters_play(), leaves_play()], deal(1, NATURE, ALLY & OPPOSING))],
    ),
]
