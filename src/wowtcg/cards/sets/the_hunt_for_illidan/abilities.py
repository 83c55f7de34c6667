"""The Hunt for Illidan: abilities."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Disco Inferno!",
        "HFI-115",
        cost=5,
        ongoing=[
            when(
                end_of_turn(),
                ready(CHARACTER & YOURS & EXHAUSTED),
                exhaust(CHARACTER & YOURS & other_than(READIED_THIS_WAY)),
            )
        ],
    ),
    ability(
        "The Footsteps of Illidan",
        "HFI-116",
        cost=2,
        effect=attach(target(CHARACTER)),
        ongoing=[has(HOST, also_tagged("Demon"))],
    ),
]
