"""The Greatsword of Horrid Dreams takes an ally's powers before they can see it enter play (CR 710.1b)."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine import topics
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.groups import having
from wowtcg.powers.one_off import OneOffTrait


@dataclass(frozen=True, eq=False)
class Entering(OneOffTrait):
    def wording(self) -> Message:
        return Message("entering play")

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return any(event.topic == topics.ENTERED and event.card == card.id for event in game.history[-1:])


CARDS = [
    weapon(
        "Greatsword of Horrid Dreams",
        "MOL-283",
        cost=4,
        atk=1,
        strike_cost=3,
        deals=MELEE,
        classes=MAGE | PALADIN | WARLOCK,
        tags=("Melee (1)", "Sword"),
        powers=[
            has(ALLY & OPPOSING & having(Entering()), LOSES_POWERS),
            as_(
                enters_play(ALLY & OPPOSING),
                by(controller_of(THAT), lasting(THAT, LOSES_POWERS, until=YOUR_NEXT_TURN_STARTS)),
            ),
        ],
    ),
]
