"""Azeroth Badges of Justice."""

from wowtcg.powers import *

CARDS = [
    item(
        "Bloodlust Brooch",
        "BJAZ-1",
        cost=6,
        classes=HUNTER | ROGUE | SHAMAN | WARRIOR,
        tags=("Trinket (2)",),
        powers=[
            when(deals_damage(YOUR_HERO, None, COMBAT_DAMAGE), create(token("Fanatic", atk=1, health=1), THAT_MUCH))
        ],
    ),
    # Errata: the damage always comes off.
    item(
        "Essence of the Martyr",
        "BJAZ-2",
        cost=3,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Trinket (2)",),
        powers=[
            when(
                is_destroyed(ALLY & YOURS),
                may(
                    remove_from_game(moved(THAT)),
                    then=[lasting(THIS, copy_of(THAT), KEEPS_THIS_POWER), remove_damage(ALL, THIS)],
                ),
            )
        ],
    ),
    item(
        "Gnomeregan Auto-Blocker 600",
        "BJAZ-3",
        cost=4,
        classes=PALADIN | SHAMAN | WARRIOR,
        tags=("Trinket (2)",),
        powers=[when(end_of_turn(), create(token("Blocker", atk=0, health=1, powers=[PROTECTOR])))],
    ),
    item(
        "Icon of the Silver Crescent",
        "BJAZ-4",
        cost=4,
        classes=DRUID | MAGE | PRIEST | WARLOCK,
        tags=("Trinket (2)",),
        powers=[
            has(
                ALLY & YOURS & ~TOKEN,
                instead_of_destruction(
                    attach(choose(HERO), THAT),
                    lasting(THAT, becomes(ABILITY, when(start_of_turn(), deal(1, FIRE, HOST, by=YOUR_HERO)))),
                ),
            )
        ],
    ),
]
