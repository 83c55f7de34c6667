"""Crown of the Heavens: allies."""

from wowtcg.cards.sets.aftermath_shared import COSTLY, YOUR_MONSTERS, take_all
from wowtcg.powers import *

declare_tags("Muln", "Nobundo", "Stag")


CARDS = [
    ally(
        "Farseer Nobundo",
        "COH-167",
        cost=5,
        atk=3,
        health=8,
        deals=NATURE,
        tags=("Draenei", "Shaman", "Nobundo (1)"),
        powers=[
            has(YOU, SEES_OPPOSING_TOP_CARDS),
            when(
                start_of_turn(),
                targeting(target(OPPONENT)),
                one_of(
                    *[
                        [
                            reveal(both(top(1), top(1, of=TARGET))),
                            # A card that does not exist can't be compared (CR 712.8).
                            if_(
                                all_of(
                                    there_is(REVEALED, at_least(2)),
                                    compare(cost_of(top(1)), guess(cost_of(top(1, of=TARGET)))),
                                ),
                                draw(1),
                            ),
                        ]
                        for guess in (more_than, less_than)
                    ]
                ),
            ),
        ],
    ),
    ally(
        "Hyjal Stag",
        "COH-168",
        cost=1,
        atk=1,
        health=1,
        deals=MELEE,
        tags=("Stag",),
        powers=[
            power(destroy(THIS), exhaust(choose(YOUR_MONSTERS & OTHER & READY)), effect=heal(4, EXHAUSTED_THIS_WAY))
        ],
    ),
    ally(
        "Muln Earthfury",
        "COH-169",
        cost=5,
        atk=5,
        health=4,
        deals=NATURE,
        tags=("Tauren", "Shaman", "Muln (1)"),
        powers=[
            HARMONIZE,
            PROTECTOR,
            when(enters_play(), *take_all(x_is(count(with_keyword("Harmonize") & YOURS)), ALLY & COSTLY)),
        ],
    ),
]
