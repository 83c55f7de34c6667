"""Drums of War: armor."""

from wowtcg.powers import *

CARDS = [
    armor(
        "Amani Mask of Death",
        "DOW-203",
        cost=2,
        defense=1,
        classes=PALADIN | WARRIOR,
        tags=("Head (1)", "Plate"),
        powers=[
            when(
                end_of_turn(PLAYER),
                destroy((ABILITY | ALLY | EQUIPMENT) & where(there_is(same_name_as(IT) & other_than(IT)))),
            )
        ],
    ),
    armor(
        "Blue Suede Shoes",
        "DOW-204",
        cost=2,
        instant=True,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Feet (1)", "Cloth"),
        powers=[when(enters_play(), this_turn(target(YOURS), UNTARGETABLE))],
    ),
    armor(
        "Boots of the Resilient",
        "DOW-205",
        cost=3,
        defense=6,
        classes=PALADIN | WARRIOR,
        tags=("Feet (1)", "Plate"),
        powers=[when(is_dealt_damage(YOUR_HERO), exhaust(THIS))],
    ),
    armor(
        "Cloak of Subjugated Power",
        "DOW-206",
        cost=3,
        defense=0,
        classes=DRUID | MAGE | PALADIN | PRIEST | SHAMAN | WARLOCK,
        tags=("Back (1)", "Cloth"),
        powers=[
            power(
                1,
                ACTIVATE,
                destroy(choose(ALLY & YOURS & with_cost(exactly(X)))),
                effect=gain_control(target(ALLY & with_cost(less_than(X)))),
                only=YOUR_TURN,
            )
        ],
    ),
    armor(
        "Forest Stalker's Bracers",
        "DOW-207",
        cost=3,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Wrist (1)", "Leather"),
        powers=[power(1, effect=this_turn(target(CHARACTER), STEALTH))],
    ),
    armor(
        "Girdle of the Blasted Reaches",
        "DOW-208",
        cost=2,
        defense=2,
        classes=HUNTER | SHAMAN,
        tags=("Waist (1)", "Mail"),
        powers=[when(enters_play(), look_at(top(1)), may(to_bottom(REVEALED)))],
    ),
    armor(
        "Gladiator's Regalia",
        "DOW-209",
        cost=8,
        defense=5,
        classes=MAGE,
        tags=("Armor Set", "Chest (1)", "Hands (1)", "Head (1)", "Legs (1)", "Shoulder (1)", "Cloth", "Arena"),
        powers=[has(ALLY & OPPOSING, LOSES_POWERS), power(ACTIVATE, effect=deal(2, FIRE, target(CHARACTER)))],
    ),
    armor(
        "Masquerade Gown",
        "DOW-210",
        cost=6,
        defense=0,
        classes=DRUID | PRIEST,
        tags=("Chest (1)", "Cloth"),
        powers=[
            power(
                ACTIVATE,
                effect=[
                    targeting(target(ALLY & YOURS)),
                    this_turn(TARGET, copy_of(target(ALLY & YOURS & other_than(TARGET), slot=2))),
                ],
            )
        ],
    ),
    armor(
        "Merciless Gladiator's Battlegear",
        "DOW-211",
        cost=8,
        defense=8,
        classes=WARRIOR,
        tags=("Armor Set", "Chest (1)", "Hands (1)", "Head (1)", "Legs (1)", "Shoulder (1)", "Plate", "Arena"),
        powers=[
            has(YOUR_HERO, deals_double(damage(with_=WEAPON))),
            power(ACTIVATE, effect=[exhaust(target(CHARACTER)), deal(1, MELEE, TARGET)]),
        ],
    ),
    armor(
        "Mok'Nathal Wildercloak",
        "DOW-212",
        cost=2,
        defense=0,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Back (1)", "Cloth"),
        powers=[when(is_destroyed(ALLY & OPPOSING), add_counters("+1 DEF"))],
    ),
    armor(
        "Nyn'jah's Tabi Boots",
        "DOW-213",
        cost=6,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Feet (1)", "Leather"),
        powers=[
            has(anywhere(CARD), cant_be_used_by(PLAYER & other_than(YOU)), while_=YOUR_TURN),
            has(YOU, may_use_powers_of(CARD), while_=YOUR_TURN),
        ],
    ),
    armor(
        "Scaled Breastplate of Carnage",
        "DOW-214",
        cost=3,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Chest (1)", "Mail"),
        powers=[
            when(provided(deals_damage(ALLY, ALLY), not_(is_(THAT, among(THE_OTHER)))), destroy(both(THAT, THE_OTHER)))
        ],
    ),
    armor(
        "Vengeful Gladiator's Vestments",
        "DOW-215",
        cost=7,
        defense=6,
        classes=ROGUE,
        tags=("Armor Set", "Chest (1)", "Hands (1)", "Head (1)", "Legs (1)", "Shoulder (1)", "Leather", "Arena"),
        powers=[
            when(plays(with_keyword("Finishing Move")), may(interrupt(target(ON_CHAIN)))),
            power(ACTIVATE, effect=to_resource_row(top(1))),
        ],
    ),
]
