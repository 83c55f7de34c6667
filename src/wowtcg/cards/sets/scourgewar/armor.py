"""Scourgewar: armor."""

from wowtcg.powers import *

CARDS = [
    armor(
        "Bloodbane's Fall",
        "SW-216",
        cost=3,
        defense=1,
        classes=ALL_CLASSES,
        tags=("Back (1)", "Cloth"),
        powers=[has(YOUR_HERO, assault(1))],
    ),
    armor(
        "Boots of the Whirling Mist",
        "SW-217",
        cost=2,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Feet (1)", "Leather"),
        powers=[
            for_hero("Druid", power(ACTIVATE, effect=remove_from_combat(YOUR_HERO))),
            for_hero("Rogue", power(ACTIVATE, effect=interrupt(target(ABILITY & ON_CHAIN & aimed_at(YOUR_HERO))))),
        ],
    ),
    armor(
        "Breastplate of Undeath",
        "SW-218",
        cost=2,
        defense=0,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Chest (1)", "Plate"),
        powers=[
            as_(enters_play(), add_counters("+1 DEF", 5)),
            when(
                start_of_turn(), remove_counters("+1 DEF"), if_(compare(counters("+1 DEF"), exactly(0)), destroy(THIS))
            ),
        ],
    ),
    armor(
        "The Darkspeaker's Footpads",
        "SW-219",
        cost=2,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Feet (1)", "Cloth"),
        powers=[power(ACTIVATE, effect=ready(choose(RESOURCE & YOURS)))],
    ),
    armor(
        "Greaves of Ancient Evil",
        "SW-220",
        cost=3,
        defense=3,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Feet (1)", "Plate"),
        powers=[
            for_hero("Death Knight", when(prevents_damage(), ready(choose(WEAPON & YOURS)))),
            for_hero("Paladin", when(prevents_damage(), ready(choose(ARMOR & YOURS & OTHER)))),
            for_hero("Warrior", when(prevents_damage(), ready(YOUR_HERO))),
        ],
    ),
    armor(
        "Incursion Vestments",
        "SW-221",
        cost=2,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Chest (1)", "Cloth"),
        powers=[
            for_hero("Mage", power(1, ACTIVATE, effect=draw(1), only=happened(is_destroyed(ALLY & OPPOSING)))),
            for_hero(
                "Priest",
                power(1, ACTIVATE, effect=heal(5, target(CHARACTER)), only=happened(is_destroyed(ALLY & OPPOSING))),
            ),
            for_hero(
                "Warlock",
                power(
                    1, ACTIVATE, effect=by(target(OPPONENT), discard(1)), only=happened(is_destroyed(ALLY & OPPOSING))
                ),
            ),
        ],
    ),
    armor(
        "King Dred's Helm",
        "SW-222",
        cost=4,
        defense=3,
        classes=HUNTER | SHAMAN,
        tags=("Head (1)", "Mail"),
        powers=[
            for_hero("Hunter", when(is_turned(HERO & YOURS & FACE_DOWN), deal(2, RANGED, target(CHARACTER, up_to=3)))),
            for_hero(
                "Shaman",
                when(
                    is_turned(HERO & YOURS & FACE_DOWN), deal(respectively(3, 2, 1), NATURE, target(CHARACTER, up_to=3))
                ),
            ),
        ],
    ),
    armor(
        "Riot Shield",
        "SW-223",
        cost=3,
        defense=1,
        classes=PALADIN | WARRIOR,
        tags=("Off-Hand (1)", "Shield"),
        powers=[when(is_dealt_damage(YOUR_HERO, COMBAT_DAMAGE), may(add_counters("+1 DEF")))],
    ),
    armor(
        "Shoulderpads of Fleshwerks",
        "SW-224",
        cost=6,
        defense=2,
        classes=DRUID | ROGUE,
        tags=("Shoulder (1)", "Leather"),
        powers=[when(enters_play(), may(destroy(target(ALLY & (with_keyword("Mend") | with_keyword("Protector"))))))],
    ),
    armor(
        "Spaulders of Lost Secrets",
        "SW-225",
        cost=3,
        defense=2,
        classes=HUNTER | SHAMAN,
        tags=("Shoulder (1)", "Mail"),
        powers=[when(enters_play(), may(to_hand(bottom())))],
    ),
    armor(
        "Vengeance Wrap",
        "SW-226",
        cost=3,
        defense=1,
        classes=DEATH_KNIGHT | DRUID | HUNTER | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Back (1)", "Cloth"),
        powers=[
            when(enters_play(), may(remove_from_game(choose(ALLY & IN_GRAVEYARD)), then=remember(REMOVED))),
            power(
                ACTIVATE,
                effect=deal(
                    1,
                    MELEE,
                    target(CHARACTER & (same_class_as(remembered(REMOVED)) | same_race_as(remembered(REMOVED)))),
                ),
            ),
        ],
    ),
]
