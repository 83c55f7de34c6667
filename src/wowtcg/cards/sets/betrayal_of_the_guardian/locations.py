"""Betrayal of the Guardian: locations."""

from wowtcg.cards.sets.shared_timewalkers import BLOODRUSH, FOOTMAN, GRUNT, UNITY
from wowtcg.powers import *

CARDS = [
    location(
        "Capital City, Lordaeron",
        "BOTG-201",
        faction=ALLIANCE,
        powers=[power(1, ACTIVATE, effect=create(FOOTMAN), only=all_of(BASIC, UNITY))],
    ),
    location(
        "Blackrock Spire",
        "BOTG-202",
        faction=HORDE,
        powers=[power(2, ACTIVATE, effect=create(GRUNT), only=all_of(BASIC, BLOODRUSH))],
    ),
]
