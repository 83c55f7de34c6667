"""Icecrown: abilities."""

from wowtcg.cards.sets.shared_scourgewar import follower
from wowtcg.powers import *

CARDS = [
    ability(
        "Bloody Slaughter",
        "ICE-88",
        cost=1,
        classes=DRUID | ROGUE,
        tags=("Combo",),
        talents=("Feral", "Assassination"),
        effect=deal(x_is(cost_of(choose(follower("Druid", "Rogue")))), MELEE, target(CHARACTER & EXHAUSTED)),
    ),
    ability(
        "Boundless Concentration",
        "ICE-89",
        cost=1,
        classes=HUNTER | MAGE,
        talents=("Beast Mastery", "Arcane"),
        effect=ready(choose(RESOURCE & YOURS, up_to=x_is(cost_of(target(follower("Hunter", "Mage")))))),
    ),
    ability(
        "Embolism",
        "ICE-90",
        cost=4,
        classes=PRIEST | ROGUE,
        talents=("Shadow", "Subtlety"),
        effect=[first(choose(follower("Priest", "Rogue"))), by(target(PLAYER), discard(x_is(cost_of(CHOSEN))))],
    ),
    ability(
        "Fortify",
        "ICE-91",
        cost=1,
        instant=True,
        classes=PALADIN | WARRIOR,
        talents=("Protection",),
        effect=[
            targeting(target(follower("Paladin", "Warrior"))),
            this_turn(YOUR_HERO, PROTECTOR),
            this_turn(HERO & YOURS & PROTECTING, stats(x_is(cost_of(TARGET)))),
        ],
    ),
    ability(
        "Frost Surge",
        "ICE-92",
        cost=2,
        instant=True,
        classes=MAGE | SHAMAN,
        talents=("Frost", "Elemental"),
        effect=[
            deal(x_is(cost_of(choose(follower("Mage", "Shaman")))), FROST, target(CHARACTER)),
            this_turn(DAMAGED_THIS_WAY, CANT_ATTACK, CANT_EXHAUST),
        ],
    ),
    ability(
        "Inner Rage",
        "ICE-93",
        cost=2,
        classes=DRUID | WARRIOR,
        talents=("Feral", "Fury"),
        effect=[
            targeting(target(follower("Druid", "Warrior"))),
            keep(cost_of(TARGET)),
            this_turn(YOUR_HERO, assault(x_is(KEPT_NUMBER))),
        ],
    ),
    ability(
        "Necessary Sacrifice",
        "ICE-94",
        cost=1,
        instant=True,
        classes=PALADIN | WARLOCK,
        talents=("Protection", "Demonology"),
        effect=destroy(
            target(
                ALLY
                & tagged("Demon", "Ghoul", "Scourge")
                & with_cost(at_most(x_is(highest(Stat.COST, follower("Paladin", "Warlock")))))
            )
        ),
    ),
    ability(
        "Primal Taming",
        "ICE-95",
        cost=1,
        classes=HUNTER | SHAMAN,
        talents=("Survival", "Restoration"),
        effect=attach(target(ALLY | WEAPON)),
        ongoing=[has(HOST, stats(minus(0, x_is(highest(Stat.COST, ALLY & YOURS & tagged("Hunter", "Shaman"))))))],
    ),
    ability(
        "Torment of Shadows",
        "ICE-96",
        cost=2,
        classes=PRIEST | WARLOCK,
        talents=("Shadow", "Affliction"),
        effect=attach(target(CHARACTER)),
        ongoing=[when(start_of_turn(), deal(x_is(cost_of(choose(follower("Priest", "Warlock")))), SHADOW, HOST))],
    ),
    ability(
        "Paint Bomb",
        "ICE-97",
        cost=1,
        effect=attach(target(ALLY)),
        ongoing=[as_(enters_play(), choose_class(), remember()), has(ALLY & of(HOST), ONLY_THE_CHOSEN_CLASS)],
    ),
]
