"""Tomb of the Forgotten: quests and locations."""

from wowtcg.cards.sets.aftermath_shared import ENCHANTED
from wowtcg.powers import *

CARDS = [
    quest(
        "The Defense of Nahom",
        "TOF-196",
        pay=5,
        reward=draw(2),
        only=compare(different(Aspect.CLASS, ALLY & YOURS), at_least(2)),
    ),
    quest(
        "The Fall of Neferset City",
        "TOF-197",
        pay=2,
        reward=[reveal(top(1)), if_(is_(REVEALED, ALLY), this_turn(target(ALLY & YOURS), stats(2), FEROCITY))],
        only=YOUR_TURN,
    ),
    quest(
        "Gnomebliteration",
        "TOF-198",
        pay=[5, remove_from_game(choose(ALLY & IN_YOUR_GRAVEYARD, up_to=ALL))],
        reward=draw(either(1, 2, there_is(REMOVED, at_least(5)))),
    ),
    quest("Tailgunner!", "TOF-199", pay=2, reward=draw(1), only=there_is(ALLY & YOURS & ENCHANTED)),
    quest("Thieving Little Pluckers", "TOF-200", pay=2, reward=draw(1), only=there_is(EQUIPMENT & YOURS, at_least(2))),
    quest("Traitors!", "TOF-201", pay=1, reward=choose_one(draw(1), heal(3, YOUR_HERO), by=OPPONENT)),
    location(
        "Uldum",
        "TOF-202",
        powers=[
            power(
                2,
                ACTIVATE,
                effect=choose_one(
                    this_turn(target(WEAPON), stats(3)), this_turn(target(ARMOR, slot=2), stats(defense=3))
                ),
            )
        ],
    ),
]
