"""Drums of War Crafted."""

from wowtcg.powers import *

CARDS = [
    armor(
        "Bulwark of the Ancient Kings",
        "CRDW-1",
        cost=4,
        defense=5,
        classes=PALADIN | WARRIOR,
        tags=("Chest (1)", "Plate"),
        requires=("Blacksmithing",),
        powers=[
            has(YOUR_HERO, stats(health=5)),
            power(destroy(THIS), effect=lasting(YOUR_HERO, stats(health=25), until=YOUR_NEXT_TURN_ENDS)),
        ],
    ),
    armor(
        "Tankatronic Goggles",
        "CRDW-2",
        cost=2,
        defense=2,
        classes=PALADIN | WARRIOR,
        tags=("Head (1)", "Plate"),
        requires=("Engineering",),
        powers=[
            when(enters_play(), look_at(IN_HAND & of(target(PLAYER)))),
            has(YOUR_HERO, PROTECTOR),
            has(ALLY & OPPOSING, loses_keywords("Elusive", "Stealth", "Untargetable")),
        ],
    ),
    item(
        "Goblin Rocket Launcher",
        "CRDW-3",
        cost=4,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Trinket (2)",),
        requires=("Engineering",),
        powers=[power(ACTIVATE, effect=[remove_from_game(top(1)), deal(cost_of(REMOVED), RANGED, target(ALLY))])],
    ),
]
