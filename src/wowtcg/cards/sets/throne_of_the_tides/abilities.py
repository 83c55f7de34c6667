"""Throne of the Tides: abilities."""

from wowtcg.cards.sets.aftermath_shared import YOUR_MONSTERS
from wowtcg.powers import *

CARDS = [
    ability(
        "Monstrous Strike",
        "TOT-88",
        cost=2,
        effect=this_turn(target(CHARACTER), stats(either(1, 4, is_(TARGET, tagged("Monster"))))),
    ),
    ability("Monstrous Upheaval", "TOT-89", cost=3, effect=deal(per(2, YOUR_MONSTERS), MELEE, target(CHARACTER))),
    ability("RwlRwlRwlRwl!", "TOT-90", cost=1, effect=this_turn(ALLY & YOURS & tagged("Murloc"), stats(1), FEROCITY)),
    ability(
        "Unleash the Swarm!",
        "TOT-91",
        cost=4,
        effect=[
            reveal(top(7)),
            put_into_play(ALLY & tagged("Murloc") & with_cost(at_most(1)) & among(REVEALED)),
            to_bottom(THE_REST),
        ],
    ),
    ability("Face of Fear", "TOT-92", cost=3, effect=to_hand(target(ALLY))),
    ability(
        "Rallying Cry of the Dragonslayer",
        "TOT-93",
        cost=1,
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(1, 1))],
    ),
    ability("Strength of Will", "TOT-94", cost=3, effect=attach(target(ALLY)), ongoing=[has(HOST, stats(2, 2))]),
    ability("Surge of Power", "TOT-95", cost=3, ongoing=[has(ALLY & YOURS & TOKEN, stats(1, 1))]),
]
