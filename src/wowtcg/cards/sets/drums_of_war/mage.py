"""Drums of War: Mage cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Conjured Cinnamon Roll",
        "DOW-35",
        cost=2,
        classes=MAGE,
        talents=("Arcane",),
        ongoing=[
            power(1, destroy(THIS), effect=heal(per(1, RESOURCE & YOURS), YOUR_HERO)),
            power(1, effect=by(target(PLAYER), gain_control(THIS))),
        ],
    ),
    ability(
        "Ice Lance",
        "DOW-36",
        cost=2,
        classes=MAGE,
        talents=("Frost",),
        effect=deal(either(2, 6, is_(TARGET, READY)), FROST, target(ALLY)),
    ),
    ability(
        "Mystic Denial",
        "DOW-37",
        cost=5,
        instant=True,
        classes=MAGE,
        talents=("Arcane",),
        effect=interrupt(target(ON_CHAIN)),
        ongoing=[when(plays(who=OPPONENT), attempt(destroy(THIS), then=interrupt(THAT)))],
    ),
    ability(
        "Presence of Mind",
        "DOW-38",
        cost=0,
        instant=True,
        classes=MAGE,
        tags=("Talent",),
        talents=("Arcane",),
        requires=("Arcane",),
        effect=this_turn(IN_YOUR_HAND, IS_INSTANT, ends_when=plays()),
    ),
    ability(
        "Pyroclastic Consumption",
        "DOW-39",
        cost=5,
        classes=MAGE,
        talents=("Fire",),
        effect=attach(target(HERO)),
        ongoing=[
            when(is_dealt_damage(HOST, damage(FIRE, or_icon=True)), add_counters("inferno")),
            when(start_of_turn(), deal(per(1, counters("inferno")), FIRE, HOST)),
        ],
    ),
    ability(
        "Spell Suppression",
        "DOW-40",
        cost=1,
        classes=MAGE,
        talents=("Arcane",),
        effect=attach(target(ABILITY | ALLY | EQUIPMENT | RESOURCE)),
        ongoing=[has(HOST, LOSES_POWERS)],
    ),
    ability(
        "Temporary Dissipation",
        "DOW-41",
        cost=2,
        classes=MAGE,
        talents=("Arcane",),
        effect=[remove_from_game(ALLY & YOURS), next_time(when(end_of_next_turn(), put_into_play(REMOVED)))],
    ),
    ability(
        "Transfigure",
        "DOW-42",
        cost=4,
        classes=MAGE,
        talents=("Arcane",),
        ongoing=[power(ACTIVATE, effect=this_turn(target(WEAPON), stats_become(stat_of(Stat.STRIKE_COST, IT))))],
    ),
]
