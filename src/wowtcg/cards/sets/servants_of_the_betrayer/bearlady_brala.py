"""Bearlady Brala names her bear. A name matters only to uniqueness, so there is one for each copy of her."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine.model.state import State
from wowtcg.engine.tree.nodes import Fixed
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.moves import CreateToken
from wowtcg.powers.one_off import OneOffEffect

NAMES = ("Bruin", "Honeypaw", "Grumbles", "Snuggles")


@dataclass(frozen=True, eq=False)
class NamedBear(OneOffEffect):
    bears: tuple[CreateToken, ...]

    def wording(self) -> Message:
        return Message("Create a Unique 1 melee ATK / 1 health Bear ally token with the chosen name.")

    def perform(self, game: State, scope: Scope) -> None:
        for bear in self.bears:
            if bear.token.name == game.chosen_word(scope):
                bear.perform(game, scope)

    def outcome(self) -> Outcome:
        return Outcome.STRENGTHEN


_BEARS = tuple(CreateToken(token("Bear", "Unique", name=name, atk=1, health=1), Fixed(1)) for name in NAMES)

CARDS = [
    ally(
        "Bearlady Brala",
        "SOB-132",
        cost=1,
        atk=1,
        health=1,
        deals=RANGED,
        faction=ALLIANCE,
        tags=("Dwarf", "Hunter"),
        powers=[when(enters_play(), choose_word(*NAMES), remember()), when(start_of_turn(), NamedBear(_BEARS))],
    )
]
