"""Rules of thumb for every kind of decision."""

from __future__ import annotations

from wowtcg.engine import decision as asks
from wowtcg.engine.characteristics import atk, health
from wowtcg.engine.decision import Decision, Option
from wowtcg.engine.options import is_main_window, use_key
from wowtcg.engine.state import State
from wowtcg.engine.terms import HERO, WEAPON


def _act(game: State, seat: int, option: Option) -> int:
    card = game.cards[option.card]
    if option.verb == asks.PASS:
        return 0
    if not is_main_window(game, seat) or use_key(card.id, option.word) in game.uses:
        return -1
    if option.verb == asks.PLACE_UP:
        return 200
    if option.verb == asks.PLACE_DOWN:
        return 100 + card.printed.cost if len(game.seats[seat].resources) < 8 else -1
    if option.verb == asks.ATTACK:
        armed = card.kinds & HERO and any(other.kinds & WEAPON for other in game.seats[seat].party)
        return 5 if armed or atk(game, card) else -1
    return 10 + card.printed.cost if option.verb == asks.PLAY else 1


def _score(game: State, decision: Decision, option: Option) -> int:
    card = game.cards[option.card]
    if decision.kind == asks.PRIORITY:
        return _act(game, decision.seat, option)
    if decision.kind == asks.MULLIGAN:
        return int(option.verb == asks.NO)
    if decision.kind == asks.DEFENDER:
        if card.kinds & HERO:
            return 1
        return (
            2 if card.printed.atk and atk(game, game.cards[decision.source]) >= health(game, card) - card.damage else 0
        )
    if option.card:
        return 2 if game.opposed(card.controller, decision.seat) else 1
    return option.number


def answer(game: State) -> int:
    decision = game.decision
    assert decision is not None
    scores = [_score(game, decision, option) for option in decision.options]
    return scores.index(max(scores))
