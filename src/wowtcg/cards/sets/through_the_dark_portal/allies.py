"""Through the Dark Portal: allies of no one faction."""

from wowtcg.powers import ALLY, MELEE, ally, at_most, enters_play, gain_control, may, target, when, with_cost

CARDS = [
    ally(
        "King Mukla",
        "TDP-244",
        cost=7,
        atk=6,
        health=5,
        deals=MELEE,
        tags=("Unique", "Gorilla"),
        powers=[when(enters_play(), may(gain_control(target(ALLY & with_cost(at_most(3))))))],
    ),
]
