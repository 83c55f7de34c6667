"""Heroes of Azeroth: items."""

from wowtcg.powers import *

CARDS = [
    item(
        "Barov Peasant Caller",
        "HOA-304",
        cost=3,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Trinket (2)",),
        powers=[
            power(
                2,
                ACTIVATE,
                destroy(THIS),
                effect=create(
                    token(
                        "Peasant",
                        atk=1,
                        health=1,
                        powers=[FEROCITY, when(end_of_turn(PLAYER), destroy(THIS))],
                        variant="for a turn",
                    ),
                    3,
                ),
            )
        ],
    ),
    item(
        "Hearthstone",
        "HOA-305",
        cost=6,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        unplayable=NEXT_GAME,
    ),
    item(
        "Lei of Lilies",
        "HOA-306",
        cost=4,
        classes=DRUID | MAGE | PALADIN | PRIEST | SHAMAN | WARLOCK,
        tags=("Neck (1)",),
        powers=[
            when(start_of_turn(), heal(1, YOUR_HERO), if_=there_is(IN_YOUR_HAND, at_least(4))),
            power(1, destroy(THIS), effect=heal(per(1, IN_YOUR_HAND), YOUR_HERO)),
        ],
    ),
    item(
        "Masons Fraternity Ring",
        "HOA-307",
        cost=3,
        classes=DRUID | HUNTER | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Ring (2)",),
        powers=[has(YOUR_HERO, stats(1), while_=is_(YOUR_HERO, ATTACKING))],
    ),
    item(
        "Myrmidon's Signet",
        "HOA-308",
        cost=3,
        classes=DRUID | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Ring (2)",),
        powers=[has(YOUR_HERO, stats(health=5))],
    ),
    item(
        "Noggenfogger Elixir",
        "HOA-309",
        cost=2,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Potion",),
        powers=[
            power(
                destroy(THIS),
                effect=[
                    first(choose(ALLY & YOURS)),
                    roll_die(),
                    if_(
                        compare(ROLL, at_most(2)),
                        this_turn(CHOSEN, CANT_BE_DESTROYED),
                        otherwise=if_(
                            compare(ROLL, at_most(4)), ready(CHOSEN), otherwise=this_turn(CHOSEN, CANT_BE_ATTACKED)
                        ),
                    ),
                ],
            )
        ],
    ),
    item(
        "Piccolo of the Flaming Fire",
        "HOA-310",
        cost=3,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Trinket (2)",),
        powers=[power(1, ACTIVATE, effect=exhaust(CHARACTER), only=YOUR_TURN)],
    ),
]
