"""Players entering and leaving the game (CR 101, 102.2)."""

from __future__ import annotations

from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model import caches, decision, state
from wowtcg.engine.model.card import NOBODY, PLAYERS, Card
from wowtcg.engine.model.decision import YES_OR_NO, Decision, Option
from wowtcg.engine.model.definition import STAND_IN, Definition
from wowtcg.engine.model.seat import Seat
from wowtcg.engine.model.state import EMPTY_INDEX, FIRST_CARDS, NO_ACTIVES, State
from wowtcg.engine.modifiers import in_force
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules import combat
from wowtcg.engine.rules.drawing import deal_cards
from wowtcg.engine.rules.knowledge import shuffle
from wowtcg.engine.rules.resolving import interrupt
from wowtcg.engine.rules.turn import start_turn
from wowtcg.engine.rules.zones import BY_GAME, move_all, put_new_into_play, relocate, stock
from wowtcg.engine.terms import DECK, REMOVED
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.scope import CARD, NO_IDS, RULE, Frame, Scope

OPENING_HAND: Final = 7


def owned(game: State, seat: int) -> list[Card]:
    """Every card that the seat owns, wherever it is, tokens included."""
    return [
        card
        for card in game.cards[len(FIRST_CARDS) :]
        if card.owner == seat and not card.became and card.definition is not STAND_IN
    ]


def clear_table(game: State) -> None:
    """Take every card and modifier away, for a new deal. The seats keep their teams and their settings."""
    combat.disengage(game)
    game.cards = FIRST_CARDS.copy()
    game.index = EMPTY_INDEX
    game.owns_index = False
    caches.refresh(game)
    game.reprinted = NO_IDS
    game.lasting = NO_ACTIVES
    game.extra_turns = NO_IDS
    game.history = []
    game.chain = []
    game.waiting = []
    game.frames = []
    game.step = state.SET_UP
    for old in game.seats.copy():
        seat = game.seats[old.index] = Seat(old.index, old.team)
        seat.pays_by_hand = old.pays_by_hand
        seat.orders_by_hand = old.orders_by_hand
        seat.always_stops = old.always_stops


def seat_hero(game: State, seat: int, hero: Definition) -> Card:
    game.seats[seat].hero = len(game.cards)
    game.seats[seat].fallen = False
    return put_new_into_play(game, hero, seat, NOBODY)


def lay_deck(game: State, seat: int, cards: list[Definition], zone: int = DECK) -> None:
    shuffled = cards.copy()
    game.dice.shuffle(shuffled)
    stock(game, shuffled, seat, zone)


def deal(game: State, first: int) -> None:
    """Deal opening hands, offer mulligans, and start the first turn."""
    game.first_seat = game.turn_seat = game.rotation = first
    game.opening = True
    for seat in game.turn_order():
        size = in_force.modified(game, topics.OPENING_HAND, PLAYERS[seat.index], OPENING_HAND, NOBODY)
        deal_cards(game, seat.index, size)
    game.push(MULLIGANS, Scope(first, 0, RULE, None))


class Mulligans(Effect):
    """CR 101.2. `stage` counts the players who have decided, and `picked` holds the seats that want one."""

    def resume(self, game: State, frame: Frame) -> None:
        seats = game.turn_order()
        while frame.stage < len(seats) and not game.variant.may_mulligan(seats[frame.stage].index):
            frame.stage += 1
        if frame.stage < len(seats):
            game.ask(frame, Decision(seats[frame.stage].index, decision.MULLIGAN, YES_OR_NO))
            return
        game.finish(frame)
        for seat in frame.picked:
            hand = game.seats[seat].hand.copy()
            for card in hand:
                relocate(game, card, DECK)
            shuffle(game, seat)
            deal_cards(game, seat, len(hand))
        start_turn(game, game.first_seat)
        for player in reversed(seats):  # Frames run last first, so these come before the first ready step.
            for card in player.hand:
                for effect in card.printed.kit.openings:
                    game.push(effect, Scope(player.index, card.id, RULE, None))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        seat = game.turn_order()[frame.stage].index
        frame.stage += 1
        if option.verb == decision.YES:
            frame.picked = [*frame.picked, seat]
            emit(game, topics.MULLIGANED, PLAYERS[seat])


def dismiss(game: State, seat: int, cause: str = "") -> None:
    """Remove a player from a game that goes on without them, with all that they own (CR 102.2)."""
    emit(game, topics.LOST, PLAYERS[seat], word=cause)
    for link in game.chain.copy():
        if link.controller == seat:
            interrupt(game, link, NOBODY, BY_GAME)
            # The rest of a link that was resolving is lost, but damage that is under way is still dealt.
            game.frames = [frame for frame in game.frames if frame.scope is not link or frame.packets]
    for active in game.lasting:
        if active.scope.controller == seat:
            in_force.remove(game, active)
    move_all(game, [card for card in game.in_play() if card.owner == seat], REMOVED, NOBODY, BY_GAME)
    for card in owned(game, seat):
        if card.zone != REMOVED:
            relocate(game, card, REMOVED)
    for card in game.seats[seat].removed:
        in_force.switch_off(game, card)
    game.chain = [link for link in game.chain if link.sort != CARD or not game.cards[link.source].became]
    game.seats[seat].out = True
    game.reopen()


MULLIGANS: Final[Mulligans] = Mulligans()
