"""Blood of Gladiators: Mage cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Blizzard",
        "BOG-33",
        cost=2,
        classes=MAGE,
        talents=("Frost",),
        ongoing=[
            when(
                start_of_turn(OPPONENT), deal(1, FROST, CHARACTER & of(THAT)), this_turn(DAMAGED_THIS_WAY, CANT_ATTACK)
            ),
            when(card_leaves_hand(), destroy(THIS)),
        ],
    ),
    ability(
        "Combustion",
        "BOG-34",
        cost=4,
        classes=MAGE,
        tags=("Talent",),
        talents=("Fire",),
        requires=("Fire",),
        effect=deal(x_is(health_of(target(ALLY))), FIRE, CHARACTER),
    ),
    ability(
        "Heartburn",
        "BOG-35",
        cost=4,
        classes=MAGE,
        talents=("Fire",),
        effect=at_once(deal(4, FIRE, target(CHARACTER)), deal(1, FIRE, CHARACTER & of(TARGET) & other_than(TARGET))),
    ),
    ability(
        "Mana Ruby",
        "BOG-36",
        cost=5,
        classes=MAGE,
        talents=("Arcane",),
        ongoing=[power(2, destroy(THIS), effect=fill_hand())],
    ),
    ability(
        "Meltdown",
        "BOG-37",
        cost=X,
        classes=MAGE,
        talents=("Fire",),
        effect=choose_one(deal(X, FIRE, target(ALLY)), destroy(target(WEAPON & with_cost(exactly(X)), slot=2))),
    ),
    ability(
        "Sear",
        "BOG-38",
        cost=1,
        instant=True,
        classes=MAGE,
        talents=("Fire",),
        effect=deal(either(2, 6, is_(TARGET, that(is_dealt_damage(IT)))), FIRE, target(ALLY)),
    ),
    ability(
        "The Taste of Arcana",
        "BOG-39",
        cost=1,
        instant=True,
        classes=MAGE,
        talents=("Arcane",),
        effect=[
            deal(1, ARCANE, target(CHARACTER)),
            if_(
                is_(TARGET, HERO),
                may(
                    first(choose(ON_CHAIN & of(TARGET))),
                    then=unless(pay(per(1, DAMAGE_DEALT)), interrupt(CHOSEN), who=controller_of(TARGET)),
                ),
            ),
        ],
    ),
]
