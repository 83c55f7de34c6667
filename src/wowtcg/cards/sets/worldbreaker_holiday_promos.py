"""Worldbreaker Holiday Promos."""

from wowtcg.powers import *

declare_tags("Cupid", "Egg Hoarder", "Spring Rabbit")

CARDS = [
    weapon(
        "Red Rider Air Rifle",
        "HPWB-1",
        cost=5,
        atk=1,
        strike_cost=2,
        deals=RANGED,
        tags=("Ranged (1)", "Gun"),
        powers=[
            LONG_RANGE,
            as_(enters_play(), add_counters("eye", 2)),
            stats(per(2, counters("eye"))),
            when(strikes_with(), reveal(top()), if_(is_(REVEALED, with_cost(ODD)), remove_counters("eye"))),
        ],
    ),
    ally(
        "Kwee Q. Peddlefeet",
        "HPWB-2",
        cost=4,
        atk=1,
        health=4,
        deals=RANGED,
        tags=("Goblin", "Cupid"),
        powers=[
            LONG_RANGE,
            when(
                provided(deals_damage(THIS, ALLY, COMBAT_DAMAGE), is_(THIS, ATTACKING)),
                gain_control(THAT, as_long_as=remains(THIS, YOURS)),
            ),
        ],
    ),
    ally(
        "Krazal the Eggregator",
        "HPWB-3",
        cost=2,
        atk=3,
        health=2,
        deals=NATURE,
        tags=("Goblin", "Egg Hoarder"),
        powers=[when(is_revealed(), create(token("Spring Rabbit", atk=1, health=1, deals=NATURE)), from_zone=DECK)],
    ),
    ally(
        "Searing Scorchling",
        "HPWB-4",
        cost=3,
        atk=2,
        health=1,
        deals=FIRE,
        tags=("Fire Elemental",),
        powers=[FEROCITY, when(is_destroyed(), may(deal(2, FIRE, target(HERO))))],
    ),
    ally(
        "Swift Brewfest Ram",
        "HPWB-5",
        cost=2,
        atk=0,
        health=4,
        deals=MELEE,
        tags=("Ram", "Mount (1)"),
        powers=[when(places(QUEST | LOCATION), choose_one(by(PLAYER, draw(1)), by(PLAYER, discard(1)), random=True))],
    ),
    armor(
        "The Horseman's Horrific Helm",
        "HPWB-6",
        cost=4,
        defense=2,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Plate", "Head (1)"),
        powers=[prevents_more(ALL)],
    ),
]
