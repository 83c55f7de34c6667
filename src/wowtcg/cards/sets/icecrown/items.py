"""Icecrown: items."""

from wowtcg.powers import *

CARDS = [
    item(
        "Flare of the Heavens",
        "ICE-179",
        cost=2,
        classes=HUNTER | MAGE,
        tags=("Trinket (2)",),
        powers=[
            for_hero(
                "Hunter",
                when(start_of_turn(), may(look_at(top(1, choose(OPPONENT))), then=may(to_graveyard(REVEALED)))),
            ),
            for_hero("Mage", when(start_of_turn(), may(look_at(top(1)), then=may(to_graveyard(REVEALED))))),
        ],
    ),
    item(
        "Frostbridge Orb",
        "ICE-180",
        cost=0,
        classes=DRUID | MAGE,
        tags=("Off-Hand (1)",),
        powers=[
            has(CARD & YOURS & with_keyword("Mend"), mend(1), while_=is_(YOUR_HERO, with_trait("Druid"))),
            has(CARD & YOURS & with_keyword("Assault"), assault(1), while_=is_(YOUR_HERO, with_trait("Mage"))),
        ],
    ),
    item(
        "Frostweave Bandage",
        "ICE-181",
        cost=1,
        tags=("Bandage",),
        powers=[
            power(1, destroy(THIS), effect=heal(4, target(CHARACTER))),
            death_rattle(this_turn(target(CHARACTER), resistance(FROST))),
        ],
    ),
    item(
        "Glacial Bag",
        "ICE-182",
        cost=3,
        tags=("Bag (5)",),
        powers=[
            power(exhaust(choose(tagged("Bag") & YOURS)), effect=add_counters("thaw")),
            power(ACTIVATE, remove_counters("thaw", 4), effect=draw(3)),
        ],
    ),
    item(
        "Portal Stone",
        "ICE-183",
        cost=2,
        tags=("Hearthstone (1)",),
        powers=[
            power(1, ACTIVATE, effect=remove_from_game(target(ALLY & YOURS)), only=YOUR_TURN),
            power(
                1, ACTIVATE, effect=put_into_play(choose(ALLY & IN_REMOVED_ZONE & REMOVED_BY_NAMESAKES)), only=YOUR_TURN
            ),
        ],
    ),
    item(
        "Sigil of the Vengeful Heart",
        "ICE-184",
        cost=2,
        classes=DEATH_KNIGHT,
        tags=("Relic (1)",),
        powers=[power(1, ACTIVATE, effect=ready(target(tagged("Ghoul")))), when(plays(WEAPON), ready(THIS))],
    ),
    item(
        "Soul of the Dead",
        "ICE-185",
        cost=2,
        classes=DEATH_KNIGHT | PRIEST,
        tags=("Trinket (2)",),
        powers=[
            has(YOUR_HERO, stats(health=per(1, counters("soul")))),
            has(
                anywhere(ALLY & OPPOSING),
                death_rattle(add_counters("soul", on=GRANTOR)),
                while_=is_(YOUR_HERO, with_trait("Death Knight")),
            ),
            has(
                anywhere(ABILITY & OPPOSING),
                death_rattle(add_counters("soul", on=GRANTOR)),
                while_=is_(YOUR_HERO, with_trait("Priest")),
            ),
        ],
    ),
    item(
        "Super Simian Sphere",
        "ICE-186",
        cost=1,
        classes=HUNTER | WARLOCK,
        tags=("Trinket (2)",),
        powers=[
            has(YOUR_HERO, also_tagged("Pet", 1), while_=is_(YOUR_HERO, with_trait("Hunter"))),
            has(YOUR_HERO, also_tagged("Demon"), while_=is_(YOUR_HERO, with_trait("Warlock"))),
        ],
    ),
    item(
        "Titan-forged Rune of Cruelty",
        "ICE-187",
        cost=3,
        tags=("Trinket (2)",),
        powers=[when(start_of_turn(), deal(count(IN_HAND & of(IT)), MELEE, HERO, by=IT))],
    ),
    item(
        "Totem of Splintering",
        "ICE-188",
        cost=2,
        classes=SHAMAN,
        tags=("Relic (1)",),
        powers=[
            power(
                1,
                ACTIVATE,
                destroy(choose(tagged("Totem") & YOURS)),
                effect=deal(cost_of(DESTROYED), NATURE, target(CHARACTER)),
            ),
            when(plays(tagged("Totem")), ready(THIS)),
        ],
    ),
]
