"""Wrathgate: abilities."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Bestial Rage",
        "WG-93",
        cost=3,
        classes=HUNTER | WARRIOR,
        talents=("Beast Mastery", "Fury"),
        ongoing=[has(YOUR_HERO, assault(per(1, tagged("Hunter", "Warrior") & YOURS)))],
    ),
    ability(
        "Feast of Flame",
        "WG-94",
        cost=2,
        classes=MAGE | WARLOCK,
        talents=("Fire", "Destruction"),
        effect=attach(target(CHARACTER)),
        ongoing=[when(start_of_turn(), deal(per(1, tagged("Mage", "Warlock") & YOURS), FIRE, HOST))],
    ),
    ability(
        "Gift of the Pious",
        "WG-95",
        cost=6,
        classes=DRUID | PALADIN,
        tags=("Blessing",),
        talents=("Restoration", "Protection"),
        ongoing=[
            has(
                ALLY & YOURS,
                stats(per(1, tagged("Druid", "Paladin") & YOURS), per(1, tagged("Druid", "Paladin") & YOURS)),
            )
        ],
    ),
    ability(
        "Hit and Run",
        "WG-96",
        cost=2,
        instant=True,
        classes=ROGUE | SHAMAN,
        tags=("Combo",),
        talents=("Enhancement", "Combat"),
        effect=exhaust(target(CARD & OPPOSING, up_to=x_is(count(tagged("Rogue", "Shaman") & YOURS)))),
    ),
    ability(
        "Holy Barrier",
        "WG-97",
        cost=3,
        classes=PALADIN | PRIEST,
        talents=("Protection", "Discipline"),
        ongoing=[
            power(ACTIVATE, effect=this_turn(target(ALLY), prevent_next(per(1, tagged("Paladin", "Priest") & YOURS))))
        ],
    ),
    ability(
        "Kick Thinking",
        "WG-98",
        cost=1,
        instant=True,
        classes=MAGE | ROGUE,
        talents=("Arcane", "Combat"),
        effect=interrupt(target(ABILITY & ON_CHAIN & with_cost(at_most(count(tagged("Mage", "Rogue") & YOURS))))),
    ),
    ability(
        "Master's Stable",
        "WG-99",
        cost=3,
        classes=HUNTER | WARLOCK,
        talents=("Beast Mastery", "Demonology"),
        ongoing=[
            has(YOU, additional("Pet")),
            has(
                tagged("Pet") & YOURS,
                stats(per(1, tagged("Hunter", "Warlock") & YOURS), per(1, tagged("Hunter", "Warlock") & YOURS)),
            ),
        ],
    ),
    ability(
        "Nurturing Spirit",
        "WG-100",
        cost=1,
        classes=DRUID | PRIEST,
        talents=("Restoration", "Holy"),
        effect=attach(YOUR_HERO),
        ongoing=[has(HOST, mend(per(1, tagged("Druid", "Priest") & YOURS)))],
    ),
    ability(
        "Strength of Battle",
        "WG-101",
        cost=1,
        classes=SHAMAN | WARRIOR,
        talents=("Enhancement", "Fury"),
        effect=[
            keep(count(tagged("Shaman", "Warrior") & YOURS)),
            this_turn(WEAPON & YOURS, assault(x_is(KEPT_NUMBER))),
        ],
    ),
    ability("Landro's Gift", "WG-102", cost=2, unplayable=PRINTINGS),
]
