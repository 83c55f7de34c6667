"""War of the Ancients: abilities."""

from wowtcg.cards.sets.shared_timewalkers import FOOTMAN, GRUNT, monster
from wowtcg.powers import *

CARDS = [
    ability(
        "Blitz", "WOA-71", cost=2, classes=HUNTER | MAGE | ROGUE | WARLOCK, effect=deal(3, MELEE, target(CHARACTER))
    ),
    ability(
        "Focused Heal",
        "WOA-72",
        cost=2,
        instant=True,
        classes=DRUID | PRIEST | SHAMAN,
        effect=heal(5, target(CHARACTER)),
    ),
    ability(
        "Legacy of Stormrage",
        "WOA-73",
        cost=7,
        classes=DRUID | MAGE,
        ongoing=[
            when(enters_play(ALLY & YOURS), may(create(token("Treant", atk=1, health=1), x_is(cost_of(THAT))))),
            when(plays(ABILITY & ~ONGOING), may(copy_card(THAT))),
        ],
    ),
    ability(
        "Legacy of the Legion",
        "WOA-74",
        cost=6,
        classes=HUNTER | WARRIOR,
        effect=[
            create(monster("Pit Lord", "Demon", atk=5, health=5, powers=[PROTECTOR])),
            create(monster("Felhound", "Demon", atk=5, health=5, powers=[FEROCITY])),
        ],
    ),
    ability(
        "Vigilant Guard",
        "WOA-75",
        cost=1,
        instant=True,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        effect=[this_turn(target(ALLY & OPPOSING), MUST_ATTACK, attacks_only(YOUR_HERO)), draw(1)],
    ),
    ability("Glory to the Alliance!", "WOA-76", cost=2, faction=ALLIANCE, effect=create(FOOTMAN, 2)),
    ability("Blood and Thunder!", "WOA-77", cost=4, faction=HORDE, effect=create(GRUNT, 2)),
    ability(
        "Elune's Blessing",
        "WOA-79",
        cost=5,
        tags=("Attachment",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(3, 3))],
    ),
    ability("Strike", "WOA-81", cost=1, effect=deal(1, MELEE, target(CHARACTER))),
]
