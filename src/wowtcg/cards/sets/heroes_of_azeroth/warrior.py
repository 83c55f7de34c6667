"""Heroes of Azeroth: Warrior cards."""

from wowtcg.powers import (
    CANT_BE_HEALED,
    CHARACTER,
    MELEE,
    MUST_ATTACK,
    TARGET,
    WARRIOR,
    WEAPON,
    YOUR_HERO,
    YOURS,
    ability,
    atk_of,
    attacks_only,
    choose,
    deal,
    plus,
    stats,
    tagged,
    target,
    this_turn,
)

CARDS = [
    ability(
        "Heroic Strike",
        "HOA-142",
        cost=1,
        classes=WARRIOR,
        talents=("Arms",),
        effect=this_turn(WEAPON & YOURS, stats(3)),
    ),
    ability(
        "Mocking Blow",
        "HOA-144",
        cost=1,
        instant=True,
        classes=WARRIOR,
        talents=("Arms",),
        effect=[deal(1, MELEE, target(CHARACTER)), this_turn(TARGET, MUST_ATTACK, attacks_only(YOUR_HERO))],
    ),
    ability(
        "Mortal Strike",
        "HOA-145",
        cost=2,
        instant=True,
        classes=WARRIOR,
        tags=("Talent",),
        talents=("Arms",),
        requires=("Arms",),
        effect=[
            deal(plus(1, atk_of(choose(WEAPON & YOURS & tagged("Melee")))), MELEE, target(CHARACTER)),
            this_turn(TARGET, CANT_BE_HEALED),
        ],
    ),
]
