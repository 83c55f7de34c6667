"""Drawing, revealing, looking, searching and shuffling."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import drawing, knowledge
from wowtcg.engine.card import PLAYERS, Card
from wowtcg.engine.nodes import Amount, Effect, Fixed, Selector
from wowtcg.engine.picking import Noted, Pick, Picking, first_player
from wowtcg.engine.scope import Frame, Scope
from wowtcg.engine.state import State
from wowtcg.engine.steps import steps
from wowtcg.powers.amounts import Number, amount
from wowtcg.powers.flow import OnCards
from wowtcg.powers.groups import CARD, IN_DECK, Group, of
from wowtcg.powers.references import FOUND, REVEALED, YOU

SEARCHED: Final = Noted("searched")


@dataclass(frozen=True, eq=False)
class Draw(Effect):
    count: Amount

    def perform(self, game: State, scope: Scope) -> None:
        drawing.draw(game, scope, scope.you, self.count.value(game, scope))


@dataclass(frozen=True, eq=False)
class Reveal(OnCards):
    what: Selector
    privately: bool = False

    def cards(self) -> Selector:
        return self.what

    def note_name(self) -> str:
        return REVEALED.name

    def act(self, game: State, scope: Scope, cards: list[Card]) -> list[Card]:
        if self.privately:
            return [knowledge.show(game, card, 1 << scope.you) for card in cards]
        return [knowledge.reveal(game, card, game.cards[scope.source]) for card in cards]

    def is_collective(self) -> bool:
        return not self.privately


@dataclass(frozen=True, eq=False)
class Search(Effect):
    """CR 413. `count` is the seat whose deck it is."""

    whose: Selector
    sought: Group
    finding: Picking
    then: Effect

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        frame.stage += 1
        if frame.stage == 1:
            frame.count = first_player(game, scope, self.whose)
            scope.note(SEARCHED.name, [PLAYERS[frame.count].id])
            knowledge.open_deck(game, frame.count, scope.you)
            game.push(self.finding, scope)
        elif frame.stage == 2:
            self.then.perform(game, scope)
        else:
            game.finish(frame)
            knowledge.shuffle(game, frame.count)


@dataclass(frozen=True, eq=False)
class Shuffle(Effect):
    def perform(self, game: State, scope: Scope) -> None:
        knowledge.shuffle(game, scope.you)


def draw(count: Number = 1) -> Effect:
    return Draw(amount(count))


def reveal(what: Selector) -> Effect:
    return Reveal(what)


def look_at(what: Selector) -> Effect:
    return Reveal(what, True)


def search(sought: Group, *then: Effect, up_to: Number = 1, whose: Selector = YOU) -> Effect:
    """Search a deck, do `then` with what was `FOUND`, and shuffle. A described card may go unfound (CR 413.3)."""
    most = amount(up_to)
    pick = Pick(FOUND.name, sought & IN_DECK & of(SEARCHED), most if sought is CARD else Fixed(0), most)
    return Search(whose, sought, Picking(pick), steps(*then))


def shuffle_deck() -> Effect:
    return Shuffle()
