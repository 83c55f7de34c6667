"""Onyxia's Lair Treasure."""

from wowtcg.powers import (
    ABILITY,
    ACTIVATE,
    DRUID,
    FEROCITY,
    HERO,
    HUNTER,
    IT,
    MAGE,
    MELEE,
    OPPOSING,
    PALADIN,
    PLAYER,
    PRIEST,
    PROTECTOR,
    ROGUE,
    SHAMAN,
    THIS,
    WARLOCK,
    WARRIOR,
    YOUR_HERO,
    armor,
    create,
    destroy,
    end_of_turn,
    has,
    heal,
    in_combat_with,
    is_,
    item,
    plays,
    power,
    ready,
    stats,
    token,
    weapon,
    when,
    with_class_icon,
)

CARDS = [
    armor(
        "Nemesis Skullcap",
        "OLT-16",
        cost=2,
        defense=0,
        classes=WARLOCK,
        tags=("Head (1)", "Cloth"),
        powers=[
            power(ACTIVATE, effect=heal(1, YOUR_HERO)),
            when(plays(ABILITY & with_class_icon(WARLOCK)), ready(THIS)),
        ],
    ),
    item(
        "Ancient Cornerstone Grimoire",
        "OLT-20",
        cost=4,
        classes=DRUID | MAGE | PRIEST | WARLOCK,
        tags=("Off-Hand (1)",),
        powers=[
            power(
                2,
                ACTIVATE,
                effect=create(
                    token(
                        "Skeleton",
                        atk=1,
                        health=1,
                        powers=[FEROCITY, PROTECTOR, when(end_of_turn(PLAYER), destroy(THIS))],
                    )
                ),
            )
        ],
    ),
    item(
        "Eskhandar's Collar",
        "OLT-22",
        cost=2,
        classes=DRUID | HUNTER | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Neck (1)",),
        powers=[
            has(YOUR_HERO, stats(1), while_=is_(IT, in_combat_with(HERO & OPPOSING))),
            has(HERO & OPPOSING, stats(-1), while_=is_(IT, in_combat_with(YOUR_HERO))),
        ],
    ),
    weapon(
        "Lord Alexander's Battle Axe",
        "OLT-30",
        cost=5,
        atk=3,
        strike_cost=0,
        deals=MELEE,
        classes=HUNTER | PALADIN | WARRIOR,
        tags=("Two-Handed", "Melee (1)", "Axe"),
    ),
]
