"""The options of a decision that are worth trying, with the one that the rules of thumb take first."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.insight import blows, encounters
from wowtcg.bots.insight.sight import Sight
from wowtcg.bots.tactics import policy, spending
from wowtcg.bots.tactics.basket import gather
from wowtcg.bots.tactics.deeds import is_worn_out
from wowtcg.bots.weights import Temperament
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.model.terms import HAND
from wowtcg.engine.rules.picking import Picking
from wowtcg.engine.tree.scope import CARD
from wowtcg.raids.naxxramas.progress import BOSS_SEAT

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
A_CARDS_DAMAGE: Final = 6
HOPELESS: Final = -1e5
DOUBTFUL: Final = -2.0  # a response that the rules of thumb rate below this is not tried


def candidates(game: State, temperament: Temperament, breadth: int) -> list[int]:
    """`breadth` is how many to keep where options are many and alike: targets, defenders, cards to place."""
    decision = game.decision
    assert decision is not None
    usual = policy.answer(game, temperament)
    sight = Sight(game, decision.seat, temperament)
    others: list[int] = []
    if decision.kind in SEARCHED and not _is_sharing_out(game, decision):
        scores = policy.scores(sight, decision)
        # A raid's search sees one round, and would turn a card on a friend to put off the next boss.
        is_aimed = sight.is_raid and decision.kind == asks.TARGET and max(scores) > 0
        others = _leaders(scores, breadth, 0.0 if is_aimed else HOPELESS)
    elif decision.kind == asks.PRIORITY and len(game.history) <= spending.LONGEST_TURN:
        when = spending.window(game, decision.seat)
        if decision.options[usual].verb == asks.PLACE_UP:
            others = []  # it costs nothing, and closes no door
        elif when == spending.MAIN:
            others = _deeds(sight, decision.options, breadth)
        elif when != spending.IDLE and (usual or when == spending.LAST_CALL or _is_pressing(sight)):
            scores = spending.response_scores(sight, decision.options, when)
            others = [0] + (
                _leaders(scores, MOST_DEEDS, HOPELESS) if _is_dire(sight) else _leaders(scores, breadth, DOUBTFUL)
            )
    found = [usual]
    for place in others:
        if place not in found:
            found.append(place)
    return found


def _is_sharing_out(game: State, decision: Decision) -> bool:
    """Only the first few shares of a divided amount are searched."""
    picking = decision.about
    return isinstance(picking, Picking) and picking.pick.divided and len(game.frames[-1].picked) > 2


def _is_dire(sight: Sight) -> bool:
    return any(fighter.is_hero and fighter.side > 0 and fighter.facing >= fighter.life for fighter in sight.fighters())


def _is_pressing(sight: Sight) -> bool:
    game = sight.game
    sight.fighters()
    return game.attacker != 0 or sight.is_imperilled or (len(game.chain) > 0 and game.chain[-1].sort == CARD)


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
    found: list[int] = []
    attackers: list[int] = []
    placements: list[int] = []
    is_holding = _is_holding_for_life(sight)
    for place in range(len(options)):
        option = options[place]
        if is_holding and sight.game.cards[option.card].zone == HAND:
            continue
        if option.verb == asks.ATTACK:
            likeness = _likeness(sight, sight.game.cards[option.card])
            if likeness and likeness not in attackers:
                attackers.append(likeness)
                found.append(place)
        elif option.verb == asks.PLACE_UP or option.verb == asks.PLACE_DOWN:
            if not placements:
                scores = spending.placement_scores(sight, options, gather(sight, options, False, True))
                placements = _leaders(scores, max(2, breadth - 1), HOPELESS)
        elif not is_worn_out(sight, option):
            found.append(place)
    return placements + found[:MOST_DEEDS]


def _is_holding_for_life(sight: Sight) -> bool:
    """Whether a raider's last card is the price of shelter. A few lucky deals would say that it can be spent."""
    game = sight.game
    if not sight.is_raid or len(game.seats[sight.seat].hand) != 1 or not encounters.cards_to_hold(game, sight.seat):
        return False
    boss = sight.fighter(game.hero(BOSS_SEAT))
    return boss is not None and boss.life - boss.facing > A_CARDS_DAMAGE


def _likeness(sight: Sight, card: Card) -> int:
    """The same for attackers that are alike, and 0 for one whose attack could do nothing."""
    fighter = sight.fighter(card)
    known = sight.profile(card)
    if fighter is None or (blows.might(sight.game, fighter) <= 0 and (fighter.is_hero or known.powers <= 0)):
        return 0
    return ((known.mark + 1) * 64 + fighter.atk) * 64 + fighter.life
