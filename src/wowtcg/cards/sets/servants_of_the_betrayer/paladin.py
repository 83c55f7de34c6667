"""Servants of the Betrayer: Paladin cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Aura of Fanaticism",
        "SOB-67",
        cost=2,
        classes=PALADIN,
        tags=("Aura (1)", "Traitor"),
        requires=("Traitor",),
        ongoing=[has(YOUR_HERO, stats(per(1, ALLY & YOURS))), has(ALLY & YOURS, stats(health=-1))],
    ),
    # Errata: the bonus is fixed as it resolves.
    ability(
        "Avenging Wrath",
        "SOB-68",
        cost=4,
        instant=True,
        classes=PALADIN,
        talents=("Retribution",),
        effect=this_turn(YOUR_HERO, stats(x_is(atk_of(YOUR_HERO)))),
    ),
    ability(
        "Blessed Life",
        "SOB-69",
        cost=2,
        classes=PALADIN,
        tags=("Talent",),
        talents=("Holy",),
        requires=("Holy",),
        ongoing=[has(YOUR_HERO, if_would_take(may(to_hand(THIS), then=prevent_it())))],
    ),
    ability(
        "Blessing of the Martyr",
        "SOB-70",
        cost=1,
        instant=True,
        classes=PALADIN,
        tags=("Blessing",),
        talents=("Protection",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(2), while_=is_(IT, ATTACKING)), when(is_destroyed(HOST), to_hand(moved(THAT)))],
    ),
    ability(
        "Crusade",
        "SOB-71",
        cost=3,
        classes=PALADIN,
        tags=("Talent",),
        talents=("Retribution",),
        requires=("Retribution",),
        ongoing=[
            has(YOUR_HERO, stats(2), while_=is_(YOUR_HERO, ATTACKING)),
            when(deals_damage(YOUR_HERO, ALLY & tagged("Demon"), COMBAT_DAMAGE), destroy(THAT)),
        ],
    ),
    ability(
        "Divine Riposte",
        "SOB-72",
        cost=6,
        classes=PALADIN,
        talents=("Protection",),
        ongoing=[
            when(prevents_damage(ANYTHING, CHARACTER & YOURS), deal(THAT_MUCH, HOLY, ITS_SOURCE, unpreventable=True))
        ],
    ),
    ability(
        "Flash of Light",
        "SOB-73",
        cost=1,
        instant=True,
        classes=PALADIN,
        talents=("Holy",),
        effect=[heal(ALL, target(ALLY)), draw(1)],
    ),
    ability(
        "Seal of Betrayal",
        "SOB-74",
        cost=4,
        classes=PALADIN,
        tags=("Traitor", "Seal (1)"),
        requires=("Traitor",),
        ongoing=[
            when(
                is_destroyed_by(ALLY, damage(combat=True, with_=WEAPON), YOUR_HERO),
                put_into_play(moved(THAT)),
            ),
            power(
                2, destroy(THIS), effect=gain_control(target(ALLY & that(deals_damage(YOUR_HERO, IT, COMBAT_DAMAGE))))
            ),
        ],
    ),
    ability(
        "Seal of Redemption",
        "SOB-75",
        cost=3,
        classes=PALADIN,
        tags=("Seal (1)",),
        talents=("Holy",),
        ongoing=[
            when(
                deals_damage(YOUR_HERO, kind=damage(combat=True, with_=WEAPON)),
                to_hand(choose(ALLY & IN_YOUR_GRAVEYARD)),
            ),
            power(1, destroy(THIS), effect=to_hand(choose(ALLY & IN_YOUR_GRAVEYARD))),
        ],
    ),
    ability(
        "Wrath of Turalyon",
        "SOB-76",
        cost=4,
        instant=True,
        classes=PALADIN,
        talents=("Retribution",),
        effect=destroy(ALLY & that(attacks(IT))),
    ),
]
