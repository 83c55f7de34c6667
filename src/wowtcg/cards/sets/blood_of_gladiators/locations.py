"""Blood of Gladiators: locations."""

from wowtcg.powers import ACTIVATE, FEROCITY, HORDE, YOURS, location, power, tagged, target, this_turn

CARDS = [
    location(
        "Orgrimmar",
        "BOG-207",
        faction=HORDE,
        tags=("City",),
        requires=("Orc",),
        powers=[power(ACTIVATE, effect=this_turn(target(tagged("Orc") & YOURS), FEROCITY))],
    ),
]
