"""Cataclysm Collector's Edition."""

from wowtcg.powers import *

CARDS = [
    hero(
        "Jacob Blackcrest",
        "CAT-1",
        health=28,
        faction=ALLIANCE,
        tags=("Worgen", "Warlock"),
        talents=("Demonology",),
        professions=("Enchanting", "Tailoring"),
        powers=[power(4, FLIP, effect=to_hand(target(tagged("Demon") & IN_YOUR_GRAVEYARD)))],
    ),
    hero(
        "Kirox Butcherblade",
        "CAT-2",
        health=27,
        faction=HORDE,
        tags=("Goblin", "Rogue"),
        talents=("Assassination",),
        professions=("Alchemy", "Engineering"),
        powers=[power(4, FLIP, effect=deal(4, MELEE, target(ALLY & EXHAUSTED)), only=YOUR_TURN)],
    ),
]
