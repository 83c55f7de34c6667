"""The bundled party: a tank, a healer and three who deal damage."""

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
        Message("Keep everyone's hand full, and save a card that hits every ally for Veras."),
    ),
    PartyDeck(
        "black-temple-rogue",
        Message("Black Temple Raid: Rogue"),
        Message("Strike the boss every turn, and pick off Minions."),
    ),
    PartyDeck(
        "black-temple-shaman",
        Message("Black Temple Raid: Shaman"),
        Message("Burn with Totems and Natural Alignment, and interrupt the Boss's worst cards."),
    ),
)
