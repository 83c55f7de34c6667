"""Through the Dark Portal: Rogue cards."""

from wowtcg.powers import (
    ALLY,
    ATTACKING,
    CHARACTER,
    DEFENDING,
    ELUSIVE,
    MELEE,
    ROGUE,
    STEALTH,
    THAT,
    THAT_MUCH,
    THIS,
    WEAPON,
    YOUR_HERO,
    ability,
    damage,
    deal,
    deals_damage,
    destroy,
    has,
    if_,
    is_,
    may,
    other_than,
    remove_from_combat,
    target,
    this_turn,
    when,
)

CARDS = [
    ability(
        "Blade Flurry",
        "TDP-80",
        cost=4,
        classes=ROGUE,
        tags=("Talent",),
        talents=("Combat",),
        requires=("Combat",),
        ongoing=[
            when(
                deals_damage(YOUR_HERO, ALLY, damage(combat=True, with_=WEAPON)),
                may(deal(THAT_MUCH, MELEE, target(CHARACTER & other_than(THAT)))),
            )
        ],
    ),
    ability(
        "Vanish",
        "TDP-90",
        cost=1,
        instant=True,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=[
            this_turn(YOUR_HERO, ELUSIVE),
            if_(is_(YOUR_HERO, DEFENDING), remove_from_combat(CHARACTER & ATTACKING)),
        ],
        ongoing=[has(YOUR_HERO, STEALTH), when(deals_damage(YOUR_HERO), destroy(THIS))],
    ),
]
