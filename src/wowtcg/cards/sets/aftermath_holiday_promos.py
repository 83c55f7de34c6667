"""Aftermath Holiday Promos."""

from wowtcg.cards.sets.aftermath_shared import FROST_CARD
from wowtcg.powers import *

declare_tags(
    "Ahune", "Apothecary", "Bunny Egg", "Frost Elemental", "Hummel", "Rabbit", "Snowman", "Squashling", "Wolpertinger"
)


CARDS = [
    item(
        "Winter Veil Disguise Kit",
        "HPAF-1",
        cost=2,
        powers=[
            power(ACTIVATE, effect=this_turn(target(ALLY & YOURS), also_tagged("Snowman"))),
            when(defends(tagged("Snowman") & YOURS, CHARACTER & ~of_damage_type(FIRE)), remove_from_combat(THAT)),
        ],
    ),
    ally(
        "Apothecary Hummel",
        "HPAF-2",
        cost=3,
        atk=1,
        health=1,
        deals=NATURE,
        tags=("Undead", "Apothecary", "Hummel (1)"),
        powers=[
            *[
                has(THIS, resistance(kind), while_=there_is(ALLY & OPPOSING & of_damage_type(kind)))
                for kind in (ARCANE, FIRE, FROST, HOLY, MELEE, NATURE, RANGED, SHADOW)
            ]
        ],
    ),
    ally(
        "Spring Rabbit",
        "HPAF-3",
        cost=1,
        atk=2,
        health=1,
        deals=NATURE,
        tags=("Rabbit",),
        powers=[
            power(
                1,
                exhaust(THIS),
                exhaust(choose(ALLY & YOURS & OTHER & tagged("Rabbit"))),
                effect=create(token("Bunny Egg", atk=1, health=1)),
            )
        ],
    ),
    ally(
        "Ahune the Frost Lord",
        "HPAF-4",
        cost=6,
        atk=6,
        health=3,
        deals=FROST,
        faction=MONSTER,
        tags=("Frost Elemental", "Lord", "Ahune (1)"),
        powers=[when(enters_play(), deal(plus(1, count(FROST_CARD & OTHER & YOURS)), FROST, CHARACTER & OPPOSING))],
    ),
    ally(
        "Wolpertinger",
        "HPAF-5",
        cost=8,
        atk=10,
        health=10,
        deals=MELEE,
        faction=MONSTER,
        tags=("Wolpertinger",),
        powers=[ELUSIVE, STEALTH, UNTARGETABLE, when(is_destroyed(), destroy(YOUR_HERO))],
    ),
    ally(
        "Sinister Squashling",
        "HPAF-6",
        cost=2,
        atk=0,
        health=2,
        deals=NATURE,
        faction=MONSTER,
        tags=("Squashling",),
        powers=[
            when(
                start_of_turn(),
                reveal(top(1)),
                if_(is_(REVEALED, ABILITY | ALLY | EQUIPMENT), this_turn(THIS, stats(cost_of(REVEALED)))),
            )
        ],
    ),
]
