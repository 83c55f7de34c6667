"""The bundled party: a tank, a healer and three who deal damage, with cards no later than the raid's own."""

from typing import Final

from wowtcg.message import Message
from wowtcg.raids.base.spec import PartyDeck

PARTY: Final = (
    PartyDeck(
        "black-temple-tank",
        Message("Black Temple Raid: Tank"),
        Message("Put on armor, and step in front of every big blow."),
    ),
    PartyDeck(
        "black-temple-healer",
        Message("Black Temple Raid: Healer"),
        Message("Nothing resets between bosses, so heal whoever is lowest, and dispel the Boss's auras."),
    ),
    PartyDeck(
        "black-temple-mage",
        Message("Black Temple Raid: Mage"),
        Message("Burn the bosses, and save a Frost Nova or a Flamestrike for a crowd, or for Veras."),
    ),
    PartyDeck(
        "black-temple-rogue",
        Message("Black Temple Raid: Rogue"),
        Message("Strike the boss every turn, and pick off Minions."),
    ),
    PartyDeck(
        "black-temple-warlock",
        Message("Black Temple Raid: Warlock"),
        Message("Wear the bosses down with shadow, and keep the allies coming."),
    ),
)
