"""Throne of the Tides: Death Knight cards."""

from wowtcg.cards.sets.aftermath_shared import GHOUL, festers
from wowtcg.powers import *

CARDS = [
    ability(
        "Brittle Bones",
        "TOT-26",
        cost=4,
        classes=DEATH_KNIGHT,
        tags=("Disease", "Talent"),
        talents=("Frost",),
        requires=("Frost",),
        effect=attach(target(HERO & OPPOSING)),
        ongoing=[festers(2, FROST, destroy(target(~HERO, 2)))],
    ),
    ability(
        "Claws of the Dead",
        "TOT-27",
        cost=2,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        effect=[this_turn(ALLY & OPPOSING, stats(-3)), DELVE],
    ),
    ability(
        "Death's Duo",
        "TOT-28",
        cost=4,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        effect=attempt(
            remove_from_game(target(ALLY & OPPOSING & IN_GRAVEYARD, 2, together=ONE_PLAYERS)),
            then=if_(there_is(REMOVED, exactly(2)), create(GHOUL, 2)),
        ),
    ),
    ability(
        "Infestation",
        "TOT-29",
        cost=3,
        classes=DEATH_KNIGHT,
        tags=("Disease",),
        talents=("Unholy",),
        effect=attach(target(HERO & OPPOSING)),
        ongoing=[festers(1, SHADOW, create(GHOUL, 2))],
    ),
    ability(
        "Monstrous Essence",
        "TOT-30",
        cost=5,
        classes=DEATH_KNIGHT,
        talents=("Blood",),
        ongoing=[
            when(
                is_destroyed(ALLY & YOURS & tagged("Monster")),
                deal(atk_of(THAT), SHADOW, target(HERO)),
                heal(health_of(THAT), YOUR_HERO),
            )
        ],
    ),
    ability(
        "Plagued Mind",
        "TOT-31",
        cost=3,
        classes=DEATH_KNIGHT,
        tags=("Disease",),
        talents=("Unholy",),
        effect=attach(target(HERO)),
        ongoing=[when(draws(controller_of(HOST)), deal(1, SHADOW, HOST))],
    ),
    ally(
        "Skullchewer",
        "TOT-32",
        cost=5,
        atk=5,
        health=6,
        deals=FROST,
        faction=MONSTER,
        classes=DEATH_KNIGHT,
        tags=("Vrykul", "Ghoul", "Pet (1)"),
        powers=[
            as_(
                enters_play(),
                may(remove_from_game(choose(ALLY & OPPOSING & IN_GRAVEYARD)), then=enters_with_powers_of(REMOVED)),
            )
        ],
    ),
]
