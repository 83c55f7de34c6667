"""Servants of the Betrayer: armor."""

from wowtcg.powers import *

CARDS = [
    armor(
        "Arcanium Signet Bands",
        "SOB-217",
        cost=2,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Wrist (1)", "Cloth"),
        powers=[power(ACTIVATE, effect=this_turn(target(ALLY), takes_double()))],
    ),
    armor(
        "Armwraps of Disdain",
        "SOB-218",
        cost=1,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Wrist (1)", "Leather"),
        powers=[
            power(
                destroy(choose(ABILITY & YOURS)),
                effect=this_turn(YOUR_HERO, stats(1), while_=is_(YOUR_HERO, ATTACKING)),
            )
        ],
    ),
    # Errata: it works without exhausting.
    armor(
        "Azure-Shield of Coldarra",
        "SOB-219",
        cost=3,
        defense=0,
        classes=PALADIN | SHAMAN | WARRIOR,
        tags=("Off-Hand (1)", "Shield"),
        powers=[has(YOUR_HERO, if_would_take(prevent_it(all_but=3)))],
    ),
    armor(
        "Barbaric Legstraps",
        "SOB-220",
        cost=3,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Legs (1)", "Mail"),
        powers=[
            power(ACTIVATE, effect=deal(2, MELEE, target(CHARACTER)), only=happened(is_destroyed(ALLY & OPPOSING)))
        ],
    ),
    armor(
        "Doomplate Warhelm",
        "SOB-221",
        cost=4,
        defense=3,
        classes=PALADIN | WARRIOR,
        tags=("Head (1)", "Plate"),
        powers=[has(ARMOR & YOURS, stats(defense=3), while_=there_is(EQUIPMENT & YOURS, at_least(5)))],
    ),
    armor(
        "Fanblade Pauldrons",
        "SOB-222",
        cost=2,
        defense=0,
        classes=PALADIN | WARRIOR,
        tags=("Shoulder (1)", "Plate"),
        powers=[power(exhaust(YOUR_HERO), effect=this_turn(THIS, stats(defense=4)))],
    ),
    armor(
        "Helm of Desolation",
        "SOB-223",
        cost=3,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Head (1)", "Mail"),
        powers=[when(strikes_with(WEAPON & YOURS), this_turn(target(ALLY & YOURS), stats(2)))],
    ),
    armor(
        "Legguards of the Shattered Hand",
        "SOB-224",
        cost=6,
        defense=5,
        classes=PALADIN | WARRIOR,
        tags=("Legs (1)", "Plate"),
        powers=[power(ACTIVATE, effect=destroy(target(ALLY & DAMAGED)))],
    ),
    armor(
        "Mana-Etched Crown",
        "SOB-225",
        cost=4,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Head (1)", "Cloth"),
        powers=[
            power(
                ACTIVATE,
                effect=to_resource_row(target(ABILITY & IN_YOUR_GRAVEYARD), exhausted=True),
                only=there_is(IN_YOUR_HAND, at_least(7)),
            )
        ],
    ),
    armor(
        "Mana-Sphere Shoulderguards",
        "SOB-226",
        cost=3,
        defense=1,
        classes=PRIEST | WARLOCK,
        tags=("Shoulder (1)", "Cloth"),
        powers=[when(discards(who=OPPONENT), deal(1, SHADOW, CHARACTER & of(THE_OTHER)))],
    ),
    armor(
        "Wastewalker Helm",
        "SOB-227",
        cost=2,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Head (1)", "Leather"),
        powers=[when(deals_damage(YOUR_HERO, ALLY & EXHAUSTED), destroy(THAT))],
    ),
    armor(
        "Wastewalker Leggings",
        "SOB-228",
        cost=4,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Legs (1)", "Leather"),
        powers=[when(becomes_exhausted(CHARACTER & OPPOSING), deal(1, MELEE, THAT))],
    ),
]
