"""A decision as its seat is asked it: in words, and with all that the browser would need rules to work out."""

from __future__ import annotations

from wowtcg.engine import queries
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.terms import PLAYER
from wowtcg.game import Game
from wowtcg.tables.foresight import danger, is_borrowed
from wowtcg.tables.model import Json
from wowtcg.text import Language
from wowtcg.text.play.prompts import MANY
from wowtcg.web.wording import worded


def prompt(game: Game, viewed: Json, language: Language, names: list[str]) -> Json:
    """`viewed` is the decision from the seat's own view."""
    state, pending = game.state, game.decision
    assert pending is not None
    return {
        **viewed,
        "text": worded(pending.kind, language.prompt, state, pending, names),
        "options": [
            {
                **shown,
                "label": label(game, option, language, names),
                "cards": queries.cards_meant(state, option, pending.seat),
                "borrowed": is_borrowed(state, pending.seat, option),
            }
            for shown, option in zip(viewed["options"], pending.options, strict=True)
        ],
        "main": pending.kind == decision.PRIORITY and queries.is_main_window(state, pending.seat),
        "danger": _danger(game, language, names),
        "picked": queries.picked_so_far(state),
        "shares": pending.amount if queries.is_dividing(state) and pending.amount < MANY else 0,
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


def _defenders(game: State, attacker: Card) -> list[Json]:
    return [
        {"key": option.key, "card": option.card, "verb": option.verb, "player": _player(game.cards[option.card])}
        for option in queries.defenders(game, attacker)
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
        for card in queries.cards_meant(game, option, seat.index)
    }
    unusable = [card for card in seat.hand + seat.party + seat.resources if card.id not in usable]
    obstacles = {card.id: queries.why_not(game, seat.index, card) for card in unusable}
    return {str(card): language.obstacle(obstacle) for card, obstacle in obstacles.items() if obstacle}
