"""Which heroes die if a seat passes and nobody does anything more, and what that seat could do about it.

Only samples are played, so that a warning gives nothing away.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from wowtcg.engine.model import decision
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.state import ATTACK, DEFEND, State
from wowtcg.game import Game
from wowtcg.message import Message

DECLINING: Final = (decision.PASS, decision.DONE, decision.NO)
DEFENCES: Final = (decision.ARMOR, decision.PROTECT)
ROUTINE: Final = (decision.PRIORITY, decision.HAND_LIMIT, *DEFENCES)
PLACING: Final = (decision.PLACE_UP, decision.PLACE_DOWN)
MOST_DECISIONS: Final = 150  # These are the decisions of one trial.
SAMPLES: Final = 8  # So many are played where chance or a player's choice has a part.
MOST_TRIALS: Final = 48  # The search for remedies stops after so many.
MOST_WAYS: Final = 12  # One play is tried with so many of its targets, modes and costs.


@dataclass(frozen=True)
class Danger:
    """`victims` are the seats that fall in every sample or, unless it `is_sure`, in some."""

    seat: int
    victims: list[int]
    is_sure: bool
    remedies: list[Option]
    can_be_blocked: bool

    @property
    def is_fatal(self) -> bool:
        """Whether the seat that passes is itself sure to fall."""
        return self.is_sure and self.seat in self.victims

    def warning(self, names: Sequence[str]) -> Message:
        others = [names[victim] for victim in self.victims if victim != self.seat]
        who = [Message("your hero"), *others] if self.seat in self.victims else others
        if self.is_sure:
            return Message("As things stand, {who} will die.", who=who)
        return Message("As things stand, {who} may die.", who=who)

    def advice(self) -> Message:
        if self.can_be_blocked:
            return Message("Armor or a Protector can still prevent it.")
        if self.remedies:
            return Message("To prevent it:")
        return Message("No single move of yours was found that prevents it.")


def danger(game: Game) -> Danger | None:
    """For the pending decision, if it is a priority that can be passed."""
    pending = game.decision
    if pending is None or pending.options[0].verb != decision.PASS:
        return None
    try:
        return _danger(game, pending)
    except Exception:  # This is a card's fault, which the table will report when the game itself gets there.
        return None


def friend_falls(game: Game, seat: int) -> bool:
    """Whether a hero on the seat's side can fall, with no armor used and nobody protecting."""
    return any(_Trials(game, seat, ()).outcomes())


def is_borrowed(game: State, seat: int, option: Option) -> bool:
    """Whether it uses a power of a card that another player controls."""
    return option.verb == decision.USE and game.cards[option.card].controller != seat


def _danger(game: Game, pending: Decision) -> Danger | None:
    seat = pending.seat
    trials = _Trials(game, seat, ())
    outcomes = trials.outcomes()
    if not any(outcomes):
        return None
    defended = _Trials(game, seat, DEFENCES)
    defended_outcomes = defended.outcomes()
    can_be_blocked = not any(defended_outcomes)
    if not can_be_blocked:
        trials, outcomes = defended, defended_outcomes
    sure, possible = set.intersection(*outcomes), set.union(*outcomes)
    is_sure = not can_be_blocked and (seat in sure or sure == possible)
    victims = sure if is_sure else possible
    at_stake = {seat} if seat in victims else victims
    deadly = [(seed, fallen & at_stake) for seed, fallen in enumerate(outcomes) if fallen & at_stake][:2]
    # A power on another's card is the likeliest remedy and the easiest to overlook, so it is tried first.
    options = sorted(
        (option for option in pending.options[1:] if option.verb not in PLACING),
        key=lambda option: (not is_borrowed(game.state, seat, option), option.verb == decision.ATTACK),
    )
    remedies = [option for option in options if all(trials.saves(option, seed, doomed) for seed, doomed in deadly)]
    return Danger(seat, sorted(victims), is_sure, remedies, can_be_blocked)


class _Trials:
    """Each runs until the matter at hand is over or, if the seat's pass would end its turn, until the turn is."""

    def __init__(self, game: Game, seat: int, defences: tuple[str, ...]) -> None:
        state = game.state
        self.game: Final = game
        self.seat: Final = seat
        self.defences: Final = defences
        self.friends: Final = [one.index for one in state.seats if not one.out and not state.opposed(seat, one.index)]
        self.ends_turn: Final = not _is_busy(state) and state.turn_seat == seat
        self.met_a_choice = False
        self.left = MOST_TRIALS

    def outcomes(self) -> list[set[int]]:
        """The friends who fall in each sample. One is enough where nothing was left open."""
        first = self._sample(0)
        dice = first.state.dice.copy()
        fallen = self._victims(first, 0)
        is_open = self.met_a_choice or first.state.dice.word() != dice.word()
        return [fallen, *(self._victims(self._sample(seed), seed) for seed in range(1, SAMPLES) if is_open)]

    def saves(self, option: Option, seed: int, doomed: set[int]) -> bool:
        """Whether some way of taking the option spares one of the doomed."""
        ways = [(self._sample(seed), option.key)] if self.left else []
        for _ in range(MOST_WAYS):
            if not (ways and self.left):
                break
            self.left -= 1
            trial, key = ways.pop()
            trial.choose(key)
            fallen = self._victims(trial, seed, ways)
            if doomed - fallen and self.seat not in fallen:
                return True
        return False

    def _sample(self, seed: int) -> Game:
        """The seat is asked at every priority, so that the trial can't run on past its end."""
        trial = self.game.sample(self.seat, seed)
        trial.state.seats[self.seat].always_stops = True
        return trial

    def _victims(self, trial: Game, seed: int, ways: list[tuple[Game, str]] | None = None) -> set[int]:
        """With `ways`, the seat takes the first option of each choice, and the others are added to try later."""
        state = trial.state
        for _ in range(MOST_DECISIONS):
            pending = trial.decision
            if pending is None or state.turn != self.game.turn:
                break
            if pending.kind == decision.PRIORITY and not (self.ends_turn or _is_busy(state)):
                break
            if ways is not None and pending.seat == self.seat and pending.kind not in ROUTINE:
                ways += [(trial.clone(), other.key) for other in pending.options[MOST_WAYS:0:-1]]
                trial.choose(0)
            else:
                trial.choose(self._answer(pending, seed))
        return {friend for friend in self.friends if state.seats[friend].fallen}

    def _answer(self, pending: Decision, seed: int) -> Option:
        defends = pending.kind in self.defences and pending.seat in self.friends
        for option in pending.options:
            if (option.verb in DECLINING) != defends:
                return option
        self.met_a_choice |= pending.kind != decision.HAND_LIMIT
        return pending.options[seed % len(pending.options)]


def _is_busy(game: State) -> bool:
    return bool(game.chain) or game.step in (ATTACK, DEFEND)
