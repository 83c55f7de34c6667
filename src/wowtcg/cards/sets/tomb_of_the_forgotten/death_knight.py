"""Tomb of the Forgotten: Death Knight cards."""

from wowtcg.cards.sets.aftermath_shared import GHOUL
from wowtcg.powers import *

declare_tags("Bloodworm")


CARDS = [
    ability(
        "Blood Parasite",
        "TOF-10",
        cost=3,
        classes=DEATH_KNIGHT,
        talents=("Blood",),
        requires=("Blood",),
        effect=create(token("Bloodworm", atk=1, health=1, faction=MONSTER, variant="monster"), 3),
        ongoing=[when(is_destroyed(ALLY & YOURS & TOKEN), heal(2, YOUR_HERO, by=THAT))],
    ),
    ability(
        "Boundless Winter",
        "TOF-11",
        cost=4,
        classes=DEATH_KNIGHT,
        talents=("Frost",),
        powers=[ETERNAL],
        effect=this_turn(YOUR_HERO, stats(per(1, RESOURCE & YOURS))),
    ),
    ability(
        "Frozen Strength",
        "TOF-12",
        cost=3,
        classes=DEATH_KNIGHT,
        talents=("Frost",),
        effect=[attach(target(ALLY)), DELVE],
        ongoing=[has(HOST, stats(4))],
    ),
    ability("Raise the Dead", "TOF-13", cost=2, classes=DEATH_KNIGHT, talents=("Unholy",), effect=create(GHOUL)),
    ability(
        "Siphon of Undeath",
        "TOF-14",
        cost=4,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        effect=[destroy(target(ALLY)), if_(there_is(tagged("Ghoul") & YOURS), heal(5, YOUR_HERO))],
    ),
]
