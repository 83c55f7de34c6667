"""Big Cauldron of Battle does one of its effects at random, or two more such draws."""

from dataclasses import dataclass

from wowtcg.engine.model.state import State
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.one_off import OneOffEffect


@dataclass(frozen=True, eq=False)
class Brew(OneOffEffect):
    """One more outcome than it has effects stands for doing all this twice more."""

    effects: tuple[Effect, ...]

    def wording(self) -> Message:
        return Message(
            "Chance picks one of five: your hero deals 1 arcane damage to itself; you draw a card; each opponent "
            "discards a card; your hero deals 3 melee damage to each opposing hero and ally; or you pick at random "
            "twice more."
        )

    def perform(self, game: State, scope: Scope) -> None:
        place = game.dice.below(len(self.effects) + 1)
        if place < len(self.effects):
            self.effects[place].perform(game, scope)
        else:
            game.push(self, scope)
            game.push(self, scope)

    def outcome(self) -> Outcome:
        return Outcome.MIXED


CARDS = [
    item(
        "Big Cauldron of Battle",
        "TOT-227",
        cost=6,
        powers=[
            when(
                start_of_turn(),
                Brew(
                    (
                        deal(1, ARCANE, YOUR_HERO),
                        draw(1),
                        by(OPPONENT, discard(1)),
                        deal(3, MELEE, CHARACTER & OPPOSING),
                    )
                ),
            )
        ],
    ),
]
