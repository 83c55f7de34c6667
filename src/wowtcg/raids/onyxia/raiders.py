"""The bundled party: five decks from Heroes of Azeroth, the one set that there was when the raid came out."""

from typing import Final

from wowtcg.message import Message
from wowtcg.raids.base.spec import PartyDeck

PARTY: Final = (
    PartyDeck(
        "onyxia-warrior",
        Message("Onyxia Raid: Warrior"),
        Message("Strike her with a weapon every turn, and wear armor against her blows."),
    ),
    PartyDeck(
        "onyxia-priest",
        Message("Onyxia Raid: Priest"),
        Message("Dispel the abilities that shield and strengthen her, and smite through the rest."),
    ),
    PartyDeck(
        "onyxia-mage",
        Message("Onyxia Raid: Mage"),
        Message("Burn her down, counter her worst cards, and save a Frost Nova for the Whelps."),
    ),
    PartyDeck(
        "onyxia-hunter",
        Message("Onyxia Raid: Hunter"),
        Message("Mark her for death, and send in Pets and quick allies."),
    ),
    PartyDeck(
        "onyxia-rogue",
        Message("Onyxia Raid: Rogue"),
        Message("Poison her, strike every turn, and finish a stage with Eviscerate."),
    ),
)
