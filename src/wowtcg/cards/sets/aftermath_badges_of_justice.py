"""Aftermath Badges of Justice."""

from wowtcg.powers import *

declare_tags("Swarm")


CARDS = [
    armor(
        "Melodious Slippers",
        "BJAF-1",
        cost=2,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Cloth", "Feet (1)"),
        powers=[when(end_of_turn(PLAYER), draw(1), if_=happened(plays(ABILITY), at_least(2)))],
    ),
    armor(
        "Moccasins of Verdurous Glooms",
        "BJAF-2",
        cost=2,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Mail", "Feet (1)"),
        powers=[when(becomes_exhausted(ALLY & YOURS), may(pay(1), then=this_turn(YOUR_HERO, assault(1))))],
    ),
    armor(
        "Rock Furrow Boots",
        "BJAF-3",
        cost=3,
        defense=3,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Plate", "Feet (1)"),
        powers=[when(prevents_damage(ARMOR & YOURS), may(add_counters("+1 ATK", 1, target(WEAPON))))],
    ),
    armor(
        "Treads of Fleeting Joy",
        "BJAF-4",
        cost=2,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Leather", "Feet (1)"),
        powers=[has(YOUR_HERO, deals_more(5, damage(combat=True, size=at_least(5))), while_=is_(YOUR_HERO, ATTACKING))],
    ),
    armor(
        "Floating Web",
        "BJAF-5",
        cost=5,
        defense=1,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Cloth", "Back (1)"),
        powers=[when([enters_play(), leaves_play()], add_counters("+1 DEF", 1, ARMOR & YOURS))],
    ),
    armor(
        "Haunt of Flies",
        "BJAF-6",
        cost=1,
        defense=1,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Cloth", "Back (1)"),
        powers=[
            when(provided(prevents_damage(), OPPONENTS_TURN), add_counters("fly")),
            power(
                remove_counters("fly", 3),
                effect=create(token("Swarm", atk=2, health=1, deals=NATURE, powers=[FEROCITY, STEALTH])),
            ),
        ],
    ),
    armor(
        "Heavenly Breeze",
        "BJAF-7",
        cost=2,
        defense=1,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Cloth", "Back (1)"),
        powers=[
            when(start_of_turn(), add_counters("breeze")),
            power(2, ACTIVATE, remove_counters("breeze", X), effect=heal(X, YOUR_HERO)),
        ],
    ),
    armor(
        "Viewless Wings",
        "BJAF-8",
        cost=5,
        defense=1,
        classes=DRUID | HUNTER | ROGUE | SHAMAN,
        tags=("Cloth", "Back (1)"),
        powers=[has(ALLY & YOURS, assault(per(1, ALLY & YOURS)))],
    ),
    item(
        "Crystalline Brimstone Ring",
        "BJAF-9",
        cost=5,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Ring (2)",),
        powers=[
            ETERNAL,
            has(
                YOUR_HERO,
                instead_of_destruction(
                    attempt(
                        destroy(THIS),
                        then=[
                            remove_damage(ALL, YOUR_HERO),
                            put_damage(
                                minus(stat_of(Stat.PRINTED_HEALTH, YOUR_HERO), count(RESOURCE & YOURS)), YOUR_HERO
                            ),
                        ],
                    ),
                    optional=True,
                ),
            ),
        ],
    ),
    item(
        "Deflecting Brimstone Band",
        "BJAF-10",
        cost=6,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Ring (2)",),
        powers=[
            has(YOUR_HERO, prevent(1, from_=CHARACTER & OPPOSING)),
            as_(prevents_damage(), add_counters("stone")),
            has(YOUR_HERO, assault(per(1, counters("stone", GRANTOR)))),
        ],
    ),
    item(
        "Soothing Brimstone Circle",
        "BJAF-11",
        cost=4,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Ring (2)",),
        powers=[
            power(
                ACTIVATE,
                exhaust(choose(ALLY & YOURS)),
                effect=[
                    targeting(target(QUEST)),
                    this_turn(YOU, pays_less_to_complete(x_is(cost_of(EXHAUSTED_THIS_WAY)), TARGET)),
                ],
            )
        ],
    ),
    item(
        "Splintered Brimstone Seal",
        "BJAF-12",
        cost=6,
        classes=DRUID | HUNTER | SHAMAN,
        tags=("Ring (2)",),
        powers=[
            power(
                4,
                ACTIVATE,
                effect=[
                    play_now(target(ABILITY & ~ONGOING & IN_YOUR_GRAVEYARD)),
                    next_time_this_turn(moved(TARGET), diverted(REMOVED_ZONE, EVERYWHERE)),
                ],
            )
        ],
    ),
]
