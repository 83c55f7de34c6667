"""The token pile. It is never stored: what is left of a token is its copies, less those in play."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules import zones
from wowtcg.engine.rules.picking import affected
from wowtcg.engine.terms import GRAVEYARD
from wowtcg.engine.tree.nodes import Effect, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Kit, Power
from wowtcg.engine.tree.scope import Scope
from wowtcg.raids.base import announcements, progress
from wowtcg.raids.base.progress import BOSS_SEAT


@dataclass(frozen=True, eq=False)
class Retinue(Power):
    """A boss's tokens and mark: those that enter with it, one for each copy; the others; those that never return."""

    entering: tuple[Definition, ...] = ()
    waiting: tuple[Definition, ...] = ()
    once: tuple[Definition, ...] = ()

    def add_to(self, kit: Kit) -> None:
        """The raid looks for it on the boss's front."""

    def tokens(self) -> list[Definition]:
        return list(dict.fromkeys(self.entering + self.waiting + self.once))


NO_RETINUE: Final = Retinue()


def retinue_of(boss: Definition) -> Retinue:
    return next((power for power in boss.powers if isinstance(power, Retinue)), NO_RETINUE)


def current_retinue(game: State) -> Retinue:
    return retinue_of(progress.current_boss(game).definition)


def _in_play(game: State, tokens: list[Definition]) -> list[Card]:
    return [card for card in game.in_play() if card.definition in tokens]


def _arrivals(token: Definition) -> str:
    return f"{progress.PREFIX}arrivals.{token.name}"


def left(game: State, token: Definition) -> int | None:
    """None if the token never runs out."""
    copies = progress.raid_in(game).token_copies(token)
    if copies is None:
        return None
    is_once = token in current_retinue(game).once
    return copies - len(game.recall(_arrivals(token)) if is_once else _in_play(game, [token]))


def bring(game: State, tokens: Iterable[Definition], source: Card, host: int = 0) -> None:
    """Those that the pile still has enter together (CR 710.1)."""
    entered = []
    for token in tokens:
        count = left(game, token)
        if count is None or count > 0:
            entered.append(zones.new_arrival(game, token, BOSS_SEAT, host))
            if token in current_retinue(game).once:
                progress.record(game, _arrivals(token), entered[-1].id)
    zones.announce_arrivals(game, entered, source)


def sweep(game: State, boss: Definition) -> None:
    """The boss's tokens leave. No power sees them go, and none can keep them."""
    for card in _in_play(game, retinue_of(boss).tokens()):
        emit(game, topics.ANNOUNCED, card, word=announcements.TOKEN_SWEPT)
        zones.relocate(game, card, GRAVEYARD)


def _called(game: State, name: str) -> list[Definition]:
    """Nothing, once the token's boss is gone."""
    return [token for token in current_retinue(game).tokens() if token.name == name]


@dataclass(frozen=True, eq=False)
class Summon(Effect):
    """The Boss player puts tokens from the pile into play. It goes by name, as two tokens may call each other."""

    name: str
    count: int = 1

    def perform(self, game: State, scope: Scope) -> None:
        bring(game, _called(game, self.name) * self.count, game.cards[scope.source])

    def outcome(self) -> Outcome:
        return Outcome.STRENGTHEN


@dataclass(frozen=True, eq=False)
class AttachMark(Effect):
    """From the pile, or from the hero that it is on."""

    name: str
    to: Selector

    def perform(self, game: State, scope: Scope) -> None:
        for mark in _called(game, self.name):
            for hero in affected(game, scope, self.to):
                for attached in _in_play(game, [mark]):
                    if attached.host != hero.id:
                        zones.reattach(game, attached, hero)
                bring(game, [mark], game.cards[scope.source], hero.id)

    def outcome(self) -> Outcome:
        return Outcome.LOSS
