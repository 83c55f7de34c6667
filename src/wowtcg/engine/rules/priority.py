"""The loop that runs a game from one decision to the next (CR 410)."""

from __future__ import annotations

from typing import Final

from wowtcg.engine.model import caches, decision
from wowtcg.engine.model.card import NO_COUNTS
from wowtcg.engine.model.decision import Decision, Option, Result
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import placing, turn
from wowtcg.engine.rules.announcing import add_link, has_choices
from wowtcg.engine.rules.attacking import PROPOSING
from wowtcg.engine.rules.checks import check
from wowtcg.engine.rules.knowledge import show
from wowtcg.engine.rules.options import is_main_window, priority_options, use_key
from wowtcg.engine.rules.resolving import resolve_top
from wowtcg.engine.rules.uniqueness import check_uniqueness
from wowtcg.engine.rules.zones import put_on_chain
from wowtcg.engine.terms import EVERYONE, HIDDEN, PLAYER
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.power import Payment
from wowtcg.engine.tree.scope import CARD, GRANTOR, POWER, REWARD, RULE, Frame, Scope

MOST_TRIGGERS: Final = 2_000  # in one chain; past this, a loop of triggered effects stops triggering (CR 803.3)
MOST_STEPS: Final = 2_000_000  # without a decision; past this, the game is a draw (CR 803.5)


def run(game: State) -> None:
    """Play on until somebody has a real choice, or the game is over."""
    steps = 0
    while game.decision is None and game.result is None:
        steps += 1
        if steps > MOST_STEPS:
            game.result = Result(())
        elif game.needs_uniqueness_check:
            check_uniqueness(game)
        elif game.frames:
            frame = game.frames[-1]
            frame.effect.resume(game, frame)
        elif game.needs_checks:
            check(game)
        elif game.waiting:
            game.push(ORDERING, Scope(game.turn_seat, 0, RULE, None))
        else:
            _give_priority(game)
    if game.decision is not None:
        _name_cards(game, game.decision)


def _name_cards(game: State, asked: Decision) -> None:
    for option in asked.options:
        if option.card:
            card = game.cards[option.card]
            if card.kinds == PLAYER:
                option.card_name = f"seat {card.controller}"
            elif card.is_known_to(asked.seat):
                option.card_name = card.identity().name


def choose(game: State, option: Option) -> None:
    """Answer the pending decision with one of its options."""
    game.decision = None
    if game.frames:
        frame = game.frames[-1]
        frame.effect.answer(game, frame, option)
    else:
        _act(game, option)
    run(game)


def choose_place(game: State, place: object) -> bool:
    """Answer with a place among the options, if that is what it is."""
    pending = game.decision
    if pending is None or isinstance(place, bool) or not isinstance(place, int):
        return False
    if not 0 <= place < len(pending.options):
        return False
    choose(game, pending.options[place])
    return True


def _give_priority(game: State) -> None:
    game.events_before_priority = len(game.history)
    if not game.chain:
        game.triggers_running = 0
    seat = game.seats[game.priority]
    main = is_main_window(game, seat.index)
    if seat.has_no_response and not (main or game.survey.has_permissions or seat.always_stops):
        _pass(game)
        return
    options = priority_options(game, seat)
    if len(options) == 1 and not seat.always_stops:
        _act(game, options[0])
    else:
        game.decision = Decision(seat.index, decision.PRIORITY, options)


def _pass(game: State) -> None:
    game.passes += 1
    remaining = 0
    for seat in game.seats:
        if not seat.out:
            remaining += 1
    if game.passes < remaining:
        game.priority = game.next_seat(game.priority)
    elif game.chain:
        game.reopen()
        resolve_top(game)
    else:
        turn.close_window(game)


def _act(game: State, option: Option) -> None:
    if caches.is_bypassed(game):
        game.needs_checks = True
    verb = option.verb
    if verb == decision.PASS:
        _pass(game)
        return
    seat = game.priority
    card = game.cards[option.card]
    power = option.about
    idempotent_uses = NO_COUNTS
    if isinstance(power, Payment):
        key = use_key(card.id, option.word)
        game.uses = {**game.uses, key: game.uses.get(key, 0) + 1}
        if power.action.once_per_game:
            card.notes = {**card.notes, option.word: []}
        if power.action.idempotent:
            idempotent_uses = {**game.idempotent_uses, key: 1}
        if card.zone & HIDDEN:
            card = show(game, card, EVERYONE)
        link = Scope(seat, card.id, REWARD if power.reward else POWER, power.action)
        if option.number:
            link.note(GRANTOR, [option.number])
        add_link(game, link)
    elif verb == decision.PLAY:
        card = put_on_chain(game, card, seat)
        link = Scope(seat, card.id, CARD, card.printed.action)
        link.cost_choice = option.cost_choice
        add_link(game, link)
    elif verb == decision.ATTACK:
        game.push(PROPOSING, Scope(seat, card.id, RULE, None))
    else:
        game.seats[seat].placed += 1
        placing.place(game, seat, card, verb == decision.PLACE_DOWN)
    game.idempotent_uses = idempotent_uses


class Ordering(Effect):
    """Adds the next waiting triggered effect to the chain, the turn player's first (CR 708.1a).

    Unless a player orders theirs by hand, the last to trigger goes on first, so that they resolve as they happened.
    """

    def resume(self, game: State, frame: Frame) -> None:
        for seat in game.turn_order():
            options = [
                Option(decision.APPLY, link.source, place, "", link.action)
                for place, link in enumerate(game.waiting)
                if link.controller == seat.index
            ]
            if options and game.triggers_running < MOST_TRIGGERS:
                offered = options if seat.orders_by_hand else options[-1:]
                game.ask(frame, Decision(seat.index, decision.TRIGGER_ORDER, offered))
                return
        game.finish(frame)
        game.waiting.clear()

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        game.finish(frame)
        link = game.waiting.pop(option.number)
        game.triggers_running += 1
        if link.action is not None and has_choices(game, link, link.action):  # CR 708.2
            add_link(game, link)


ORDERING: Final[Ordering] = Ordering()
