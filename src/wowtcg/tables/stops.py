"""Whether a person who has priority is asked, or passes without a word."""

from __future__ import annotations

from functools import cache
from typing import Annotated, Final, Literal

from pydantic import Field

from wowtcg.engine import decision, scope
from wowtcg.engine.action import Action
from wowtcg.engine.decision import Option
from wowtcg.engine.nodes import walk
from wowtcg.engine.options import is_main_window
from wowtcg.engine.power import Payment
from wowtcg.engine.scope import Scope
from wowtcg.engine.state import ATTACK, DEFEND, END, State
from wowtcg.engine.terms import ABILITY
from wowtcg.game import Game
from wowtcg.powers.durations import Lasting
from wowtcg.powers.handling import Exhaust, Ready, RemoveFromCombat
from wowtcg.powers.harm import Deal, Heal, PutDamage
from wowtcg.powers.links import ChangeTarget, Duplicate, Interrupt
from wowtcg.powers.moves import CreateToken, Move, PutIntoPlay, Way
from wowtcg.powers.table import EndTurn
from wowtcg.tables.model import Model

Until = Literal["turn_end", "my_turn"]

ON_LINKS: Final = (Interrupt, ChangeTarget, Duplicate)
# Effects that can change how a card or a combat comes out. Drawing and searching can wait.
TELLING: Final = (
    *(Deal, Heal, PutDamage, Lasting, Exhaust, Ready, RemoveFromCombat),
    *(*ON_LINKS, EndTurn, CreateToken, PutIntoPlay),
)
DECLINING: Final = (decision.PASS, decision.DONE, decision.NO)
FORESIGHT: Final = 60  # decisions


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
        if not options:
            return False
        answers = [option for option in options if _is_answer(option)]
        new = [option for option in answers if _matter(state) != self.matter or option.key not in self.declined]
        if passing != "my_turn" and _calls_for(state, seat, new):
            return True
        if state.chain or state.step in (ATTACK, DEFEND):
            # The last chance to answer a combat is its defend window.
            at_the_brink = _is_opposing(state, seat) if state.chain else state.step == DEFEND
            return at_the_brink and bool(answers) and is_lethal(game, seat)
        return stops.last_call and not passing and state.step == END and _plays_next(state, seat)


def _matter(game: State) -> object:
    """What there is to answer. A combat is one matter from its proposal on, until someone protects."""
    if game.chain and game.chain[-1].sort != scope.PROPOSAL:
        link = game.chain[-1]
        return game.turn, link.id, link.source, link.sort, _targets(link)
    return game.turn, game.attacker, game.defender


def _targets(link: Scope) -> list[int]:
    return [] if link.action is None else link.action.targets_chosen(link)


@cache
def _tells(action: Action) -> bool:
    parts = [] if action.effect is None else walk(action.effect)
    return bool(action.targets) or any(
        isinstance(part, TELLING) or (isinstance(part, Move) and part.way is Way.DESTROY) for part in parts
    )


@cache
def _interrupts(action: Action) -> bool:
    return any(isinstance(part, ON_LINKS) for part in walk(action))


def _is_answer(option: Option) -> bool:
    return not isinstance(option.about, Payment) or _tells(option.about.action)


def _action(game: State, option: Option) -> Action:
    return option.about.action if isinstance(option.about, Payment) else game.cards[option.card].printed.action


def _is_opposing(game: State, seat: int) -> bool:
    link = game.chain[-1]
    return link.sort not in (scope.RESOURCE, scope.PROPOSAL) and game.opposed(seat, link.controller)


def _calls_for(game: State, seat: int, answers: list[Option]) -> bool:
    """Whether one of these could answer what is happening."""
    if not answers:
        return False
    if not game.chain or game.chain[-1].sort == scope.PROPOSAL:
        attacker = game.cards[game.attacker]
        in_combat = bool(game.attacker and game.defender)
        return in_combat and (
            game.opposed(seat, attacker.controller) or (attacker.controller == seat and not game.chain)
        )
    if not _is_opposing(game, seat):
        return False
    link = game.chain[-1]
    aimed_at_us = any(not game.opposed(seat, game.cards[target].controller) for target in _targets(link))
    if aimed_at_us or any(_interrupts(_action(game, option)) for option in answers):
        return True
    if link.sort != scope.CARD:
        return link.action is not None and not link.action.targets and _harms(link.action)
    return bool(game.cards[link.source].kinds & ABILITY) or any(option.verb == decision.PLAY for option in answers)


@cache
def _harms(action: Action) -> bool:
    parts = [] if action.effect is None else walk(action.effect)
    return any(isinstance(part, Deal) or (isinstance(part, Move) and part.way is Way.DESTROY) for part in parts)


def _plays_next(game: State, seat: int) -> bool:
    return game.turn_seat != seat and (game.extra_turns or [game.next_seat(game.rotation)])[-1] == seat


def is_lethal(game: Game, seat: int) -> bool:
    """Whether a friendly hero falls if nobody does anything. A sample is played, so the stop gives nothing away."""
    trial = game.sample(seat, 0)
    state = trial.state
    friends = [player.index for player in state.seats if not player.out and not state.opposed(seat, player.index)]
    for _ in range(FORESIGHT):
        busy = state.chain or state.step in (ATTACK, DEFEND)
        if trial.decision is None or not busy or state.turn != game.turn:
            break
        options = trial.decision.options
        trial.choose(next((option for option in options if option.verb in DECLINING), options[0]))
    return any(state.seats[friend].fallen for friend in friends)
