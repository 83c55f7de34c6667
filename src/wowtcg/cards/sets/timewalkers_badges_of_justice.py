"""Timewalkers Badges of Justice."""

from wowtcg.powers import *

CARDS = [
    armor(
        "Hood of Hidden Flesh",
        "BJTW-1",
        cost=1,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Cloth", "Head (1)"),
        powers=[
            when(
                enters_play(),
                look_at(top(3)),
                remove_from_game(choose(among(REVEALED)), face_down=True),
                to_bottom(THE_REST),
            ),
            power(
                ACTIVATE,
                effect=to_hand(IN_REMOVED_ZONE & REMOVED_BY_THIS),
                only=there_is(RESOURCE & YOURS, at_least(7)),
            ),
        ],
    ),
    armor(
        "Jaw of Repudiation",
        "BJTW-2",
        cost=2,
        defense=1,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Plate", "Head (1)"),
        powers=[power(8, effect=deal(8, MELEE, target(HERO)))],
    ),
    armor(
        "Nocturnal Gaze",
        "BJTW-3",
        cost=4,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Leather", "Head (1)"),
        powers=[has(YOUR_HERO, assault(2), while_=not_(there_is(IN_YOUR_HAND)))],
    ),
    armor(
        "Zeherah's Dragonskull Crown",
        "BJTW-4",
        cost=2,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Mail", "Head (1)"),
        powers=[
            power(2, effect=this_turn(target(ALLY), FEROCITY)),
            power(2, effect=this_turn(target(ALLY), assault(1))),
        ],
    ),
    item(
        "Violet Signet of the Archmage",
        "BJTW-5",
        cost=3,
        classes=DRUID | MAGE | PALADIN | PRIEST | SHAMAN | WARLOCK,
        tags=("Ring (2)",),
        powers=[
            power(2, ACTIVATE, turn_face_down(choose(RESOURCE & YOURS & FACE_UP)), effect=add_counters("charge")),
            power(
                ACTIVATE,
                effect=next_time_this_turn(YOU, pays_less_to_play(per(1, counters("charge")), ABILITY)),
                only=BASIC,
            ),
        ],
    ),
    item(
        "Violet Signet of the Grand Restorer",
        "BJTW-6",
        cost=6,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Ring (2)",),
        powers=[power(ACTIVATE, effect=[to_bottom(target(IN_YOUR_GRAVEYARD)), heal(cost_of(TARGET), YOUR_HERO)])],
    ),
    item(
        "Violet Signet of the Great Protector",
        "BJTW-7",
        cost=3,
        classes=DEATH_KNIGHT | DRUID | PALADIN | WARRIOR,
        tags=("Ring (2)",),
        powers=[
            has(YOUR_HERO, PROTECTOR),
            has(YOUR_HERO, stats(health=12), while_=there_is(ALLY & YOURS, at_least(5))),
        ],
    ),
    item(
        "Violet Signet of the Master Assassin",
        "BJTW-8",
        cost=6,
        classes=DRUID | HUNTER | ROGUE | SHAMAN,
        tags=("Ring (2)",),
        powers=[
            power(
                X,
                ACTIVATE,
                destroy(THIS),
                effect=destroy((ABILITY | ALLY | EQUIPMENT) & with_cost(exactly(X))),
                only=BASIC,
            )
        ],
    ),
]
