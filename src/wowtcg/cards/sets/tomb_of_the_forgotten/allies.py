"""Tomb of the Forgotten: allies."""

from wowtcg.powers import *

declare_tags("Aggra", "Archaeologist", "Camel", "Harrison Jones")


CARDS = [
    ally(
        "Aggra",
        "TOF-161",
        cost=5,
        atk=4,
        health=6,
        deals=NATURE,
        tags=("Orc", "Shaman", "Aggra (1)"),
        powers=[
            when(
                enters_play(),
                choose_one(*[lasting(THIS, word) for word in (assault(4), ELUSIVE, mend(4), UNTARGETABLE)], count=2),
            )
        ],
    ),
    ally(
        "Harrison Jones",
        "TOF-162",
        cost=5,
        atk=2,
        health=9,
        deals=MELEE,
        tags=("Human", "Archaeologist", "Harrison Jones (1)"),
        powers=[
            when(
                start_of_turn(),
                targeting(target((ABILITY | EQUIPMENT) & YOURS), target(OPPOSING & same_type_as(TARGET), slot=2)),
                if_(
                    all_of(remains(TARGET, IN_PLAY), remains(TARGET_2, IN_PLAY)),
                    by(controller_of(TARGET_2), gain_control(TARGET)),
                    gain_control(TARGET_2),
                ),
            )
        ],
    ),
    ally(
        "White Camel",
        "TOF-163",
        cost=3,
        atk=0,
        health=3,
        deals=MELEE,
        tags=("Camel",),
        powers=[ELUSIVE, when(places(QUEST | LOCATION), this_turn(THIS, stats(3), SENTINEL))],
    ),
]
