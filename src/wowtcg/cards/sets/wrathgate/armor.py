"""Wrathgate: armor."""

from wowtcg.powers import *

CARDS = [
    armor(
        "Boots of the Renewed Flight",
        "WG-170",
        cost=1,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Feet (1)", "Mail"),
        powers=[when(prevents_damage(), may(pay(4), then=draw(1)))],
    ),
    armor(
        "Cloak of the Shadowed Sun",
        "WG-171",
        cost=4,
        defense=1,
        classes=DRUID | WARRIOR,
        tags=("Back (1)", "Cloth"),
        powers=[
            has(YOUR_HERO, PROTECTOR),
            for_hero("Druid", has(ALLY & OPPOSING, stats(-1))),
            for_hero("Warrior", has(ALLY & OPPOSING, stats(health=-1))),
        ],
    ),
    armor(
        "Gloves of Token Respect",
        "WG-172",
        cost=3,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Hands (1)", "Cloth"),
        powers=[
            power(2, effect=create(token("Spider", atk=1, health=1, deals=NATURE)), only=YOUR_TURN),
            power(ACTIVATE, destroy(THIS), effect=create_copy(target(ALLY & TOKEN))),
        ],
    ),
    armor(
        "Helm of Vital Protection",
        "WG-173",
        cost=3,
        defense=2,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Head (1)", "Plate"),
        powers=[has(WEAPON & YOURS, stats(1)), has(ARMOR & YOURS & OTHER, stats(defense=1))],
    ),
    armor(
        "Hood of the Exodus",
        "WG-174",
        cost=3,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Head (1)", "Leather"),
        powers=[
            when(
                deals_damage(ALLY & YOURS & with_keyword("Assault"), HERO & OPPOSING, COMBAT_DAMAGE),
                by(controller_of(THAT), discard(1)),
            )
        ],
    ),
    armor(
        "Leggings of the Honored",
        "WG-175",
        cost=2,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Legs (1)", "Leather"),
        powers=[has(THIS, stats(defense=4), while_=entered_graveyard(ALLY))],
    ),
    armor(
        "Protective Barricade of the Light",
        "WG-176",
        cost=4,
        defense=4,
        classes=PALADIN | SHAMAN,
        tags=("Off-Hand (1)", "Shield"),
        powers=[for_hero("Paladin", stats(defense=2)), costs_less(either(0, 2, is_(YOUR_HERO, with_trait("Shaman"))))],
    ),
    armor(
        "Sun-Emblazoned Chestplate",
        "WG-177",
        cost=5,
        defense=3,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Chest (1)", "Plate"),
        powers=[
            when(
                provided(prevents_damage(), is_(ITS_SOURCE, ATTACKING)),
                deal(THAT_MUCH, HOLY, ITS_SOURCE, unpreventable=True),
            )
        ],
    ),
    armor(
        "Sympathy",
        "WG-178",
        cost=3,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Chest (1)", "Cloth"),
        powers=[has(ALLY & YOURS, if_would_take(redirect_it(YOUR_HERO, only=1)))],
    ),
    armor(
        "Upstanding Spaulders",
        "WG-179",
        cost=3,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Shoulder (1)", "Mail"),
        powers=[
            as_(
                turn_begins(PLAYER),
                by(
                    THAT,
                    first(choose(RESOURCE & YOURS & EXHAUSTED, 3)),
                    misses_next_ready_step(those(RESOURCE & YOURS & other_than(CHOSEN))),
                ),
            )
        ],
    ),
]
