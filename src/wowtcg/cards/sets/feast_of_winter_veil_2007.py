"""Feast of Winter Veil 2007."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Hardpacked Snowball",
        "FWV-1",
        cost=3,
        instant=True,
        effect=[attach(target(CHARACTER)), exhaust(TARGET)],
        ongoing=[
            has(
                HOST,
                CANT_ATTACK,
                CANT_PROTECT,
                power(ACTIVATE, effect=[attach(target(CHARACTER), GRANTOR), exhaust(TARGET)]),
            )
        ],
    ),
    # By the errata, the type is chosen however it enters play.
    ability(
        "PX-238 Winter Wondervolt",
        "FWV-2",
        cost=3,
        ongoing=[as_(enters_play(), choose_ally_type(), remember()), has(ALLY, also_tagged())],
    ),
    ally(
        "Greatfather Winter",
        "FWV-3",
        cost=4,
        atk=2,
        health=5,
        deals=MELEE,
        faction=ALLIANCE,
        tags=("Dwarf", "Unique"),
        powers=[power(0, effect=to_hand(choose(IN_YOUR_HAND), of=target(PLAYER)), once_per_turn=True)],
    ),
    ally(
        "Great-father Winter",
        "FWV-4",
        cost=4,
        atk=3,
        health=4,
        deals=MELEE,
        faction=HORDE,
        tags=("Orc", "Unique"),
        powers=[
            power(
                0,
                effect=[
                    targeting(target((ABILITY | ALLY | EQUIPMENT) & YOURS, slot=2)),
                    by(target(PLAYER), gain_control(TARGET_2)),
                ],
                once_per_turn=True,
            )
        ],
    ),
    ally(
        "The Abominable Greench",
        "FWV-5",
        cost=9,
        atk=7,
        health=5,
        deals=MELEE,
        tags=("Yeti", "Unique"),
        powers=[has(OPPONENT, instead_of_drawing(draw(1)))],
    ),
    ally(
        "Metzen the Reindeer",
        "FWV-6",
        cost=1,
        atk=0,
        health=2,
        deals=MELEE,
        tags=("Unique", "Reindeer"),
        powers=[
            ELUSIVE,
            when(enters_play(), by(target(OPPONENT), create(token("Pirate", atk=1, health=1), 3))),
            power(ACTIVATE, effect=ready(target(CHARACTER)), only=not_(there_is(tagged("Pirate")))),
        ],
    ),
    item(
        "Gingerbread Cookie",
        "FWV-7",
        cost=3,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        powers=[power(destroy(THIS), effect=heal(7, HERO, by=IT))],
    ),
    item(
        "Mistletoe",
        "FWV-8",
        cost=3,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        powers=[
            power(
                exhaust(YOUR_HERO),
                exhaust(choose(HERO & FRIENDLY & other_than(YOUR_HERO))),
                effect=[draw(1), by(controller_of(CHOSEN), draw(1))],
            )
        ],
    ),
    quest("The Reason for the Season", "FWV-9", unplayable=CALENDAR),
    quest(
        "Treats for Great-father Winter",
        "FWV-10",
        pay=3,
        reward=[
            draw(1),
            may(
                discard(choose(IN_YOUR_HAND & named("Gingerbread Cookie"))),
                then=search(from_set("FWV"), reveal(FOUND), to_hand(FOUND)),
            ),
        ],
    ),
]
