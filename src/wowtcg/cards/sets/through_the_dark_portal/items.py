"""Through the Dark Portal: items."""

from wowtcg.powers import *

CARDS = [
    item(
        "Jin'do's Bag of Whammies",
        "TDP-263",
        cost=6,
        classes=DRUID | MAGE | PRIEST | WARLOCK,
        tags=("Off-Hand (1)",),
        powers=[has(PLAYER, hand_size(4, lower=True)), when(start_of_turn(PLAYER), by(THAT, fill_hand()))],
    ),
    item(
        "Jin'do's Evil Eye",
        "TDP-264",
        cost=4,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Neck (1)",),
        powers=[
            when(
                start_of_turn(PLAYER),
                by(next_opponent(THAT), name_a_card()),
                this_turn(PLAYER, cant_play(OF_CHOSEN_NAME)),
            )
        ],
    ),
    item(
        "Major Healing Potion",
        "TDP-265",
        cost=1,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Potion",),
        powers=[power(1, destroy(THIS), effect=heal(5, YOUR_HERO))],
    ),
    item(
        "Penelope's Rose",
        "TDP-266",
        cost=4,
        classes=DRUID | MAGE | PRIEST | WARLOCK,
        tags=("Off-Hand (1)",),
        powers=[when(completes(), draw(1))],
    ),
    item(
        "Ramstein's Lightning Bolts",
        "TDP-267",
        cost=3,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Trinket (2)",),
        powers=[power(2, destroy(THIS), effect=deal(1, NATURE, CHARACTER))],
    ),
    item(
        "Ring of the Unliving",
        "TDP-268",
        cost=4,
        classes=DRUID | HUNTER | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Ring (2)",),
        powers=[
            has(YOUR_HERO, CANT_BE_DESTROYED),
            when(
                provided(is_dealt_damage(YOUR_HERO), is_(YOUR_HERO, FATALLY_DAMAGED)),
                destroy(choose((EQUIPMENT | RESOURCE) & YOURS, THAT_MUCH)),
            ),
        ],
    ),
    item(
        "Trance Stone",
        "TDP-269",
        cost=3,
        classes=DRUID | MAGE | PRIEST | WARLOCK,
        tags=("Off-Hand (1)",),
        powers=[when(end_of_turn(), draw(1), if_=not_(happened(places(ANYTHING))))],
    ),
]
