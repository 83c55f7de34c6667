"""Sandbox Tiger is the one card that asks about Loot cards, which only a collector's number marks (CR 204.3)."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.groups import having
from wowtcg.powers.one_off import OneOffTrait

# A deck doesn't say which printing it holds, so a card that has a Loot printing counts as that one.
LOOT_NAMES = frozenset(
    {
        "Landro Longshot",
        "Saltwater Snapjaw",
        "Thunderhead Hippogryph",
        "Fortune Telling",
        "Rest and Relaxation",
        "King Mukla",
        "Goblin Gumbo",
        "Gone Fishin'",
        "Spectral Tiger",
        "Kiting",
        "Paper Airplane",
        "Robotic Homing Chicken",
        "Papa Hummel's Old-Fashioned Pet Biscuit",
        "Personal Weather Maker",
        "X-51 Nether-Rocket",
        "Disco Inferno!",
        "The Footsteps of Illidan",
        "Ethereal Plunderer",
        "Owned!",
        "Slashdance",
        "The Red Bearon",
        "Center of Attention",
        "Foam Sword Rack",
        "Sandbox Tiger",
        "Path of Cenarius",
        "El Pollo Grande",
        "Piñata",
        "Tuskarr Kite",
        "Spectral Kitten",
        "Tiny",
    }
)


@dataclass(frozen=True, eq=False)
class IsLoot(OneOffTrait):
    def wording(self) -> Message:
        return Message("with a Loot printing")

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return not card.face_down and card.definition.name in LOOT_NAMES  # a face-down resource is blank


LOOT = having(IsLoot())

CARDS = [
    ally(
        "Sandbox Tiger",
        "BOG-153",
        cost=2,
        atk=1,
        health=1,
        deals=MELEE,
        tags=("Tiger",),
        powers=[stats(per(1, LOOT & YOURS), per(1, LOOT & YOURS))],
    )
]
