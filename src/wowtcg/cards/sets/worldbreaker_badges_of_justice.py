"""Worldbreaker Badges of Justice."""

from wowtcg.cards.sets.worldbreaker.common import assault_this_turn
from wowtcg.powers import *

declare_tags("Bee")

CARDS = [
    item(
        "Amulet of Dull Dreaming",
        "BJWB-1",
        cost=4,
        classes=DRUID | HUNTER | ROGUE | SHAMAN,
        tags=("Neck (1)",),
        powers=[when(start_of_turn(), may(to_hand(choose(RESOURCE & YOURS), of=YOU)))],
    ),
    item(
        "Celadon Pendant",
        "BJWB-2",
        cost=2,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Neck (1)",),
        powers=[has(YOUR_HERO, mend(per(1, RESOURCE & YOURS & FACE_UP)))],
    ),
    item(
        "Pendant of Quiet Breath",
        "BJWB-3",
        cost=3,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Neck (1)",),
        powers=[
            when(end_of_turn(), add_counters("tactics"), if_=not_(happened(attacks(YOUR_HERO)))),
            has(YOUR_HERO, assault(per(1, counters("tactics", GRANTOR)))),
        ],
    ),
    item(
        "String of Beaded Bubbles",
        "BJWB-4",
        cost=2,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Neck (1)",),
        powers=[
            as_(enters_play(), choose_damage_type(ARCANE | FIRE | FROST | NATURE), remember()),
            power(2, effect=deal(1, CHOSEN_TYPE, target(CHARACTER)), only=YOUR_TURN),
        ],
    ),
    item(
        "Band of Bees",
        "BJWB-5",
        cost=3,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Ring (2)",),
        powers=[
            has(YOUR_HERO, PROTECTOR),
            when(protects(YOUR_HERO), may(create(token("Bee", atk=1, health=1, deals=NATURE)))),
        ],
    ),
    item(
        "Band of Secret Names",
        "BJWB-6",
        cost=1,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Ring (2)",),
        powers=[
            when(
                enters_play(),
                remove_from_game(top(1, of=target(OPPONENT))),
                search(same_name_as(REMOVED), remove_from_game(FOUND), up_to=ALL, whose=TARGET),
            ),
            when(leaves_play(), shuffle_into_deck(IN_REMOVED_ZONE & REMOVED_BY_THIS)),
        ],
    ),
    item(
        "Ring of the Battle Anthem",
        "BJWB-7",
        cost=2,
        classes=DEATH_KNIGHT | DRUID | PALADIN | WARRIOR,
        tags=("Ring (2)",),
        powers=[power(2, effect=this_turn(ALLY & YOURS, assault(1))), stash(this_turn(target(ALLY), assault(1)))],
    ),
    item(
        "Twined Band of Flowers",
        "BJWB-8",
        cost=2,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Ring (2)",),
        powers=[
            power(
                ACTIVATE, effect=[heal(1, ALLY & YOURS), *assault_this_turn(YOUR_HERO, DAMAGE_HEALED)], only=YOUR_TURN
            )
        ],
    ),
    item(
        "Bedrock Talisman",
        "BJWB-9",
        cost=6,
        classes=DEATH_KNIGHT | DRUID | PALADIN | WARRIOR,
        tags=("Trinket (2)",),
        powers=[costs_less(per(1, over(damage_on(YOUR_HERO), 5))), has(ALLY & YOURS, PROTECTOR)],
    ),
    item(
        "Core of Ripeness",
        "BJWB-10",
        cost=4,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Trinket (2)",),
        powers=[
            when(enters_play(), reveal(top(2)), place_additional(REVEALED, exhausted=True)),
            when(leaves_play(), destroy(choose(RESOURCE & YOURS, 3))),
        ],
    ),
    item(
        "Fluid Death",
        "BJWB-11",
        cost=4,
        classes=HUNTER | ROGUE | SHAMAN,
        tags=("Trinket (2)",),
        powers=[
            when(deals_damage(ALLY & YOURS, HERO, COMBAT_DAMAGE), add_counters("depth")),
            has(YOUR_HERO, assault(per(1, counters("depth", GRANTOR)))),
        ],
    ),
    item(
        "Soul Casket",
        "BJWB-12",
        cost=3,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Trinket (2)",),
        powers=[power(ACTIVATE, discard(choose(ALLY & IN_YOUR_HAND)), effect=deal(2, SHADOW, target(CHARACTER)))],
    ),
]
