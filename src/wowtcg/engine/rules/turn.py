"""The turn's steps, and whose turn comes next (CR 500 to 503)."""

from __future__ import annotations

from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model import caches, decision, state
from wowtcg.engine.model.card import NO_COUNTS, NOBODY, PLAYERS, Card
from wowtcg.engine.model.decision import YES_OR_NO, Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit, offer, record
from wowtcg.engine.modifiers.in_force import modified, ruled
from wowtcg.engine.rules import combat, lasting
from wowtcg.engine.rules.drawing import draw
from wowtcg.engine.rules.orientation import can_ready, ready
from wowtcg.engine.rules.picking import distinct
from wowtcg.engine.rules.resolving import interrupt
from wowtcg.engine.rules.zones import BY_GAME, move
from wowtcg.engine.terms import GRAVEYARD
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.scope import RULE, STAYING, Frame, Scope

HAND_LIMIT: Final = 7


def start_turn(game: State, seat: int) -> None:
    game.last_turn_seat = -1 if game.opening else game.turn_seat
    game.turn += 1
    game.turn_seat = seat
    game.history = []
    game.events_before_priority = 0
    game.first_id_of_turn = len(game.cards)
    game.uses = NO_COUNTS
    player = game.seats[seat]
    player.placed = 0
    caches.seat_gained(game, seat)
    player.turns += 1
    if player.turns_owed:
        game.extra_turns = game.extra_turns + [seat] * player.turns_owed
        player.turns_owed = 0
    starts_late = ruled(game, topics.STARTS_LATE, PLAYERS[seat], NOBODY)
    lasting.start_turn(game, starts_late)
    for card in player.party + player.resources:
        card.just_arrived = False
    game.open_window(state.READY)
    game.push(READYING, Scope(seat, 0, RULE, None))  # frames run last first
    record(game, topics.TURN_BEGAN, PLAYERS[seat])
    if not starts_late:
        offer(game, topics.TURN_BEGAN, PLAYERS[seat])


def _readies_in_step(game: State, card: Card) -> bool:
    return can_ready(game, card) and not ruled(game, topics.CANT_READY_IN_STEP, card, NOBODY)


class Readying(Effect):
    """CR 501.1a. `picked` holds the cards asked about, and `count` the latest of them."""

    def resume(self, game: State, frame: Frame) -> None:
        seat = game.seats[frame.scope.you]
        if frame.stage:
            game.finish(frame)
            if not ruled(game, topics.STARTS_LATE, PLAYERS[seat.index], NOBODY):
                emit(game, topics.TURN_STARTED, PLAYERS[seat.index])
            return
        cards = [card for card in seat.party + seat.resources if _readies_in_step(game, card)]
        for card in cards:
            if ruled(game, topics.MAY_STAY_EXHAUSTED, card, NOBODY) and card.id not in frame.picked:
                frame.count = card.id
                game.ask(frame, Decision(seat.index, decision.STAY_EXHAUSTED, YES_OR_NO, card.id))
                return
        frame.stage = 1
        for card in cards:
            if card.id not in frame.scope.noted(STAYING):
                ready(game, card)
        lasting.end_ready_step(game)
        emit(game, topics.READY_STEP, PLAYERS[seat.index])

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        frame.picked = [*frame.picked, frame.count]
        if option.verb == decision.YES:
            frame.scope.note(STAYING, [*frame.scope.noted(STAYING), frame.count])


def _has_draw_step(game: State) -> bool:
    if game.opening and not game.variant.has_opening_draw():
        return False
    return not ruled(game, topics.SKIPS_DRAW_STEP, PLAYERS[game.turn_seat], NOBODY)


def close_window(game: State) -> None:
    """Everyone has passed with the chain empty, so the game advances (CR 410.4b)."""
    seat = game.turn_seat
    if game.step == state.READY and _has_draw_step(game):
        game.open_window(state.DRAW)
        draw(game, Scope(seat, 0, RULE, None), seat, game.variant.cards_in_draw_step(game))
    elif game.step in (state.READY, state.DRAW):
        game.opening = False
        game.open_window(state.ACTION)
        game.variant.after_draw_step(game)
    elif game.step == state.EVENT:
        game.open_window(state.ACTION)
        game.variant.after_event_step(game)
    elif game.step == state.ACTION:
        game.open_window(state.END)
        emit(game, topics.TURN_ENDING, PLAYERS[seat])
        if ruled(game, topics.STARTS_LATE, PLAYERS[seat], NOBODY):
            offer(game, topics.TURN_BEGAN, PLAYERS[seat])
            emit(game, topics.TURN_STARTED, PLAYERS[seat])
    elif game.step == state.END:
        game.push(WRAPPING_UP, Scope(seat, 0, RULE, None))
        game.variant.before_wrap_up(game)
    else:
        combat.close_window(game)


def hand_limit(game: State, seat: int) -> int:
    return max(0, modified(game, topics.HAND_SIZE, PLAYERS[seat], HAND_LIMIT, NOBODY))


class WrappingUp(Effect):
    """CR 503.2. With `stage` set, the turn was ended early and nobody discards (CR 500.5)."""

    def resume(self, game: State, frame: Frame) -> None:
        seat = game.seats[frame.scope.you]
        excess = len(seat.hand) - hand_limit(game, seat.index)
        if excess > 0 and not frame.stage and not ruled(game, topics.CANT_DISCARD, PLAYERS[seat.index], NOBODY):
            options = [Option(decision.PICK, card.id) for card in distinct(seat.hand, seat.index)]
            game.ask(frame, Decision(seat.index, decision.HAND_LIMIT, options, 0, None, 0, excess))
            return
        game.finish(frame)
        game.opening = False
        seat.attackers = [event.card for event in game.history if event.topic == topics.ATTACKED]
        lasting.expire(game, lasting.THIS_TURN)
        start_turn(game, _next_turn(game))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        move(game, game.cards[option.card], GRAVEYARD, NOBODY)


def _next_turn(game: State) -> int:
    """CR 500.3 and 500.4. An extra turn does not move the rotation on."""
    while True:
        if game.extra_turns:
            seat = game.extra_turns[-1]
            game.extra_turns = game.extra_turns[:-1]
        else:
            seat = game.rotation = game.next_seat(game.rotation)
        player = game.seats[seat]
        if player.turns_to_skip:
            player.turns_to_skip -= 1
        elif not player.out:
            return seat


def end_turn(game: State, resolving: Scope) -> None:
    """End the turn as soon as the resolving link is done (CR 500.5)."""
    for link in game.chain.copy():
        if link is not resolving:
            interrupt(game, link, NOBODY, BY_GAME)
    combat.disengage(game)
    lasting.expire(game, lasting.THIS_COMBAT)
    frame = Frame(WRAPPING_UP, Scope(game.turn_seat, 0, RULE, None))
    frame.stage = 1
    game.frames.insert(0, frame)


READYING: Final[Readying] = Readying()
WRAPPING_UP: Final[WrappingUp] = WrappingUp()
