"""Murozond waits outside the game, and then turns your first draw of each turn into a search."""

from dataclasses import dataclass

from wowtcg.cards.sets.aftermath_shared import none_left
from wowtcg.engine import topics
from wowtcg.engine.model.card import PLAYERS
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.one_off import OneOffEffect

declare_tags("Infinite Dragonkin")


@dataclass(frozen=True, eq=False)
class SkipDraw(OneOffEffect):
    """It puts the replaced draw in the turn's history, so that the next one is not the first."""

    def wording(self) -> Message:
        return Message("Skip that draw.")

    def perform(self, game: State, scope: Scope) -> None:
        emit(game, topics.SKIPPED_DRAW, PLAYERS[scope.you], game.cards[scope.source])

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


CARDS = [
    master_hero(
        "Murozond, The Lord of the Infinite",
        "BAT-1",
        cost=12,
        atk=2,
        health=42,
        deals=ARCANE,
        faction=MONSTER,
        tags=("Infinite Dragonkin", "Aspect"),
        powers=[
            power(
                3, effect=[remove_from_game(THIS), add_counters("time", 12, REMOVED)], only=YOUR_TURN, from_zone=HAND
            ),
            power(2, effect=remove_counters("time"), only=YOUR_TURN, from_zone=REMOVED_ZONE),
            when(
                start_of_turn(),
                remove_counters("time"),
                if_=is_(THIS, with_counter("time")),
                from_zone=REMOVED_ZONE | PLAY,
            ),
            when(
                provided(counters_change("time"), none_left("time")), may(put_into_play(THIS)), from_zone=REMOVED_ZONE
            ),
            has(
                YOU,
                instead_of_drawing(SkipDraw(), search(CARD, to_hand(FOUND))),
                while_=all_of(YOUR_TURN, not_(happened(draws())), not_(happened(skips_drawing()))),
            ),
        ],
    ),
]
