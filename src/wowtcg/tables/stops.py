"""Whether a person who has priority is asked, or passes without a word."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from wowtcg.engine.model import decision
from wowtcg.engine.model.decision import Option
from wowtcg.engine.model.state import ATTACK, DEFEND, END, State
from wowtcg.engine.queries import PROPOSAL, is_main_window, targets
from wowtcg.game import Game
from wowtcg.tables.model import Model
from wowtcg.tables.threats import could_answer, is_lethal

Until = Literal["turn_end", "my_turn"]


class Stops(Model):
    """One person's settings."""

    full: bool = False  # stop at every priority
    last_call: bool = True  # stop at the end of the turn before one's own, to use what is unspent
    pays_by_hand: bool = False
    orders_by_hand: bool = False
    muted: list[Annotated[str, Field(max_length=100)]] = Field(default_factory=list, max_length=500)


class Attention:
    """What one seat has already let go by, so that it is not asked the same thing twice."""

    def __init__(self) -> None:
        self.until: Until | None = None
        self.since = 0  # the turn in which it began to pass
        self.matter: object = None
        self.declined: set[str] = set()

    def pass_until(self, game: State, until: Until | None) -> None:
        self.until, self.since = until, game.turn

    def passing(self, game: State, seat: int) -> Until | None:
        over = game.turn != self.since and (self.until == "turn_end" or game.turn_seat == seat)
        if over:
            self.until = None
        return self.until

    def note(self, game: State, options: list[Option]) -> None:
        """These were on offer when the seat passed on the matter at hand, or itself brought it about."""
        matter = _matter(game)
        self.declined = (self.declined if matter == self.matter else set()) | {option.key for option in options}
        self.matter = matter

    def should_stop(self, game: Game, stops: Stops) -> bool:
        state, pending = game.state, game.decision
        assert pending is not None
        if pending.kind != decision.PRIORITY or pending.options[0].verb != decision.PASS:
            return True
        seat = pending.seat
        passing = self.passing(state, seat)
        if not passing and (stops.full or is_main_window(state, seat)):
            return True
        options = [option for option in pending.options[1:] if state.cards[option.card].printed.key not in stops.muted]
        if len(pending.options) == 1:
            return False
        declined = self.declined if _matter(state) == self.matter else ()
        if passing != "my_turn" and could_answer(state, seat, [each for each in options if each.key not in declined]):
            return True
        if state.chain or state.step in (ATTACK, DEFEND):
            return is_lethal(game, seat)  # A muted card may be what saves a hero.
        # A hero's power is used once in a game, so it is not something that goes to waste in a turn.
        unspent = any(option.card != state.seats[seat].hero for option in options)
        return stops.last_call and not passing and state.step == END and unspent and _plays_next(state, seat)


def _matter(game: State) -> object:
    """What there is to answer. A combat is one matter from its proposal on, until someone protects."""
    if game.chain and game.chain[-1].sort != PROPOSAL:
        link = game.chain[-1]
        return game.turn, link.id, link.source, link.sort, targets(link)
    return game.turn, game.attacker, game.defender


def _plays_next(game: State, seat: int) -> bool:
    return game.turn_seat != seat and (game.extra_turns or [game.next_seat(game.rotation)])[-1] == seat
