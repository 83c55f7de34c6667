"""A decision as its seat is asked it: in words, and with all that the browser would need rules to work out."""

from __future__ import annotations

from wowtcg.engine.model import decision
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import kinds, payments
from wowtcg.engine.rules import announcing
from wowtcg.engine.rules.attacking import attack_cost, attack_obstacle, defenders
from wowtcg.engine.rules.options import is_main_window, play_obstacle, use_obstacle
from wowtcg.engine.rules.paying import funds
from wowtcg.engine.rules.picking import Picking, are_alike
from wowtcg.engine.terms import ALLY, HAND, HERO, LOCATION, PLAY, PLAYER, QUEST
from wowtcg.engine.tree.cost_choice import PRINTED_COST
from wowtcg.game import Game
from wowtcg.message import Message
from wowtcg.tables.foresight import danger, is_borrowed
from wowtcg.tables.model import Json
from wowtcg.text import Language
from wowtcg.text.play.prompts import MANY
from wowtcg.web.wording import worded


def prompt(game: Game, viewed: Json, language: Language, names: list[str]) -> Json:
    """`viewed` is the decision from the seat's own view."""
    state, pending = game.state, game.decision
    assert pending is not None
    frame = state.frames[-1] if state.frames else None
    is_divided = isinstance(pending.about, Picking) and pending.about.pick.divided
    return {
        **viewed,
        "text": worded(pending.kind, language.prompt, state, pending, names),
        "options": [
            {
                **shown,
                "label": label(game, option, language, names),
                "cards": _copies(state, option, pending.seat),
                "borrowed": is_borrowed(state, pending.seat, option),
            }
            for shown, option in zip(viewed["options"], pending.options, strict=True)
        ],
        "danger": _danger(game, language, names),
        "picked": frame.picked if frame and isinstance(frame.effect, Picking) else [],
        "shares": pending.amount if is_divided and pending.amount < MANY else 0,
        "why": worded({}, _reasons, state, pending, language) if pending.kind == decision.PRIORITY else {},
        "defenders": {
            str(option.card): _defenders(state, state.cards[option.card])
            for option in pending.options
            if option.verb == decision.ATTACK
        },
    }


def label(game: Game, option: Option, language: Language, names: list[str]) -> str:
    assert game.decision is not None
    return worded(option.key, language.option, game.state, game.decision, option, names)


def _danger(game: Game, language: Language, names: list[str]) -> Json | None:
    found = danger(game)
    if found is None:
        return None
    return {
        "text": language.say(found.warning(names)),
        "advice": language.say(found.advice()),
        "victims": found.victims,
        "fatal": found.is_fatal,
        "remedies": [option.key for option in found.remedies],
    }


def _copies(game: State, option: Option, seat: int) -> list[int]:
    """The engine offers only one of the like cards in a pile."""
    card = game.cards[option.card]
    if not option.card:
        return []
    owner = game.seats[card.owner]
    return [other.id for other in owner.hand + owner.graveyard if are_alike(card, other, seat)] or [card.id]


def _defenders(game: State, attacker: Card) -> list[Json]:
    available = funds(game, attacker.controller)
    return [
        {"key": option.key, "card": option.card, "verb": option.verb, "player": _player(game.cards[option.card])}
        for option in defenders(game, attacker)
        if attack_cost(game, attacker, game.cards[option.card]) <= available
    ]


def _player(card: Card) -> int | None:
    return card.controller if card.kinds == PLAYER else None


def _reasons(game: State, pending: Decision, language: Language) -> dict[str, str]:
    """A card that can only be placed face down still gets the reason why it can't be played."""
    seat = game.seats[pending.seat]
    usable = {
        card
        for option in pending.options
        if option.verb != decision.PLACE_DOWN
        for card in _copies(game, option, seat.index)
    }
    available = funds(game, seat.index)
    reasons = {
        str(card.id): _reason(game, seat.index, card, available, language)
        for card in seat.hand + seat.party + seat.resources
        if card.id not in usable
    }
    return {card: reason for card, reason in reasons.items() if reason}


def _reason(game: State, seat: int, card: Card, available: int, language: Language) -> str:
    main = is_main_window(game, seat)
    if card.zone == HAND and card.kinds & (QUEST | LOCATION):
        if main and game.seats[seat].placed:
            return language.say(Message("You have already placed a resource this turn."))
        return language.obstacle(announcing.FORBIDDEN if main else announcing.WRONG_TIME)
    if card.zone == HAND:
        obstacles = [play_obstacle(game, seat, card, PRINTED_COST, available)]
    else:
        powers = [power for power in payments(game, card) if power.payment.zones & PLAY]
        obstacles = [use_obstacle(game, seat, card, power.label, power.payment, available) for power in powers]
        if kinds(game, card) & (HERO | ALLY) and not card.printed.totem and (main or not powers):
            obstacles.insert(
                0, (attack_obstacle(game, card) or announcing.NO_TARGET) if main else announcing.WRONG_TIME
            )
    return next((language.obstacle(obstacle) for obstacle in obstacles if obstacle), "")
