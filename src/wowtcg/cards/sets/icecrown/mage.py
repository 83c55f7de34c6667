"""Icecrown: Mage cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Arcane Binding",
        "ICE-39",
        cost=2,
        classes=MAGE,
        talents=("Arcane",),
        effect=attach(target(HERO)),
        ongoing=[
            as_(enters_play(), choose_kind(ABILITY, ALLY, EQUIPMENT), remember()),
            has(
                controller_of(HOST),
                cant_play(OF_CHOSEN_KIND),
                while_=happened(plays(OF_CHOSEN_KIND, controller_of(HOST))),
            ),
        ],
    ),
    ability(
        "Arcane Essence",
        "ICE-40",
        cost=2,
        classes=MAGE,
        talents=("Arcane",),
        effect=[exhaust(RESOURCE & YOURS), draw(2)],
    ),
    ability(
        "Cone of Cold",
        "ICE-41",
        cost=3,
        instant=True,
        classes=MAGE,
        talents=("Frost",),
        effect=[deal(1, FROST, target(CHARACTER, up_to=3)), this_turn(DAMAGED_THIS_WAY, CANT_ATTACK)],
    ),
    ability(
        "Fingers of Frost",
        "ICE-42",
        cost=5,
        classes=MAGE,
        tags=("Talent",),
        talents=("Frost",),
        requires=("Frost",),
        effect=if_(
            there_is(IN_YOUR_HAND, at_least(10)),
            lasting(CARD & OPPOSING, CANT_ATTACK, CANT_EXHAUST, until=YOUR_NEXT_TURN_STARTS),
        ),
    ),
    ability(
        "Flame Burst",
        "ICE-43",
        cost=4,
        classes=MAGE,
        talents=("Fire",),
        effect=[attach(target(CHARACTER)), deal(2, FIRE, TARGET)],
        ongoing=[when(start_of_turn(), deal(2, FIRE, HOST))],
    ),
    ability(
        "Frost Ward",
        "ICE-44",
        cost=1,
        instant=True,
        classes=MAGE,
        talents=("Frost",),
        effect=[
            this_turn(YOUR_HERO, resistance(FROST)),
            delayed(
                when(
                    prevents_damage(YOUR_HERO, YOUR_HERO),
                    may(deal(THAT_MUCH, FROST, target(CHARACTER))),
                    if_=is_(ITS_SOURCE, CHARACTER & OPPOSING),
                )
            ),
        ],
    ),
    ability(
        "Whiteout",
        "ICE-45",
        cost=6,
        classes=MAGE,
        talents=("Frost",),
        effect=deal(3, FROST, CHARACTER & OPPOSING),
        ongoing=[has(CHARACTER & OPPOSING, pays_to_attack(1))],
    ),
]
