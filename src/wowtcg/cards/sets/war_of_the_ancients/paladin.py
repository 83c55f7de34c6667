"""War of the Ancients: Paladin cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Blessing of Vigilance",
        "WOA-29",
        cost=2,
        classes=PALADIN,
        tags=("Blessing", "Attachment"),
        talents=("Protection",),
        effect=attach(target(ALLY & YOURS)),
        ongoing=[has(HOST, stats(health=5), PROTECTOR)],
    ),
    ability(
        "Crusader's Might",
        "WOA-30",
        cost=5,
        classes=PALADIN,
        talents=("Retribution",),
        effect=this_turn(YOUR_HERO, stats(defense_of(ARMOR & YOURS))),
    ),
    ability(
        "Divinity",
        "WOA-31",
        cost=3,
        classes=PALADIN,
        talents=("Protection",),
        requires=("Protection",),
        powers=[
            has(
                YOUR_HERO,
                base_stats(health=100),
                while_=there_is(named("Divinity") & IN_YOUR_GRAVEYARD, at_least(4)),
                from_zone=GRAVEYARD,
            )
        ],
        effect=heal(doubled(5, count(named("Divinity") & OTHER & IN_YOUR_GRAVEYARD)), YOUR_HERO),
    ),
    ability(
        "Guardian of the Light",
        "WOA-32",
        cost=1,
        instant=True,
        classes=PALADIN,
        talents=("Protection",),
        powers=[play_only(there_is(CHARACTER & OPPOSING & ATTACKING))],
        effect=create(
            token("Guardian", atk=5, health=5, deals=HOLY, powers=[PROTECTOR, when(end_of_turn(PLAYER), destroy(THIS))])
        ),
    ),
    ability(
        "Hammer of Sanctity",
        "WOA-33",
        cost=1,
        classes=PALADIN,
        talents=("Protection",),
        effect=[exhaust(target(CHARACTER & OPPOSING, up_to=2)), misses_next_ready_step(EXHAUSTED_THIS_WAY)],
    ),
    ability(
        "Holy Ground",
        "WOA-34",
        cost=4,
        classes=PALADIN,
        talents=("Holy",),
        effect=[deal(2, HOLY, ALLY & OPPOSING, unpreventable=True), heal(2, ALLY & FRIENDLY)],
    ),
    ability(
        "Shield of Light",
        "WOA-35",
        cost=1,
        instant=True,
        classes=PALADIN,
        talents=("Protection",),
        effect=this_turn(target(ALLY & DEFENDING), prevent_next(4)),
    ),
]
