"""Servants of the Betrayer: Hunter cards."""

from wowtcg.powers import *

CARDS = [
    ally(
        "Bogspike",
        "SOB-47",
        cost=1,
        atk=2,
        health=1,
        deals=MELEE,
        classes=HUNTER,
        tags=("Pet (1)", "Spore Bat"),
        powers=[when(enters_play(), may(deal(1, MELEE, target(ALLY))))],
    ),
    ability(
        "Death Trap",
        "SOB-48",
        cost=5,
        instant=True,
        classes=HUNTER,
        tags=("Traitor",),
        requires=("Traitor",),
        powers=[TRAP],
        effect=attempt(destroy(target(ALLY & ATTACKING)), then=deal(1, NATURE, CHARACTER & of(TARGET))),
    ),
    ability(
        "Feeding Frenzy",
        "SOB-49",
        cost=1,
        classes=HUNTER,
        tags=("Traitor",),
        requires=("Traitor",),
        powers=[additional_cost(destroy(choose(ALLY & YOURS, up_to=ALL)))],
        effect=this_turn(target(tagged("Pet") & YOURS), stats(per(2, DESTROYED))),
    ),
    ability(
        "Feign Death",
        "SOB-50",
        cost=3,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        powers=[
            play_only(any_of(is_(YOUR_HERO, DEFENDING), there_is(CARD_OR_EFFECT & OPPOSING & aimed_at(YOUR_HERO))))
        ],
        effect=[interrupt(CARD_OR_EFFECT & OTHER), end_the_turn()],
    ),
    ally(
        "King Khan",
        "SOB-51",
        cost=4,
        atk=2,
        health=4,
        deals=NATURE,
        classes=HUNTER,
        tags=("Pet (1)", "Gorilla"),
        powers=[when(enters_combat(), deal(2, NATURE, ALLY & OPPOSING))],
    ),
    ability(
        "Rain of Arrows",
        "SOB-52",
        cost=2,
        classes=HUNTER,
        talents=("Marksmanship",),
        effect=deal(plus(2, times_this_turn(plays(ABILITY & OTHER))), RANGED, target(CHARACTER)),
    ),
    ability(
        "Ranged Weapon Specialization",
        "SOB-53",
        cost=3,
        classes=HUNTER,
        tags=("Talent",),
        talents=("Marksmanship",),
        requires=("Marksmanship",),
        ongoing=[has(WEAPON & YOURS & tagged("Ranged"), stats(2), strikes_for_less(1))],
    ),
    ability(
        "Run to Ground",
        "SOB-54",
        cost=5,
        classes=HUNTER,
        talents=("Marksmanship",),
        ongoing=[when(start_of_turn(), this_turn(ALLY & YOURS & attacking(target(CHARACTER & OPPOSING)), stats(3)))],
    ),
    ability(
        "Snake Trap",
        "SOB-55",
        cost=6,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        powers=[TRAP],
        effect=create(
            token("Snake", atk=1, health=1, deals=NATURE), x_is(cost_of(target(CHARACTER & OPPOSING & ATTACKING)))
        ),
    ),
    ability(
        "Survival Instincts",
        "SOB-56",
        cost=3,
        classes=HUNTER,
        tags=("Talent",),
        talents=("Survival",),
        requires=("Survival",),
        ongoing=[
            as_(
                [enters_play(), turn_begins(PLAYER)],
                lasting(YOUR_HERO, prevent_next(4), until=THIS_TURN, as_long_as=remains(THIS, IN_PLAY)),
            )
        ],
    ),
]
