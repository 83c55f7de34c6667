"""Playing one game between bots, and boiling it down to what a study counts."""

from __future__ import annotations

import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from time import perf_counter
from typing import Final, NamedTuple

from wowtcg.bots import make_bot
from wowtcg.engine.model.decision import MULLIGAN, Option
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.game import Game
from wowtcg.lab.aftermath import Aftermath, aftermath_of
from wowtcg.lab.matchups import Matchup, seed_of

EARLY_CARDS: Final = 10  # the opening hand, and three more
MOST_ANSWERS: Final = 10_000  # in one turn; past this, the bots are going round in circles

Deal = list[list[Definition]]  # each seat's early cards


class Ending(Enum):
    WON = "won"
    DRAWN = "drawn"
    UNFINISHED = "unfinished"
    FAILED = "failed"


@dataclass(frozen=True)
class UnfinishedGame:
    """An unfinished or failed game. Its `answers` play it again from `start()`; a failed one has a `cause`."""

    matchup: Matchup
    seed: int
    number: int
    answers: list[str]
    cause: str

    def start(self) -> Game:
        return self.matchup.start(self.seed, self.number)


class Outcome(NamedTuple):
    matchup: int
    ending: Ending
    winners: tuple[int, ...] = ()
    turns: int = 0
    starter: int = 0
    deals: Sequence[Deal] = ()
    aftermath: Aftermath | None = None
    unfinished_game: UnfinishedGame | None = None

    @property
    def finished(self) -> bool:
        return self.unfinished_game is None


class Batch(NamedTuple):
    outcomes: list[Outcome]
    seconds: float


def play_batch(matchups: Sequence[Matchup], seed: int, trials: range) -> Batch:
    """Trials go round the matchups, so that a run stopped early has played each about as often."""
    began = perf_counter()
    outcomes = [play(matchups, trial % len(matchups), seed, trial // len(matchups)) for trial in trials]
    return Batch(outcomes, perf_counter() - began)


def play(matchups: Sequence[Matchup], place: int, seed: int, number: int) -> Outcome:
    matchup = matchups[place]
    answers: list[Option] = []
    deals: list[Deal] = []
    cause = ""
    try:
        game = matchup.start(seed, number)
        _play_out(game, matchup, seed_of(seed, number, "bots"), answers, deals)
    except (Exception, SystemExit):  # a card's fault or a user's bot's, which must not end the other games
        cause = traceback.format_exc()
    if cause or game.result is None or game.turn > matchup.last_turn:
        unfinished_game = UnfinishedGame(matchup, seed, number, [answer.key for answer in answers], cause)
        return Outcome(place, Ending.FAILED if cause else Ending.UNFINISHED, unfinished_game=unfinished_game)
    winners = game.result.winners
    ending = Ending.WON if winners else Ending.DRAWN
    return Outcome(place, ending, winners, game.turn, game.state.first_seat, deals, aftermath_of(game))


def _play_out(game: Game, matchup: Matchup, seed: int, answers: list[Option], deals: list[Deal]) -> None:
    bots = [make_bot(name, seed + seat) for seat, name in enumerate(matchup.seat_bots())]
    state = game.state
    dealing = False
    while state.decision is not None and state.turn <= matchup.last_turn:
        turn = state.turn
        for _ in range(MOST_ANSWERS):
            decision = state.decision
            if decision is None or state.turn != turn:
                break
            if dealing != (decision.kind == MULLIGAN):
                dealing = not dealing
                if not dealing:
                    deals.append(_early_cards(state))
            place = bots[decision.seat].choose(game)
            if state.decision is not decision:
                raise RuntimeError(
                    "the bot changed the game: it must try moves on game.sample(), and return its answer"
                )
            if not 0 <= place < len(decision.options):
                raise IndexError(f"the bot answered {place}, but the options are 0 to {len(decision.options) - 1}")
            answers.append(decision.options[place])
            game.choose(place)
        else:
            return


def _early_cards(state: State) -> Deal:
    """The cards as they lie after the mulligans, so that nothing that a player does can bring one among them."""
    return [
        [card.definition for card in (seat.hand + seat.deck[: -EARLY_CARDS - 1 : -1])[:EARLY_CARDS]]
        for seat in state.seats
    ]
