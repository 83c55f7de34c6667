"""Scourgewar: Paladin cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Blessing of Liberty",
        "SW-59",
        cost=3,
        instant=True,
        classes=PALADIN,
        tags=("Blessing",),
        talents=("Protection",),
        effect=attach(target(FRIENDLY & ~HERO)),
        ongoing=[has(HOST, UNTARGETABLE), death_rattle(this_turn(target(FRIENDLY & ~HERO), UNTARGETABLE))],
    ),
    ability(
        "Boon of Light",
        "SW-60",
        cost=5,
        classes=PALADIN,
        talents=("Holy",),
        effect=[heal(12, target(CHARACTER)), draw(1)],
    ),
    ability(
        "Divine Storm",
        "SW-61",
        cost=1,
        instant=True,
        classes=PALADIN,
        tags=("Talent",),
        talents=("Retribution",),
        requires=("Retribution",),
        effect=deal(
            x_is(atk_of(choose(WEAPON & YOURS))),
            HOLY,
            CHARACTER & OPPOSING & that(deals_damage(IT)),
            unpreventable=True,
        ),
    ),
    ability(
        "Hammer of the Divine",
        "SW-62",
        cost=3,
        classes=PALADIN,
        talents=("Protection",),
        effect=[exhaust(CHARACTER & OPPOSING), misses_next_ready_step(those(CHARACTER & OPPOSING)), draw(1)],
    ),
    ability(
        "Seal of Divinity",
        "SW-63",
        cost=2,
        classes=PALADIN,
        tags=("Seal (1)",),
        talents=("Protection",),
        ongoing=[
            when(
                deals_damage(YOUR_HERO, kind=damage(combat=True, with_=WEAPON)),
                this_turn(target(ALLY & FRIENDLY), prevent()),
            )
        ],
    ),
    ability(
        "Shadow Resistance Aura",
        "SW-64",
        cost=2,
        instant=True,
        classes=PALADIN,
        tags=("Aura (1)",),
        talents=("Protection",),
        ongoing=[has(ALLY & FRIENDLY & READY, resistance(SHADOW))],
    ),
    ability(
        "Stifling Decree",
        "SW-65",
        cost=2,
        classes=PALADIN,
        talents=("Protection",),
        effect=attach(target(ABILITY | WEAPON)),
        ongoing=[has(CARD, prevent(kind=damage(with_=HOST)))],
    ),
    ability(
        "Vengeance of the Light",
        "SW-66",
        cost=1,
        classes=PALADIN,
        talents=("Holy",),
        effect=destroy(target(ALLY & tagged("Death Knight", "Ghoul", "Undead"))),
    ),
    ability(
        "Vindictive Strike",
        "SW-67",
        cost=2,
        instant=True,
        classes=PALADIN,
        talents=("Retribution",),
        effect=deal(either(2, 6, is_(TARGET, that(deals_damage(IT)))), HOLY, target(ALLY), unpreventable=True),
    ),
]
