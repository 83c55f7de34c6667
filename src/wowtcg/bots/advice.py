"""A hint: the move that a bot would make, and why, in a line."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from wowtcg.bots.levels import NormalBot
from wowtcg.bots.search.drafting import Draft
from wowtcg.bots.search.searching import search
from wowtcg.bots.search.thinking import Plan
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Option
from wowtcg.engine.model.state import State
from wowtcg.game import Game
from wowtcg.message import Message

MOST_AIMS: Final = 2
MOST_NAMED: Final = 3


class Why(Enum):
    WINS = auto()
    SURVIVES = auto()
    KEEPS_HAND = auto()
    NEW_HAND = auto()
    FREE_RESOURCE = auto()
    NEEDS_RESOURCE = auto()
    NOTHING_TO_GAIN = auto()
    BEST_POSITION = auto()

    # These are the aims of a plan.
    DESTROYS = auto()
    DAMAGES = auto()
    SAVES = auto()
    SPARES = auto()
    PLAYS = auto()
    DRAWS = auto()
    HOLDS = auto()


SENTENCES: Final = {
    Why.WINS: Message("This wins the game this turn, unless a hidden card stops it."),
    Why.SURVIVES: Message("Otherwise you would lose this turn."),
    Why.KEEPS_HAND: Message("A new hand would most likely be worse."),
    Why.NEW_HAND: Message("A new hand would most likely be better."),
    Why.FREE_RESOURCE: Message("Face up, it pays for things and keeps its own use."),
    Why.NEEDS_RESOURCE: Message("You need another resource more than you need this card."),
    Why.NOTHING_TO_GAIN: Message("Nothing else that you can do now is worth its cost."),
    Why.BEST_POSITION: Message("Of the choices tried, this leaves you in the best position."),
}


@dataclass(frozen=True)
class Point:
    """Plain data, so that it can come from another process. `cards` are ids of cards that the seat sees."""

    why: Why
    cards: tuple[int, ...] = ()
    amount: int = 0


@dataclass(frozen=True)
class Advice:
    key: str
    points: tuple[Point, ...]

    def reason(self, game: Game) -> Message:
        if self.points[0].why in SENTENCES:
            return SENTENCES[self.points[0].why]
        first, *rest = [_aim(game.state, point) for point in self.points]
        if rest:
            return Message("The plan is to {first}, and to {second}.", first=first, second=rest[0])
        return Message("The plan is to {aim}.", aim=first)


def _aim(game: State, point: Point) -> Message:
    cards = [game.cards[card].printed for card in point.cards]
    return {
        Why.DESTROYS: Message("get rid of {cards}", cards=cards),
        Why.DAMAGES: Message("deal {amount} damage to {cards}", amount=point.amount, cards=cards),
        Why.SAVES: Message("keep {cards} in play", cards=cards),
        Why.SPARES: Message("spare your hero {amount} damage", amount=point.amount),
        Why.PLAYS: Message("put {cards} into play", cards=cards),
        Why.DRAWS: Message("get more cards"),
        Why.HOLDS: Message("keep {cards} for later", cards=cards),
    }[point.why]


def advise(game: Game, seed: int, seconds: float | None = None) -> Advice:
    """For the seat that the game is waiting on. It is `normal`'s move."""
    assert game.decision is not None
    thinking = NormalBot(seed, seconds=seconds).thinking(game.state)
    verdict = search(thinking)
    option = game.decision.options[verdict.place]
    plain = Why.WINS if verdict.wins else _plain_reason(game.decision.kind, option)
    if plain is not None:
        return Advice(option.key, (Point(plain),))
    plans = sorted(Draft(thinking).plans(), key=lambda plan: -plan.draft)
    mine = verdict.plan or next((plan for plan in plans if _opening(plan) == option.key), None)
    rival = next((plan for plan in plans if _opening(plan) != option.key), None)
    points = [] if mine is None else _points(game.state, thinking.seat, mine, rival)
    fallback = Why.NOTHING_TO_GAIN if option.verb == asks.PASS else Why.BEST_POSITION
    return Advice(option.key, tuple(points[:MOST_AIMS]) or (Point(fallback),))


def _opening(plan: Plan) -> str:
    return plan.line.moves[0].option.key


def _plain_reason(kind: str, option: Option) -> Why | None:
    if kind == asks.MULLIGAN:
        return Why.NEW_HAND if option.verb == asks.YES else Why.KEEPS_HAND
    return {asks.PLACE_UP: Why.FREE_RESOURCE, asks.PLACE_DOWN: Why.NEEDS_RESOURCE}.get(option.verb)


def _points(now: State, seat: int, plan: Plan, rival: Plan | None) -> list[Point]:
    """What the plan does that the next best does not or, if they are much alike, all that it does."""
    if rival is not None and _has_lost(rival.ending, seat) and not _has_lost(plan.ending, seat):
        return [Point(Why.SURVIVES)]
    points = [] if rival is None else _gains(now, seat, plan.ending, rival.ending)
    if points or plan.line.moves[0].option.verb == asks.PASS:
        return points
    return _gains(now, seat, plan.ending, now)


def _has_lost(game: State, seat: int) -> bool:
    return game.result is not None and seat not in game.result.winners


def _gains(now: State, seat: int, ending: State, other: State) -> list[Point]:
    own = now.seats[seat]
    foes = [each for each in now.seats if not each.out and now.opposed(each.index, seat)]
    theirs = [card for foe in foes for card in foe.party if card.id != foe.hero]
    points = [
        _about(Why.DESTROYS, [card for card in theirs if _is_gone(ending, card) and not _is_gone(other, card)]),
        _about(Why.SAVES, [card for card in own.party if _is_gone(other, card) and not _is_gone(ending, card)]),
    ]
    for foe in foes:
        damage = ending.cards[foe.hero].damage
        if damage > max(other.cards[foe.hero].damage, now.cards[foe.hero].damage):
            points.append(Point(Why.DAMAGES, (foe.hero,), damage - now.cards[foe.hero].damage))
    if (spared := other.cards[own.hero].damage - ending.cards[own.hero].damage) > 0:
        points.append(Point(Why.SPARES, (), spared))
    arrived = [card for card in own.hand if _copies(ending, seat, card) > _copies(other, seat, card)]
    points.append(_about(Why.PLAYS, arrived))
    if len(ending.seats[seat].deck) < len(other.seats[seat].deck) and ending.turn_seat != seat:
        points.append(Point(Why.DRAWS, (), 1))
    points.append(
        _about(Why.HOLDS, [card for card in own.hand if _is_gone(other, card) and not _is_gone(ending, card)])
    )
    return [point for point in points if point.cards or point.amount]


def _about(why: Why, cards: list[Card]) -> Point:
    one_of_each = {card.printed: card.id for card in cards}
    return Point(why, tuple(one_of_each.values())[:MOST_NAMED])


def _is_gone(game: State, card: Card) -> bool:
    return game.cards[card.id].became != 0


def _copies(game: State, seat: int, card: Card) -> int:
    return sum(other.definition is card.definition for other in game.seats[seat].party)
