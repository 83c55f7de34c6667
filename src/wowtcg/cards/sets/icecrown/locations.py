"""Icecrown: locations."""

from wowtcg.cards.sets.shared_scourgewar import gunship
from wowtcg.powers import *

CARDS = [
    location("Orgrim's Hammer", "ICE-219", faction=HORDE, powers=[*gunship(ALLY)], capacity=2),
    location("The Skybreaker", "ICE-220", faction=ALLIANCE, powers=[*gunship(HERO)], capacity=2),
]
