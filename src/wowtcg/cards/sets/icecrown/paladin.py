"""Icecrown: Paladin cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Blessing of the Templar",
        "ICE-46",
        cost=5,
        classes=PALADIN,
        tags=("Blessing",),
        talents=("Holy",),
        effect=attach(target(HERO)),
        ongoing=[has(HOST, assault(3), mend(3))],
    ),
    ability(
        "Deliberate Heal",
        "ICE-47",
        cost=2,
        classes=PALADIN,
        talents=("Holy",),
        ongoing=[when(start_of_turn(), attempt(destroy(THIS), then=[heal(5, target(CHARACTER)), draw(1)]))],
    ),
    ability(
        "Deliberate Vengeance",
        "ICE-48",
        cost=4,
        classes=PALADIN,
        talents=("Holy",),
        ongoing=[
            when(start_of_turn(), attempt(destroy(THIS), then=deal(2, HOLY, CHARACTER & OPPOSING, unpreventable=True)))
        ],
    ),
    ability(
        "Frost Resistance Aura",
        "ICE-49",
        cost=2,
        instant=True,
        classes=PALADIN,
        tags=("Aura (1)",),
        talents=("Protection",),
        ongoing=[has(ALLY & FRIENDLY & READY, resistance(FROST))],
    ),
    ability(
        "Reckoning",
        "ICE-50",
        cost=2,
        classes=PALADIN,
        tags=("Talent",),
        talents=("Protection",),
        requires=("Protection",),
        ongoing=[
            when(provided(is_dealt_damage(YOUR_HERO, COMBAT_DAMAGE), OPPONENTS_TURN), may(ready(choose(CARD & YOURS))))
        ],
    ),
    ability(
        "Restitution",
        "ICE-51",
        cost=4,
        classes=PALADIN,
        talents=("Holy",),
        effect=[
            put_into_play(
                target(
                    ALLY
                    & (with_keyword("Assault") | with_keyword("Mend") | with_keyword("Protector"))
                    & with_cost(at_most(count(RESOURCE & YOURS)))
                    & IN_YOUR_GRAVEYARD
                )
            ),
            draw(1),
        ],
    ),
    ability(
        "Seal of Purity",
        "ICE-52",
        cost=1,
        classes=PALADIN,
        tags=("Seal (1)",),
        talents=("Holy",),
        ongoing=[
            has(WEAPON & YOURS, assault(1)),
            when(
                deals_damage(YOUR_HERO, kind=damage(combat=True, with_=WEAPON)),
                may(destroy(target(ABILITY & attached_to(CARD & FRIENDLY)))),
            ),
        ],
    ),
]
