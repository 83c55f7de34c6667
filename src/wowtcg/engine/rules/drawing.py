"""Drawing cards, one at a time (CR 415.9f)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import NOBODY, PLAYERS
from wowtcg.engine.model.decision import YES_OR_NO, Decision, Option
from wowtcg.engine.modifiers import in_force
from wowtcg.engine.modifiers.events import about, emit
from wowtcg.engine.modifiers.in_force import Active
from wowtcg.engine.rules.replacing import contenders, instead_of, which_first
from wowtcg.engine.rules.zones import relocate
from wowtcg.engine.terms import HAND
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.scope import FIRST_REPLACEMENTS, NO_IDS, REPLACED, RULE, Frame, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State


def draw(game: State, scope: Scope, seat: int, count: int, from_bottom: bool = False) -> None:
    frame = game.push(DRAWING_BOTTOM if from_bottom else DRAWING, scope)
    frame.seat = seat
    frame.count = count


def deal_cards(game: State, seat: int, count: int) -> None:
    """Put cards into a hand from the top of the deck, which is not drawing them (CR 101.1)."""
    deck = game.seats[seat].deck
    for _ in range(min(count, len(deck))):
        relocate(game, deck[-1], HAND)


def _contenders(game: State, frame: Frame) -> list[Active]:
    """The replacements that might come next. Once the player has chosen one, it alone."""
    watching = in_force.watching(game, topics.WOULD_DRAW)
    if not watching:
        return watching
    passed = frame.scope.noted(REPLACED) + frame.picked
    player = PLAYERS[frame.seat]
    competing = [
        active for active in watching if active.key not in passed and in_force.applies(game, active, player, NOBODY)
    ]
    chosen = [active for active in competing if active.key in frame.scope.noted(FIRST_REPLACEMENTS)]
    return chosen or contenders(competing)


def _forget_choice(scope: Scope) -> None:
    if scope.noted(FIRST_REPLACEMENTS):
        scope.note(FIRST_REPLACEMENTS, NO_IDS)


def _replace(game: State, frame: Frame, active: Active) -> None:
    player = PLAYERS[frame.seat]
    instead = instead_of(active)
    if active.once:
        in_force.remove(game, active)
    if instead.effect is not None:
        inner = about(active.scope, player.id, 0, 0)
        inner.note(REPLACED, [*frame.scope.noted(REPLACED), *frame.picked, active.key])  # CR 716.1e
        game.push(instead.effect, inner)
    else:
        emit(game, topics.SKIPPED_DRAW, player, game.cards[active.scope.source])
    _forget_choice(frame.scope)
    frame.scope.done = False
    frame.count -= 1
    frame.picked = NO_IDS


class Drawing(Effect):
    """`count` is the cards that the seat has yet to draw, and `picked` the replacements passed over."""

    def __init__(self, place: int) -> None:
        self.place: Final = place

    def resume(self, game: State, frame: Frame) -> None:
        seat = game.seats[frame.seat]
        scope = frame.scope
        player = PLAYERS[seat.index]
        if frame.count <= 0:
            game.finish(frame)
            return
        if seat.out or in_force.ruled(game, topics.CANT_DRAW, player, NOBODY):
            scope.done = False
            frame.count = 0
            return
        if not seat.deck:
            game.variant.refill_deck(game, seat.index)
        choices = _contenders(game, frame)
        if len(choices) > 1:
            game.ask(frame, which_first(seat.index, choices, player.id))
        elif choices:
            active = choices[0]
            instead = instead_of(active)
            price = instead.unless
            if instead.optional or (price is not None and price.possible(game, _payer(frame, active))):
                game.ask(frame, Decision(seat.index, decision.MAY, YES_OR_NO, active.scope.source, instead))
            else:
                _replace(game, frame, active)
        elif not seat.deck:
            seat.decked = True  # CR 410.6b
            game.needs_loss_check = game.needs_checks = True
            scope.done = False
            frame.count = 0
        else:
            frame.count -= 1
            frame.picked = NO_IDS
            card = relocate(game, seat.deck[self.place], HAND)
            emit(game, topics.DREW, card, player)

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        """Yes takes an optional replacement, or pays to be spared one."""
        if option.verb == decision.APPLY:
            frame.scope.note(FIRST_REPLACEMENTS, [option.number])
            return
        active = _contenders(game, frame)[0]
        price = instead_of(active).unless
        if (option.verb == decision.YES) == (price is None):
            _replace(game, frame, active)
            return
        _forget_choice(frame.scope)
        frame.picked = [*frame.picked, active.key]
        if price is not None:
            price.perform(game, _payer(frame, active))


def _payer(frame: Frame, active: Active) -> Scope:
    return Scope(frame.seat, active.scope.source, RULE, None)


DRAWING: Final = Drawing(-1)
DRAWING_BOTTOM: Final = Drawing(0)
