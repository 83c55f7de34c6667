"""Fields of Honor: armor."""

from wowtcg.powers import *

CARDS = [
    armor(
        "Berserker Bracers",
        "FOH-153",
        cost=4,
        defense=4,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Wrist (1)", "Plate"),
        powers=[when(is_dealt_damage(YOUR_HERO), ready(THIS))],
    ),
    armor(
        "Bonefist Gauntlets",
        "FOH-154",
        cost=2,
        defense=2,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Hands (1)", "Plate"),
        powers=[power(ACTIVATE, effect=next_time_this_turn(WEAPON & YOURS, strikes_for_less(2)))],
    ),
    armor(
        "Bulwark of the Amani Empire",
        "FOH-155",
        cost=4,
        defense=3,
        classes=PALADIN | SHAMAN | WARRIOR,
        tags=("Off-Hand (1)", "Shield"),
        powers=[has(ALLY & YOURS, may_use_armor(THIS))],
    ),
    armor(
        "Don Alejandro's Money Belt",
        "FOH-156",
        cost=3,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Waist (1)", "Leather"),
        powers=[
            power(
                ACTIVATE,
                effect=may(reveal(choose(EQUIPMENT & IN_YOUR_HAND)), then=to_resource_row(REVEALED, exhausted=True)),
            )
        ],
    ),
    armor(
        "Dryad's Wrist Bindings",
        "FOH-157",
        cost=2,
        defense=1,
        classes=DRUID | MAGE | PRIEST | WARLOCK,
        tags=("Wrist (1)", "Cloth"),
        powers=[power(ACTIVATE, destroy(choose(RESOURCE & YOURS)), effect=draw(1))],
    ),
    armor(
        "Gladiator's Sanctuary",
        "FOH-158",
        cost=8,
        defense=6,
        classes=DRUID,
        tags=("Armor Set", "Chest (1)", "Hands (1)", "Head (1)", "Legs (1)", "Shoulder (1)", "Leather", "Arena"),
        powers=[
            when(places(ANYTHING), may(to_resource_row(top(1)))),
            power(
                ACTIVATE,
                effect=[
                    create(
                        token(
                            "Balance",
                            kind=ABILITY,
                            powers=[
                                has(HOST, CANT_ATTACK, CANT_PROTECT),
                                when(
                                    start_of_turn(),
                                    remove_counters("wind"),
                                    if_(compare(counters("wind"), exactly(0)), destroy(THIS)),
                                ),
                            ],
                        ),
                        attached_to=target(CHARACTER),
                    ),
                    add_counters("wind", 3, CREATED),
                ],
            ),
        ],
    ),
    armor(
        "Grips of Damnation",
        "FOH-159",
        cost=2,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Hands (1)", "Leather"),
        powers=[
            when(start_of_turn(), deal(2, MELEE, HERO)),
            power(2, effect=this_turn(HERO, prevent(kind=damage(with_=THIS))), users=PLAYER),
        ],
    ),
    armor(
        "Marksman's Legguards",
        "FOH-160",
        cost=1,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Legs (1)", "Mail"),
        powers=[power(1, destroy(THIS), effect=this_turn(target(ALLY), LONG_RANGE))],
    ),
    armor(
        "Merciless Gladiator's Raiment",
        "FOH-161",
        cost=8,
        defense=5,
        classes=PRIEST,
        tags=("Armor Set", "Chest (1)", "Hands (1)", "Head (1)", "Legs (1)", "Shoulder (1)", "Cloth", "Arena"),
        powers=[
            has(CHARACTER & YOURS, stats(health=x_is(stat_of(Stat.PRINTED_HEALTH, IT)))),
            power(ACTIVATE, effect=by(target(OPPONENT), to_hand(choose(ALLY & YOURS, 3)))),
        ],
    ),
    armor(
        "Vengeful Gladiator's Earthshaker",
        "FOH-162",
        cost=7,
        defense=7,
        classes=SHAMAN,
        tags=("Armor Set", "Chest (1)", "Hands (1)", "Head (1)", "Legs (1)", "Shoulder (1)", "Mail", "Arena"),
        powers=[
            when(is_dealt_damage(CARD, damage(combat=True, with_=WEAPON & YOURS)), ready(WEAPON & YOURS)),
            power(
                ACTIVATE,
                effect=[deal(2, FROST, target(CHARACTER)), this_turn(DAMAGED_THIS_WAY, CANT_ATTACK, CANT_PROTECT)],
            ),
        ],
    ),
    armor(
        "Veteran's Dreadweave Belt",
        "FOH-163",
        cost=3,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Waist (1)", "Cloth"),
        powers=[has(PLAYER, pays_more_to_play(2))],
    ),
    armor(
        "Windtalker's Wristguards",
        "FOH-164",
        cost=4,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Wrist (1)", "Mail"),
        powers=[
            power(
                ACTIVATE,
                effect=[
                    reveal(top(2)),
                    keep(different(Aspect.TYPES, REVEALED)),
                    to_bottom(REVEALED),
                    if_(compare(KEPT_NUMBER, at_least(2)), deal(2, NATURE, target(CHARACTER))),
                ],
            )
        ],
    ),
]
