"""Servants of the Betrayer: items."""

from wowtcg.powers import *

CARDS = [
    item(
        "Choker of Vile Intent",
        "SOB-229",
        cost=3,
        classes=DRUID | HUNTER | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Neck (1)",),
        powers=[
            when(
                start_of_turn(),
                may(
                    destroy(choose((ABILITY | ALLY | EQUIPMENT) & YOURS)),
                    then=[keep(DESTROYED), by(OPPONENT, destroy(choose(same_type_as(KEPT) & YOURS)))],
                ),
            )
        ],
    ),
    item(
        "Hourglass of the Unraveller",
        "SOB-230",
        cost=3,
        classes=HUNTER | PALADIN | ROGUE | WARRIOR,
        tags=("Trinket (2)",),
        powers=[has(YOU, pays_less_to_play(1, EQUIPMENT, 1))],
    ),
    item(
        "Quagmirran's Eye",
        "SOB-231",
        cost=3,
        classes=DRUID | MAGE | PALADIN | PRIEST | SHAMAN | WARLOCK,
        tags=("Trinket (2)",),
        powers=[has(YOU, pays_less_to_play(1, ABILITY, 1))],
    ),
    item(
        "Ring of the Shadow Deeps",
        "SOB-232",
        cost=1,
        classes=DRUID | HUNTER | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Ring (2)",),
        powers=[
            power(
                ACTIVATE,
                destroy(choose(ALLY & YOURS)),
                effect=this_turn(YOUR_HERO, stats(2), while_=is_(YOUR_HERO, ATTACKING)),
            )
        ],
    ),
    item(
        "Ring of the Silver Hand",
        "SOB-233",
        cost=3,
        classes=DRUID | PALADIN | SHAMAN,
        tags=("Ring (2)",),
        powers=[
            power(
                ACTIVATE, effect=this_combat(target(ALLY & ATTACKING), prevent_dealt(kind=COMBAT_DAMAGE, to=YOUR_HERO))
            )
        ],
    ),
]
