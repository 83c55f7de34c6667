"""The points at which a raid changes what things are worth. By itself it changes nothing, as in a duel."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from wowtcg.bots.valuation.fighter import Fighter
from wowtcg.bots.weights import Weights, WeightSets
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers import characteristics
from wowtcg.engine.terms import UNBOUNDED

if TYPE_CHECKING:
    from wowtcg.bots.valuation.board import Board


NO_BONUSES: Final[list[float]] = []


@mypyc_attr(allow_interpreted_subclasses=True)
class Encounter:
    def __init__(self, is_raid: bool) -> None:
        self.is_raid: Final = is_raid

    def weights(self, game: State, seat: int, weight_sets: WeightSets) -> Weights:
        return weight_sets.duelist

    def atk(self, game: State, card: Card) -> int:
        """The ATK that a character would fight with this turn."""
        return characteristics.atk(game, card)

    def atk_in_attack(self, game: State, card: Card) -> int:
        """Its ATK, with what it has only while attacking."""
        return characteristics.atk(game, card)

    def set_bounties(self, board: Board, fighters: list[Fighter]) -> None:
        """Correct the worth of the characters in play."""

    def inspiration(self, board: Board) -> float:
        """What Inspire adds to an ally's worth."""
        return 0.0

    def reserve(self, board: Board, card: Card) -> float:
        """What a known card in hand gains by being kept for later."""
        return 0.0

    def is_doomed_without(self, game: State, hero: Card, counter: str) -> bool:
        """Whether the hero will die this turn unless it gets such a counter."""
        return False

    def scores(self, board: Board, decision: Decision) -> list[float] | None:
        """One for each option of a decision other than a priority, or None to leave it to the usual rules."""
        return None

    def power_bonus(self, board: Board, option: Option) -> float:
        """What using this power gains, beyond what its tree tells."""
        return 0.0

    def play_bonus(self, board: Board, card: Card) -> float:
        """What putting this card into play gains, beyond its own worth."""
        return 0.0

    def party_bonuses(self, board: Board, seat: int, most: int) -> list[float]:
        """What the size of the seat's party is worth with 0 to `most` more allies. It is empty if size is no matter."""
        return NO_BONUSES

    def should_wait(self, game: State, card: Card) -> bool:
        """Whether this card will do more later in the round."""
        return False

    def resource_limit(self, game: State) -> int:
        """How many resources a raider can keep from turn to turn."""
        return UNBOUNDED

    def cards_to_hold(self, game: State, seat: int) -> int:
        """How many cards the seat must keep in hand to survive."""
        return 0

    def card_to_keep_ready(self, game: State, seat: int) -> int:
        """The id of a character that the seat must not attack with, or 0."""
        return 0

    def spares_the_boss(self, game: State, weights: Weights) -> bool:
        """Whether the raiders do better to leave the boss alive for now."""
        return False

    def helps_the_raid(self, ally: Definition) -> bool:
        """Whether the raiders want this ally of the Boss's alive."""
        return False

    def life_price(self, boss: Definition, weight_sets: WeightSets) -> float:
        """What each point of a defeated boss's health counts for."""
        return weight_sets.raider.foe_life

    def progress(self, board: Board) -> float:
        """The raiders' points in a searched position, for whatever the cards and the bosses defeated do not show."""
        return 0.0
