"""Rules of thumb for every kind of decision. They are all of `easy`, and they play out what the others search."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.insight.sight import Sight
from wowtcg.bots.tactics import choosing, fighting, spending
from wowtcg.bots.weights import Temperament
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model.decision import Decision
from wowtcg.engine.model.state import State
from wowtcg.engine.model.terms import ALLY, LOCATION, QUEST
from wowtcg.raids.naxxramas.announcements import LEADER_DECISION, ROUTE_DECISION

# The lair as soon as it is open, and until then the quarters in the order that bots do best in.
ROUTE: Final = ["lair", "arachnid", "plague", "construct", "military"]


def answer(game: State, temperament: Temperament) -> int:
    """A place in the options of the game's decision."""
    decision = game.decision
    assert decision is not None
    if decision.kind != asks.PRIORITY:
        return best(scores(Sight(game, decision.seat, temperament), decision))
    when = spending.window(game, decision.seat)
    if when == spending.IDLE or len(decision.options) == 1:
        return 0
    sight = Sight(game, decision.seat, temperament)
    if when == spending.MAIN:
        return spending.act(sight, decision.options)
    if len(game.history) > spending.LONGEST_TURN:
        return 0
    return best(spending.response_scores(sight, decision.options, when))


def best(scores: list[float]) -> int:
    found = 0
    for place in range(1, len(scores)):
        if scores[place] > scores[found]:
            found = place
    return found


def scores(sight: Sight, decision: Decision) -> list[float]:
    """One for each option of any decision but a priority."""
    kind = decision.kind
    if kind == asks.DEFENDER:
        return fighting.defender_scores(sight, decision)
    if kind == asks.TARGET or kind == asks.CHOOSE:
        return choosing.pick_scores(sight, decision)
    if kind == asks.PROTECT:
        return fighting.protector_scores(sight, decision)
    if kind == asks.STRIKE:
        return fighting.strike_scores(sight, decision)
    if kind == asks.ARMOR:
        return fighting.armor_scores(sight, decision)
    if kind == asks.MAY:
        return choosing.may_scores(sight, decision)
    if kind == asks.MODE:
        return choosing.mode_scores(sight, decision)
    if kind == asks.X:
        return choosing.x_scores(sight, decision)
    if kind == asks.NAME:
        return choosing.word_scores(sight, decision)
    if kind == asks.MULLIGAN:
        return [sight.weights.mulligan, _opening_hand(sight)]
    if kind == asks.STAY_EXHAUSTED:
        return [1.0 if _sustains_something(sight.game, decision.source) else 0.0, 0.5]
    if kind == ROUTE_DECISION:
        return [-float(ROUTE.index(option.word)) for option in decision.options]
    return [_card_score(sight, kind, option.card) for option in decision.options]


def _card_score(sight: Sight, kind: str, chosen: int) -> float:
    """Any other kind of decision takes its first option."""
    card = sight.game.cards[chosen]
    if kind == asks.HAND_LIMIT:
        return -sight.keep(card)
    if kind == asks.UNIQUENESS:
        return -sight.worth(card) + (0.1 if card.exhausted else 0.0)
    if kind == asks.KEEP_LOCATION:
        return sight.worth(card)
    if kind == asks.PAYMENT:
        return -sight.worth(card)
    if kind == LEADER_DECISION:
        hero = sight.fighter(sight.game.hero(card.controller))
        return 0.0 if hero is None else float(hero.life)
    return 0.0


def _opening_hand(sight: Sight) -> float:
    """Quests to place, and something to play on each of the first turns."""
    quests = early = middling = 0
    spark = 0.0
    for card in sight.game.seats[sight.seat].hand:
        if card.kinds & (QUEST | LOCATION):
            quests += 1
        elif card.printed.cost <= 4:
            middling += 1
            early += 1 if card.printed.cost <= 2 and card.printed.stays else 0
            spark = max(spark, sight.profile(card).powers) if card.kinds & ALLY else spark
    curve = 0.7 * min(quests, 2) + 0.5 * min(early, 2) + 0.45 * min(middling, 3) - max(0, quests - 4)
    return curve + sight.weights.spark * spark


def _sustains_something(game: State, card: int) -> bool:
    return any(active.scope.source == card and active.remains is not None for active in game.lasting)
