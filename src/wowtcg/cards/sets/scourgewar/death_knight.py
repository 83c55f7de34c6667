"""Scourgewar: Death Knight cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Army of the Dead",
        "SW-22",
        cost=6,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        effect=[destroy(ALLY), create(token("Ghoul", atk=3, health=3), per(1, DESTROYED))],
    ),
    ability(
        "Corpse Explosion",
        "SW-23",
        cost=3,
        classes=DEATH_KNIGHT,
        tags=("Talent",),
        talents=("Unholy",),
        requires=("Unholy",),
        effect=attempt(remove_from_game(target(ALLY & IN_GRAVEYARD)), then=deal(4, SHADOW, CHARACTER & OPPOSING)),
    ),
    ability(
        "Death and Decay",
        "SW-24",
        cost=4,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        ongoing=[
            when(enters_combat(YOUR_HERO, CHARACTER), deal(1, SHADOW, THE_OTHER)),
            death_rattle(delayed(when(enters_combat(YOUR_HERO, CHARACTER), deal(1, SHADOW, THE_OTHER)))),
        ],
    ),
    ally(
        "Deathcharger",
        "SW-25",
        cost=2,
        atk=0,
        health=5,
        deals=MELEE,
        classes=DEATH_KNIGHT,
        tags=("Mount (1)", "Deathcharger"),
        powers=[
            has(YOU, pays_less_to_complete(1)),
            when(places(QUEST | LOCATION), this_turn(target(CHARACTER & OPPOSING), stats(health=-3))),
        ],
    ),
    ability(
        "Death Pact",
        "SW-26",
        cost=2,
        classes=DEATH_KNIGHT,
        talents=("Blood",),
        powers=[additional_cost(destroy(choose(ALLY & YOURS)))],
        effect=[heal(health_of(DESTROYED), YOUR_HERO), this_turn(YOUR_HERO, stats(x_is(atk_of(DESTROYED))))],
    ),
    ability(
        "Icy Torment",
        "SW-27",
        cost=1,
        classes=DEATH_KNIGHT,
        tags=("Disease",),
        talents=("Frost",),
        effect=attach(target(HERO)),
        ongoing=[
            when(
                start_of_turn(),
                deal(1, FROST, HOST),
                when_done_to(DAMAGED_THIS_WAY, this_turn(target(ALLY & of(THAT)), stats(-2))),
            )
        ],
    ),
    ability(
        "Obliterate",
        "SW-28",
        cost=2,
        classes=DEATH_KNIGHT,
        talents=("Frost",),
        effect=deal(either(2, 4, there_is(tagged("Disease") & YOURS)), MELEE, target(CHARACTER)),
    ),
    ability(
        "Suffocating Grip",
        "SW-29",
        cost=3,
        instant=True,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        effect=attempt(
            interrupt(target(ALLY & ON_CHAIN & OPPOSING)), then=deal(x_is(cost_of(TARGET)), SHADOW, hero_of(TARGET))
        ),
    ),
    ability(
        "Unholy Presence",
        "SW-30",
        cost=2,
        classes=DEATH_KNIGHT,
        tags=("Presence (1)",),
        talents=("Unholy",),
        ongoing=[has(YOU, pays_less_to_play(1, WEAPON)), has(WEAPON & YOURS, strikes_for_less(1))],
    ),
    ability(
        "Unholy Rune",
        "SW-31",
        cost=2,
        classes=DEATH_KNIGHT,
        tags=("Rune (6)",),
        talents=("Unholy",),
        powers=[additional_cost(remove_from_game(choose(ALLY & IN_YOUR_GRAVEYARD, 1)))],
        ongoing=[power(ACTIVATE, effect=next_time_this_turn(YOU, pays_less_to_play(1)))],
    ),
]
