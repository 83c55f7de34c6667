"""Blood of Gladiators: items."""

from wowtcg.powers import *

CARDS = [
    item(
        "Band of Vile Aggression",
        "BOG-168",
        cost=2,
        classes=DRUID | HUNTER | ROGUE,
        tags=("Ring (2)",),
        powers=[power(5, ACTIVATE, effect=destroy(target(RESOURCE)))],
    ),
    item(
        "The Seal of Danzalar",
        "BOG-169",
        cost=3,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Ring (2)",),
        powers=[when(start_of_turn(), deal(minus(count(IN_YOUR_HAND), count(IN_HAND & of(IT))), SHADOW, target(HERO)))],
    ),
    item(
        "Talisman of the Alliance",
        "BOG-170",
        cost=3,
        faction=ALLIANCE,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Trinket (2)",),
        powers=[power(ACTIVATE, destroy(THIS), effect=destroy(with_least(ABILITY | EQUIPMENT, cost_of(IT))))],
    ),
    item(
        "Talisman of the Horde",
        "BOG-171",
        cost=3,
        faction=HORDE,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Trinket (2)",),
        powers=[power(ACTIVATE, destroy(THIS), effect=destroy(with_most(ABILITY | EQUIPMENT, cost_of(IT))))],
    ),
]
