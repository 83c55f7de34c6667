"""Playing one game between bots, and boiling it down to what a study counts."""

from __future__ import annotations

import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from time import perf_counter
from typing import Final, NamedTuple

from wowtcg.bots import make_bot
from wowtcg.bots.tactics.playing import finish_turn
from wowtcg.engine.model.decision import COMPLETE, MULLIGAN, PLACE_UP, PLAY, USE, Option
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.terms import QUEST
from wowtcg.game import Game
from wowtcg.lab.aftermath import Aftermath, aftermath_of
from wowtcg.lab.matchups import Duel, Matchup, seed_of

EARLY_CARDS: Final = 10  # the opening hand, and three more
MOST_ANSWERS: Final = 10_000  # in one turn; past this, the bots are going round in circles
WINS_NEEDED: Final = 2
MOST_GAMES: Final = 5  # in a match, which is drawn if draws have kept it going so long
USES: Final = frozenset([PLAY, USE, COMPLETE, PLACE_UP])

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
    place: int = 0  # of its matchup in the study

    def start(self) -> Game:
        return self.matchup.start(self.seed, self.number)


class Outcome(NamedTuple):
    """A match has its own ending and winners, the rest from its first game, and all its games in `games`."""

    matchup: int
    ending: Ending
    winners: tuple[int, ...] = ()
    turns: int = 0
    starter: int = 0
    deals: Sequence[Deal] = ()
    aftermath: Aftermath | None = None
    unfinished_game: UnfinishedGame | None = None
    number: int = 0
    used: Sequence[set[Definition]] = ()  # by each seat
    drawn: Sequence[Definition] = ()  # by the first deck, if it was varied
    success: float = 0.0  # of the first deck, on a finer scale than won or lost
    games: Sequence[Outcome] = ()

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
    first = _play_game(matchup.single(seed, number), place, seed, number, matchup.variation is not None)
    return _play_match(matchup, first, seed) if isinstance(matchup, Duel) and matchup.match else first


def _play_match(duel: Duel, first: Outcome, seed: int) -> Outcome:
    """Best of three. A game's loser starts the next, as nearly every player would choose to."""
    games = [first]
    while True:
        last = games[-1]
        if not last.finished:
            return last
        winners = tuple(seat for seat in (0, 1) if sum(seat in game.winners for game in games) >= WINS_NEEDED)
        if winners or len(games) == MOST_GAMES:
            return first._replace(ending=Ending.WON if winners else Ending.DRAWN, winners=winners, games=games)
        starter = 1 - (last.winners[0] if last.winners else last.starter)
        games.append(_play_game(duel.later_game(first.number, len(games), starter), first.matchup, seed, first.number))


def _play_game(matchup: Matchup, place: int, seed: int, number: int, varied: bool = False) -> Outcome:
    notes = _Notes(matchup.first_deck_seat if varied else None)
    cause = ""
    try:
        game = matchup.start(seed, number)
        _play_out(game, matchup, seed_of(seed, number, "bots"), notes)
    except (Exception, SystemExit):  # a card's fault or a user's bot's, which must not end the other games
        cause = traceback.format_exc()
    if cause or game.result is None or game.turn > matchup.last_turn:
        unfinished = UnfinishedGame(matchup, seed, number, [answer.key for answer in notes.answers], cause, place)
        return Outcome(place, Ending.FAILED if cause else Ending.UNFINISHED, unfinished_game=unfinished, number=number)
    winners, aftermath = game.result.winners, aftermath_of(game)
    won = matchup.first_deck_seat in winners
    return Outcome(
        place,
        Ending.WON if winners else Ending.DRAWN,
        winners,
        game.turn,
        game.state.first_seat,
        notes.deals,
        aftermath,
        number=number,
        used=notes.used,
        drawn=notes.drawn,
        success=won + (len(aftermath.defeated) if aftermath else _health(game.state, 0) - _health(game.state, 1)),
    )


def _health(state: State, seat: int) -> float:
    """The share of its printed health that a hero has left."""
    hero = state.hero(seat)
    return 0.0 if state.seats[seat].fallen else max(0.0, 1 - hero.damage / max(1, hero.definition.health))


class _Notes:
    """What is noted while a game is played. Draws are followed only for the seat that is `watched`."""

    def __init__(self, watched: int | None) -> None:
        self.watched: Final = watched
        self.answers: Final[list[Option]] = []
        self.deals: Final[list[Deal]] = []
        self.used: list[set[Definition]] = []
        self.drawn: Final[list[Definition]] = []
        self.undrawn: list[Definition] = []

    def deal(self, state: State) -> None:
        """The cards as they lie after the mulligans, so that nothing that a player does can bring one among them."""
        self.deals.append(
            [
                [card.definition for card in (seat.hand + seat.deck[: -EARLY_CARDS - 1 : -1])[:EARLY_CARDS]]
                for seat in state.seats
            ]
        )
        if self.watched is not None:
            seat = state.seats[self.watched]
            self.drawn.extend(card.definition for card in seat.hand)
            self.undrawn = [card.definition for card in seat.deck]

    def follow_draws(self, state: State) -> None:
        """In the order of the deal, for the same reason: a card that is searched for tends to come in a good game."""
        while self.watched is not None and len(self.undrawn) > len(state.seats[self.watched].deck):
            self.drawn.append(self.undrawn.pop())

    def use(self, state: State, seat: int, option: Option) -> None:
        card = state.cards[option.card].definition
        if option.verb != PLACE_UP or not card.kinds & QUEST:
            self.used[seat].add(card)


def _play_out(game: Game, matchup: Matchup, seed: int, notes: _Notes) -> None:
    bots = [make_bot(name, seed + seat) for seat, name in enumerate(matchup.seat_bots())]
    notes.used = [set() for _ in bots]
    state, answers = game.state, notes.answers
    is_all_easy = set(matchup.seat_bots()) == {"easy"}

    def notice(state: State, seat: int, option: Option) -> None:
        if option.verb in USES:
            notes.use(state, seat, option)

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
                    notes.deal(state)
            if is_all_easy and not dealing:
                if not finish_turn(state, MOST_ANSWERS, answers, notice):
                    return
                continue
            place = bots[decision.seat].choose(game)
            if state.decision is not decision:
                raise RuntimeError(
                    "the bot changed the game: it must try moves on game.sample(), and return its answer"
                )
            if not 0 <= place < len(decision.options):
                raise IndexError(f"the bot answered {place}, but the options are 0 to {len(decision.options) - 1}")
            answers.append(option := decision.options[place])
            notice(state, decision.seat, option)
            game.choose(place)
        else:
            return
        notes.follow_draws(state)
