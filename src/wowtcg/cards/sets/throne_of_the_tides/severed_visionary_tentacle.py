"""Severed Visionary Tentacle removes cards face down, for its controller alone to see."""

from dataclasses import dataclass

from wowtcg.engine import terms
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.in_force import switch_off
from wowtcg.engine.rules import zones
from wowtcg.engine.rules.picking import affected
from wowtcg.engine.tree.nodes import Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.one_off import OneOffEffect
from wowtcg.powers.traits import REMOVED_BY


@dataclass(frozen=True, eq=False)
class Hoard(OneOffEffect):
    cards: Selector

    def wording(self) -> Message:
        return Message(
            "Remove the top 3 cards of target opponent's deck from the game face down. You may look at them at any "
            "time."
        )

    def perform(self, game: State, scope: Scope) -> None:
        for card in affected(game, scope, self.cards):
            if zones.can_move(game, card, terms.REMOVED):
                hidden = zones.relocate(game, card, terms.REMOVED)
                switch_off(game, hidden)
                hidden.known = card.known | 1 << scope.you
                hidden.notes = {REMOVED_BY: [scope.source]}

    def outcome(self) -> Outcome:
        return Outcome.LOSS


CARDS = [
    item(
        "Severed Visionary Tentacle",
        "TOT-242",
        cost=5,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Trinket (2)",),
        powers=[
            when(enters_play(), Hoard(top(3, of=target(OPPONENT)))),
            when(
                [plays(CARD, OPPONENT), places(QUEST | LOCATION, OPPONENT)],
                may(
                    reveal(choose(REMOVED_BY_THIS & IN_REMOVED_ZONE)),
                    then=if_(
                        is_(REVEALED, same_name_as(THAT)),
                        attempt(destroy(THIS), then=deal(10, SHADOW, hero_of(THE_OTHER))),
                    ),
                ),
            ),
        ],
    ),
]
