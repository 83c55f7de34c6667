"""The Hunt for Illidan: Mage cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Arcane Research",
        "HFI-45",
        cost=3,
        classes=MAGE,
        talents=("Arcane",),
        powers=[costs_less(per(1, IN_YOUR_GRAVEYARD & OTHER & same_name_as(THIS)))],
        effect=draw(2),
    ),
    ability(
        "Astral Grief",
        "HFI-46",
        cost=1,
        instant=True,
        classes=MAGE,
        talents=("Arcane",),
        effect=interrupt(target(EFFECT & reward_of())),
    ),
    ability(
        "Blast Wave",
        "HFI-47",
        cost=2,
        classes=MAGE,
        tags=("Talent",),
        talents=("Fire",),
        requires=("Fire",),
        effect=[deal(2, FIRE, CHARACTER & OPPOSING), this_turn(DAMAGED_THIS_WAY, CANT_PROTECT)],
    ),
    ability(
        "Brain Lock",
        "HFI-48",
        cost=4,
        classes=MAGE,
        talents=("Frost",),
        ongoing=[
            as_(enters_play(), add_counters("frost", 2)),
            has(
                OPPONENT,
                instead_of_drawing(
                    remove_counters("frost"), if_(compare(counters("frost"), exactly(0)), destroy(THIS))
                ),
            ),
        ],
    ),
    ability(
        "Flickers from the Past",
        "HFI-49",
        cost=7,
        classes=MAGE,
        talents=("Arcane",),
        effect=if_(
            compare(
                cost_of(target(ABILITY & ONGOING & IN_YOUR_GRAVEYARD, up_to=ALL)), at_most(count(RESOURCE & YOURS))
            ),
            put_into_play(TARGET),
        ),
    ),
    ability(
        "Mage Armor",
        "HFI-50",
        cost=3,
        classes=MAGE,
        talents=("Arcane",),
        ongoing=[
            power(
                1,
                remove_from_game(choose(ABILITY & IN_YOUR_GRAVEYARD, 1)),
                effect=this_turn(YOUR_HERO, prevent_next(2)),
            )
        ],
    ),
    ability(
        "The More, the Scarier",
        "HFI-51",
        cost=X,
        classes=MAGE,
        talents=("Fire",),
        effect=deal(X, FIRE, target(ALLY, X)),
    ),
    ability(
        "Smoke or Croak",
        "HFI-52",
        cost=3,
        classes=MAGE,
        talents=("Fire", "Arcane"),
        effect=choose_one(deal(3, FIRE, target(HERO)), attach(target(ALLY, slot=2))),
        ongoing=[has(HOST, CANT_ATTACK, CANT_PROTECT, LOSES_POWERS, also_tagged("Frog"))],
    ),
    ability(
        "Supernova",
        "HFI-53",
        cost=5,
        classes=MAGE,
        talents=("Fire",),
        powers=[additional_cost(destroy(RESOURCE & YOURS))],
        effect=deal(count(DESTROYED), FIRE, target(HERO)),
    ),
    ally(
        "Water Elemental",
        "HFI-54",
        cost=3,
        atk=3,
        health=4,
        deals=FROST,
        classes=MAGE,
        tags=("Elemental", "Talent", "Pet (1)"),
        talents=("Frost",),
        requires=("Frost",),
        powers=[
            power(ACTIVATE, effect=[deal(1, FROST, CHARACTER & OPPOSING), this_turn(DAMAGED_THIS_WAY, CANT_ATTACK)])
        ],
    ),
]
