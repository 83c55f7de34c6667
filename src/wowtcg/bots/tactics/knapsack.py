"""The set of plays that gains the most from a turn's resources."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.tactics.fighting import AttackOutlook
from wowtcg.bots.tactics.plays import POINTLESS, SLIGHT, Play, appraise, appraise_play
from wowtcg.bots.valuation import combat
from wowtcg.bots.valuation.board import Board
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Option
from wowtcg.engine.rules.paying import funds
from wowtcg.engine.terms import LOCATION, QUEST
from wowtcg.engine.tree.cost_choice import PRINTED_COST

MOST_PLAYS: Final = 10
LATER: Final = -1  # the place of a play that is for later: the strike, an answer, or a card that lacks one resource
NOTHING_SPARED: Final = -1


class Knapsack:
    """`bonuses`, unless it is empty, has what the party's size is worth with each number of new allies."""

    def __init__(self, plays: list[Play], bonuses: list[float]) -> None:
        self.plays: Final = plays
        self.bonuses: Final = bonuses
        self.gain = 0.0
        self.chosen = 0  # a bit for each play

    def fill(self, resources: int, spared: int) -> float:
        """Choose the plays, but for the one at `spared`, and give their gain."""
        self.gain = POINTLESS
        self._extend(0, resources, spared, 0.0, 0, 0)
        return self.gain

    def _extend(self, start: int, resources: int, spared: int, gain: float, recruits: int, chosen: int) -> None:
        total = gain + self.bonuses[recruits] if self.bonuses else gain
        if total > self.gain:
            self.gain, self.chosen = total, chosen
        for place in range(start, len(self.plays)):
            play = self.plays[place]
            if play.resources <= resources and place != spared:
                left = resources - play.resources
                self._extend(
                    place + 1, left, spared, gain + play.gain, recruits + int(play.recruits), chosen | 1 << place
                )

    def first(self) -> Play | None:
        """Of those chosen: a draw, since it may change the plan, or else the one that gains the most."""
        found: Play | None = None
        for place in range(len(self.plays)):
            play = self.plays[place]
            if self.chosen >> place & 1 and play.place != LATER and (found is None or play.draws > found.draws):
                found = play
        return found

    def last_place_of(self, card: Card) -> int:
        for place in range(len(self.plays) - 1, -1, -1):
            if self.plays[place].played is card.printed:
                return place
        return NOTHING_SPARED


def _gain(play: Play) -> float:
    return play.gain


def gather(board: Board, options: list[Option], must_hold: bool, is_placing: bool) -> Knapsack:
    """Every play that is worth making, the best first."""
    game = board.game
    hand = game.seats[board.seat].hand
    plays: list[Play] = []
    for place in range(len(options)):
        option = options[place]
        if option.verb == asks.PLAY or option.verb == asks.USE or option.verb == asks.COMPLETE:
            play = appraise(board, option, place)
            if _is_worthwhile(board, play) and not (must_hold and play.played is not None):
                if board.encounter.should_wait(game, game.cards[option.card]):
                    play = Play(LATER, play.gain, play.resources)
                plays.append(play)
                if play.recruits and _has_twin(hand, game.cards[option.card]):
                    plays.append(play)
    if is_placing:
        available = funds(game, board.seat)
        for card in hand:
            if card.printed.cost == available + 1 and not card.kinds & (QUEST | LOCATION):
                play = appraise_play(board, card, PRINTED_COST, LATER)
                if _is_worthwhile(board, play):
                    plays.append(play)
    if plays and board.weights.held_resources:
        _add_held_resources(board, plays)
    hero = board.fighter(game.hero(board.seat)) if plays else None
    if hero is not None and hero.attacks:
        cost = combat.best_weapons(board.game, board.seat).cost
        if cost > 0:
            plays.append(Play(LATER, AttackOutlook(board, hero).best(), cost))
    plays.sort(key=_gain, reverse=True)
    return Knapsack(plays[:MOST_PLAYS], board.encounter.party_bonuses(board, board.seat, MOST_PLAYS))


def _add_held_resources(board: Board, plays: list[Play]) -> None:
    """Resources kept for the Boss's turn, to stop its cards with."""
    weights = board.weights
    for card in board.game.seats[board.seat].hand:
        if board.profile(card).stops_plays:
            gain = weights.held_resources * (weights.boss_resource * board.boss_spending() - board.keep(card))
            if gain > 0:
                plays.append(Play(LATER, gain, card.printed.cost))
            return


def _is_worthwhile(board: Board, play: Play) -> bool:
    return play.gain > SLIGHT + board.weights.spare * play.resources


def _has_twin(hand: list[Card], card: Card) -> bool:
    return not card.printed.limited and any(other.printed is card.printed and other is not card for other in hand)
