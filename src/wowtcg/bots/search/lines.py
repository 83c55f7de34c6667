"""A line of play: a few moves of one seat's, after which the rules of thumb finish for everyone."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.reading.profiles import profile
from wowtcg.bots.tactics import policy, spending
from wowtcg.bots.valuation.clock import Clock
from wowtcg.bots.weights import WeightSets
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model import state
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.dice import Dice
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.priority import choose
from wowtcg.raids.base.announcements import ROUTE_DECISION

MOST_STEPS: Final = 1_500  # of one play-out
MIXER: Final = 0xFFFFFFFFFF


class Move:
    """An answer, and enough of its question to know that again in another deal."""

    def __init__(self, game: State, option: Option) -> None:
        decision = game.decision
        assert decision is not None
        self.kind: Final = decision.kind
        self.step: Final = game.step
        self.is_main: Final = is_main(game, decision)
        self.option: Final = option

    def place_in(self, game: State, decision: Decision) -> int:
        """Its place among the decision's options, or -1."""
        if decision.kind == self.kind and game.step == self.step and is_main(game, decision) == self.is_main:
            mine = self.option
            for place in range(len(decision.options)):
                option = decision.options[place]
                if (
                    option.card == mine.card
                    and option.verb == mine.verb
                    and option.number == mine.number
                    and option.word == mine.word
                ):
                    return place
        return -1


def is_main(game: State, decision: Decision) -> bool:
    return decision.kind == asks.PRIORITY and spending.window(game, decision.seat) == spending.MAIN


def has_reached(game: State, turn: int) -> bool:
    """Whether that turn's action phase has begun, or there is no more to be foreseen."""
    decision = game.decision
    if decision is None or decision.kind == ROUTE_DECISION:
        return True
    return game.turn > turn or (game.turn == turn and game.step >= state.ACTION and not game.chain and not game.frames)


def play_out(game: State, seat: int, line: list[Move], turn: int, weight_sets: WeightSets, clock: Clock) -> int:
    """Play the line as far as this deal allows, and then on to that turn. Gives the number of decisions."""
    steps = made = 0
    dice = game.dice.copy()
    now = game.turn
    while steps < MOST_STEPS and (steps == 0 or not has_reached(game, turn)) and not clock.has_run_out():
        decision = game.decision
        assert decision is not None
        if game.turn != now:
            # Whatever each line has rolled so far, all start a turn with the same dice.
            now = game.turn
            game.dice = Dice(dice.word() | 1, dice.word(), dice.word(), dice.word())
        place = -1
        if made < len(line) and decision.seat == seat:
            if is_main(game, decision):
                while made < len(line) - 1 and not line[made].is_main and steps:
                    made += 1  # a choice that this deal never asked for
            place = line[made].place_in(game, decision)
            made = made + 1 if place >= 0 else len(line) if is_main(game, decision) else made
        choose(game, decision.options[place if place >= 0 else policy.answer(game, weight_sets, clock)])
        steps += 1
    return steps


def _mix(code: int, number: int) -> int:
    """It only shifts and adds: compiled, a product of large integers aborts the process if Ctrl-C arrives during it."""
    return ((code << 10) - (code << 2) + code + number + (code >> 17)) & MIXER


def fingerprint(game: State) -> int:
    """The same for two positions of one deal that differ only in the order in which things were done."""
    total = _mix(_mix(len(game.lasting) + 1, game.turn), game.step)
    for seat in game.seats:
        for card in seat.party + seat.resources:
            code = _mix(profile(card.printed).code, seat.index)
            code = _mix(code, card.damage * 4 + (2 if card.exhausted else 0) + (1 if card.just_arrived else 0))
            if card.counters:
                code = _mix(code, sum(card.counters.values()))
            if card.host:
                code = _mix(code, card.host)
            total += _mix(code, code >> 9)
        for card in seat.hand:
            total += _mix(profile(card.printed).code, seat.index + 64)
        total = _mix(_mix(total & MIXER, len(seat.graveyard)), len(seat.deck) * 4 + seat.placed)
    for active in game.lasting:
        total += _mix((active.only << 13) + active.clause.topic, active.locked & 0xFFF)
    return total
