"""The options of a decision that are worth trying, with the one that the rules of thumb take first."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.insight.sight import Sight
from wowtcg.bots.tactics import policy, spending
from wowtcg.bots.tactics.deeds import is_worn_out
from wowtcg.bots.weights import Temperament
from wowtcg.engine import decision as asks
from wowtcg.engine.decision import Option
from wowtcg.engine.state import State

SEARCHED: Final = (
    asks.DEFENDER,
    asks.PROTECT,
    asks.STRIKE,
    asks.TARGET,
    asks.CHOOSE,
    asks.MAY,
    asks.MODE,
    asks.X,
    asks.UNIQUENESS,
    asks.STAY_EXHAUSTED,
)
MOST_DEEDS: Final = 16
DOUBTFUL: Final = -2.5  # a response that the rules of thumb rate below this is not tried


def candidates(game: State, temperament: Temperament, breadth: int) -> list[int]:
    """`breadth` is how many to keep where options are many and alike: targets, defenders, cards to place."""
    decision = game.decision
    assert decision is not None
    usual = policy.answer(game, temperament)
    sight = Sight(game, decision.seat, temperament)
    others: list[int] = []
    if decision.kind in SEARCHED:
        others = _leaders(policy.scores(sight, decision), breadth, -1e5)
    elif decision.kind == asks.PRIORITY and len(game.history) <= spending.LONGEST_TURN:
        when = spending.window(game, decision.seat)
        if when == spending.MAIN:
            others = _deeds(sight, decision.options, breadth)
        elif when != spending.IDLE and (usual or when == spending.LAST_CALL or _is_pressing(sight)):
            others = [0] + _leaders(spending.response_scores(sight, decision.options, when), breadth, DOUBTFUL)
    found = [usual]
    for place in others:
        if place not in found:
            found.append(place)
    return found


def _is_pressing(sight: Sight) -> bool:
    game = sight.game
    sight.fighters()
    return game.attacker != 0 or sight.is_imperilled or (len(game.chain) > 0 and game.chain[-1].sort == "card")


def _leaders(scores: list[float], count: int, floor: float) -> list[int]:
    found: list[int] = []
    for _ in range(min(count, len(scores))):
        place = policy.best(scores)
        if scores[place] <= floor:
            break
        found.append(place)
        scores[place] = floor
    return found


def _deeds(sight: Sight, options: list[Option], breadth: int) -> list[int]:
    game = sight.game
    placing = spending.placement_scores(sight, options)
    found: list[int] = []
    attackers: list[int] = []
    for place in range(len(options)):
        option = options[place]
        if option.verb != asks.PLACE_UP and option.verb != asks.PLACE_DOWN:
            placing[place] = -1e5
        if option.verb == asks.ATTACK:
            fighter = sight.fighter(game.cards[option.card])
            if fighter is not None and (sight.might(fighter) > 0 or sight.profile(fighter.card).powers > 0):
                likeness = (sight.profile(fighter.card).mark * 64 + fighter.atk) * 64 + fighter.life
                if likeness not in attackers and (sight.might(fighter) > 0 or not fighter.is_hero):
                    attackers.append(likeness)
                    found.append(place)
        elif placing[place] == -1e5 and not is_worn_out(sight, option):
            found.append(place)
        elif option.verb == asks.PLACE_DOWN and placing[place] == 0:
            placing[place] = -1e5  # a quest, which is better face up
    return found[:MOST_DEEDS] + _leaders(placing, max(2, breadth - 1), -1e5)
