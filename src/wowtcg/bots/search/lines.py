"""A line of play: a few moves of one seat's, after which the rules of thumb finish for everyone."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.encounters.boards import board_for
from wowtcg.bots.reading.profiles import profile
from wowtcg.bots.tactics import policy, spending
from wowtcg.bots.valuation.clock import Clock
from wowtcg.bots.weights import WeightSets
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model import state
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.priority import choose
from wowtcg.raids.base.announcements import ROUTE_DECISION

MOST_STEPS: Final = 1_500  # of one turn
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
        self.card: Final = game.cards[option.card].definition  # In another deal, another card may be drawn.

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
                    and (not self.is_main or game.cards[option.card].definition is self.card)
                ):
                    return place
        return -1

    def rules_out(self, game: State, option: Option) -> bool:
        """Whether a line that forgoes this move forgoes that option: a copy of the card, or any other placement."""
        mine = self.option
        if option.verb != mine.verb:
            return False
        if mine.verb == asks.PLAY:
            return game.cards[option.card].definition is self.card
        return mine.verb == asks.PLACE_DOWN or (option.card == mine.card and option.word == mine.word)


class Line:
    """After its `moves`, the rules of thumb finish the turn without any of the `forgone` ones."""

    def __init__(self, moves: list[Move], forgone: list[Move]) -> None:
        self.moves: Final = moves
        self.forgone: Final = forgone

    def then(self, move: Move) -> Line:
        return Line(self.moves + [move], self.forgone)

    def forgoing(self, move: Move) -> Line:
        return Line(self.moves, self.forgone + [move])

    def code(self) -> int:
        """The same for lines that forgo the same."""
        total = 0
        for move in self.forgone:
            total += _mix(_mix(move.option.card, len(move.option.verb)), 1) << 8
        return total

    def plays(self) -> list[int]:
        """A code for each move of the action phase but a pass, together with the choices that it brought."""
        codes: list[int] = []
        for move in self.moves:
            option = move.option
            code = _mix(_mix(option.card, len(option.verb)), abs(option.number))
            if move.is_main and option.verb != asks.PASS:
                codes.append(code)
            elif codes and not move.is_main:
                codes[-1] = _mix(codes[-1], code)
        return codes


NO_LINE: Final = Line([], [])


def is_main(game: State, decision: Decision) -> bool:
    return decision.kind == asks.PRIORITY and spending.window(game, decision.seat) == spending.MAIN


def has_reached(game: State, turn: int) -> bool:
    """Whether that turn's action phase has begun, or there is no more to be foreseen."""
    decision = game.decision
    if decision is None or decision.kind == ROUTE_DECISION:
        return True
    return game.turn > turn or (game.turn == turn and game.step >= state.ACTION and not game.chain and not game.frames)


def usual_option(game: State, seat: int, line: Line, weight_sets: WeightSets, clock: Clock) -> Option:
    """What the rules of thumb take, within what the seat's line allows."""
    decision = game.decision
    assert decision is not None
    if line.forgone and decision.seat == seat and is_main(game, decision):
        allowed = [option for option in decision.options if not _is_forgone(game, line, option)]
        if allowed:
            return allowed[spending.act(board_for(game, seat, weight_sets, clock), allowed)]
    return decision.options[policy.answer(game, weight_sets, clock)]


def _is_forgone(game: State, line: Line, option: Option) -> bool:
    return any(move.rules_out(game, option) for move in line.forgone)


def play_turn(game: State, seat: int, line: Line, weight_sets: WeightSets, clock: Clock) -> int:
    """Play the line as far as this deal allows, and on to the next turn's action phase. Gives the number of steps."""
    steps = made = 0
    turn = game.turn
    moves = line.moves
    while steps < MOST_STEPS and (steps == 0 or not has_reached(game, turn + 1)) and not clock.has_run_out():
        decision = game.decision
        assert decision is not None
        place = -1
        if made < len(moves) and decision.seat == seat:
            if is_main(game, decision):
                while made < len(moves) - 1 and not moves[made].is_main and steps:
                    made += 1  # This deal never asked for that choice.
            place = moves[made].place_in(game, decision)
            made = made + 1 if place >= 0 else len(moves) if is_main(game, decision) else made
        choose(game, decision.options[place] if place >= 0 else usual_option(game, seat, line, weight_sets, clock))
        steps += 1
    return steps


def _mix(code: int, number: int) -> int:
    """It only shifts and adds: compiled, a product of large integers aborts the process if Ctrl-C arrives during it."""
    return ((code << 10) - (code << 2) + code + number + (code >> 17)) & MIXER


def _scrambled(code: int) -> int:
    """Codes are summed, so that order does not matter. This keeps different sets from having the same sum."""
    code = _mix(code ^ code >> 19, 0)
    return _mix(code ^ code >> 13, code & 0xFF)


def fingerprint(game: State) -> int:
    """The same for two positions of one deal that differ only in the order in which things were done."""
    total = _mix(_mix(_mix(len(game.lasting) + 1, game.turn), game.step), len(game.uses))
    for seat in game.seats:
        for card in seat.party + seat.resources:
            code = _mix(profile(card.printed).code, seat.index)
            code = _mix(code, card.damage * 4 + (2 if card.exhausted else 0) + (1 if card.just_arrived else 0))
            if card.counters:
                code = _mix(code, sum(card.counters.values()))
            if card.host:
                code = _mix(code, card.host)
            total += _scrambled(code)
        for card in seat.hand:
            total += _scrambled(_mix(profile(card.printed).code, seat.index + 64))
        total = _mix(_mix(total & MIXER, len(seat.graveyard)), len(seat.deck) * 4 + seat.placed)
    for active in game.lasting:
        total += _scrambled(_mix((active.only << 13) + active.clause.topic, active.locked & 0xFFF))
    return total
