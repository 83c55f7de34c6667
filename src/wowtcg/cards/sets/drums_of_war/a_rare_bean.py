"""A Rare Bean is the one card that asks for a rarity."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.cards.printings import RARITIES, rarity
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.groups import having
from wowtcg.powers.one_off import OneOffTrait


@dataclass(frozen=True, eq=False)
class OfChosenRarity(OneOffTrait):
    def wording(self) -> Message:
        return Message("of the chosen rarity")

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return rarity(card.printed) == game.chosen_word(scope)


CARDS = [
    quest(
        "A Rare Bean",
        "DOW-250",
        pay=2,
        reward=[
            choose_word(*RARITIES),
            reveal(top(3)),
            to_hand(choose(having(OfChosenRarity()) & among(REVEALED))),
            to_bottom(THE_REST),
        ],
    )
]
