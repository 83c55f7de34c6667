"""The bundled party: a tank, a healer, two who deal damage, and a fifth for a larger raid."""

from typing import Final

from wowtcg.message import Message
from wowtcg.raids.base.spec import PartyDeck

PARTY: Final = (
    PartyDeck(
        "molten-core-tank",
        Message("Molten Core Raid: Tank"),
        Message("Field Protectors and wear armor, to take the blows of each boss."),
    ),
    PartyDeck(
        "molten-core-healer",
        Message("Molten Core Raid: Healer"),
        Message("Keep the heroes alive from boss to boss, and dispel Volcanic Lair."),
    ),
    PartyDeck(
        "molten-core-rogue",
        Message("Molten Core Raid: Rogue"),
        Message("Strike each boss with a mace that grows, and sweep his Minions away with Carnage."),
    ),
    PartyDeck(
        "molten-core-hunter",
        Message("Molten Core Raid: Hunter"),
        Message("Send in Pets and quick allies, and calm Magmadar."),
    ),
    PartyDeck(
        "molten-core-mage",
        Message("Molten Core Raid: Mage"),
        Message("Freeze the crowds of Minions, since fire is no use against Ragnaros."),
    ),
)
