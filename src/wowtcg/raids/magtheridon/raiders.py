"""The bundled party: a tank, a healer, two who deal damage, and a fifth for a larger raid."""

from typing import Final

from wowtcg.message import Message
from wowtcg.raids.base.spec import PartyDeck

PARTY: Final = (
    PartyDeck(
        "magtheridon-tank",
        Message("Magtheridon Raid: Tank"),
        Message("Stand in his way with armor and Protectors, and strike back with a weapon."),
    ),
    PartyDeck(
        "magtheridon-healer",
        Message("Magtheridon Raid: Healer"),
        Message("Heal whoever he has hurt most, and dispel the abilities that he keeps in play."),
    ),
    PartyDeck(
        "magtheridon-mage",
        Message("Magtheridon Raid: Mage"),
        Message("Burn the Summoners and then him, and counter his worst cards."),
    ),
    PartyDeck(
        "magtheridon-hunter",
        Message("Magtheridon Raid: Hunter"),
        Message("Mark him for death, and send in Pets and quick allies."),
    ),
    PartyDeck(
        "magtheridon-rogue",
        Message("Magtheridon Raid: Rogue"),
        Message("Poison him, strike every turn, and finish with Eviscerate."),
    ),
)
