"""Icecrown: armor."""

from wowtcg.powers import *

CARDS = [
    armor(
        "Bitter Cold Armguards",
        "ICE-170",
        cost=2,
        defense=3,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Wrist (1)", "Plate"),
        powers=[when(start_of_turn(), deal(1, FROST, target(CHARACTER & YOURS)))],
    ),
    armor(
        "Frost-bound Chain Bracers",
        "ICE-171",
        cost=2,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Wrist (1)", "Mail"),
        powers=[
            when(strikes_with(WEAPON & YOURS), may(deal(1, FROST, target(CHARACTER)))),
            death_rattle(this_turn(WEAPON & YOURS, strikes_for_less(2))),
        ],
    ),
    armor(
        "Gloves of the Frozen Glade",
        "ICE-172",
        cost=3,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Hands (1)", "Leather"),
        powers=[
            power(3, ACTIVATE, effect=ready(both(YOUR_HERO, WEAPON & YOURS & tagged("Melee")))),
            death_rattle(this_turn(YOUR_HERO, STEALTH)),
        ],
    ),
    armor(
        "Hero's Surrender",
        "ICE-173",
        cost=4,
        defense=4,
        classes=PALADIN | SHAMAN | WARRIOR,
        tags=("Off-Hand (1)", "Shield"),
        powers=[has(HERO & OPPOSING, LOSES_POWERS), has(YOUR_HERO, may_protect_against(HERO & OPPOSING))],
    ),
    armor(
        "Iceshear Mantle",
        "ICE-174",
        cost=2,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Shoulder (1)", "Cloth"),
        powers=[power(ACTIVATE, effect=this_turn(target(of_damage_type(FROST)), assault(2)))],
    ),
    armor(
        "Icy Scale Chestguard",
        "ICE-175",
        cost=4,
        defense=3,
        classes=HUNTER | SHAMAN,
        tags=("Chest (1)", "Mail"),
        powers=[has(CHARACTER & FRIENDLY, deals_more(1, damage(FROST)))],
    ),
    armor(
        "Legplates of the Endless Void",
        "ICE-176",
        cost=4,
        defense=3,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Legs (1)", "Plate"),
        powers=[
            power(ACTIVATE, put_damage(3, YOUR_HERO), effect=draw(1)),
            death_rattle(put_damage(3, YOUR_HERO), draw(1)),
        ],
    ),
    armor(
        "Shawl of Haunted Memories",
        "ICE-177",
        cost=2,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Back (1)", "Cloth"),
        powers=[
            power(
                1,
                ACTIVATE,
                destroy(THIS),
                effect=destroy(
                    target((ABILITY | ALLY | EQUIPMENT) & where(there_is(IN_GRAVEYARD & of(IT) & same_name_as(IT))))
                ),
            ),
            death_rattle(by(target(OPPONENT), to_graveyard(top(3)))),
        ],
    ),
    armor(
        "Winter's Icy Embrace",
        "ICE-178",
        cost=1,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Chest (1)", "Leather"),
        powers=[has(CHARACTER & OPPOSING, loses_keywords("Resistance"))],
    ),
]
