"""The decks that come with the program. Each is a plain deck file in this folder, named as in `BUNDLED`."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final

from wowtcg.decks.deck import Deck
from wowtcg.decks.reading import read
from wowtcg.errors import IllegalSetUp
from wowtcg.message import Message

DUEL: Final = "duel"
RAID: Final = "raid"
HEROIC: Final = "heroic"


@dataclass(frozen=True)
class Bundled:
    name: str  # what a user types
    purpose: str  # DUEL, RAID or HEROIC
    title: Message
    plays: Message

    @property
    def deck(self) -> Deck:
        return _read(self.name)


# The first two duel decks are the default duel. A party is listed in the order in which a smaller one is taken from it.
BUNDLED: Final = (
    Bundled(
        "hunter",
        DUEL,
        Message("Alliance Hunter"),
        Message("Cheap allies and pets attack early, and shots finish the job."),
    ),
    Bundled("shaman", DUEL, Message("Horde Shaman"), Message("Totems and shocks clear the way for sturdy allies.")),
    Bundled(
        "warrior", DUEL, Message("Alliance Warrior"), Message("Armor up behind Protectors, then win with weapons.")
    ),
    Bundled(
        "warlock",
        DUEL,
        Message("Horde Warlock"),
        Message("Burn down what the opponent plays, then send in the demons."),
    ),
    Bundled(
        "horde-tank",
        RAID,
        Message("Horde Raid: Paladin Tank"),
        Message("Armor and Protectors take the blows meant for the party."),
    ),
    Bundled(
        "horde-melee",
        RAID,
        Message("Horde Raid: Warrior"),
        Message("Heavy weapons and fierce allies keep hitting the boss."),
    ),
    Bundled(
        "horde-healer",
        RAID,
        Message("Horde Raid: Priest"),
        Message("Shields and healing allies keep the party standing."),
    ),
    Bundled(
        "horde-caster", RAID, Message("Horde Raid: Warlock"), Message("Fire and shadow sweep away the boss's minions.")
    ),
    Bundled(
        "horde-support",
        RAID,
        Message("Horde Raid: Shaman"),
        Message("Totems and lightning help wherever the raid is pressed."),
    ),
    Bundled(
        "horde-heroic-tank",
        HEROIC,
        Message("Horde Heroic: Paladin Tank"),
        Message("One of each of the best armor and Protectors."),
    ),
    Bundled(
        "horde-heroic-melee",
        HEROIC,
        Message("Horde Heroic: Warrior"),
        Message("One of each of the best weapons and attackers."),
    ),
    Bundled(
        "horde-heroic-caster",
        HEROIC,
        Message("Horde Heroic: Warlock"),
        Message("One of each of the best spells and demons."),
    ),
)


def listing(purpose: str | None = None) -> list[Bundled]:
    return [entry for entry in BUNDLED if purpose in (None, entry.purpose)]


def find(name: str) -> Bundled | None:
    return next((entry for entry in BUNDLED if entry.name == name.lower()), None)


def default_duel() -> tuple[Deck, Deck]:
    first, second = listing(DUEL)[:2]
    return first.deck, second.deck


def default_party(size: int, heroic: bool = False) -> list[Deck]:
    """Raiders of one faction, who may raid together."""
    party = listing(HEROIC if heroic else RAID)
    party = [entry for entry in party if entry.deck.hero.factions == party[0].deck.hero.factions]
    if not 1 <= size <= len(party):
        raise IllegalSetUp(Message("This raid takes 1 to {most} raiders, not {size}.", most=len(party), size=size))
    return [entry.deck for entry in party[:size]]


@cache
def _read(name: str) -> Deck:
    return read(Path(__file__).with_name(f"{name}.txt").read_text(encoding="utf-8"), name).deck()
