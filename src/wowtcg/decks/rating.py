"""A rough measure of how good a card is in an ordinary deck, from its numbers and its tree."""

from __future__ import annotations

from functools import cache
from typing import Final

from wowtcg.decks.deck import RESOURCES
from wowtcg.engine import terms
from wowtcg.engine.action import Action
from wowtcg.engine.definition import Definition
from wowtcg.engine.nodes import Amount, Fixed, Node, walk
from wowtcg.engine.power import Keyword
from wowtcg.powers.harm import Deal, Heal
from wowtcg.powers.moves import CreateToken, Move, Way
from wowtcg.powers.piles import Draw, Search
from wowtcg.powers.references import Single
from wowtcg.powers.traits import Named, Tagged

# Worth is counted in points of an ally's ATK or health.
CARD: Final = 3.0
KEYWORDS: Final = {"Ferocity": 1.5, "Protector": 1.2, "Long-Range": 1.2, "Elusive": 0.8}
OTHER_KEYWORD: Final = 0.5
REMOVAL: Final = 7.0
CONDITIONAL: Final = 0.6


@cache
def rating(card: Definition) -> float:
    """About 1 for a card that is worth its cost."""
    worth = _body(card) + _worth(card.action) + sum(_worth(power) for power in card.powers)
    if card.kinds & RESOURCES:
        price = min((each.resources for each in walk(card) if isinstance(each, Action) and each.effect), default=0)
        return min(worth, 2 * CARD) / (1.5 + 0.5 * max(price, 2))
    return min(worth / (1.5 + 1.6 * card.cost), 1.6)


@cache
def wanted_tags(card: Definition) -> frozenset[str]:
    """The tags and names that its powers look for, without which it does little."""
    nodes = walk(card)
    tags = {node.tag for node in nodes if isinstance(node, Tagged)}
    return frozenset(filter(None, tags | {node.name for node in nodes if isinstance(node, Named)}))


def _body(card: Definition) -> float:
    if card.kinds & terms.WEAPON:
        return max(0, 2 + 2.2 * card.atk - 1.5 * card.strike_cost)
    if card.kinds & terms.ARMOR:
        return 1 + 2 * card.defense
    # An ally with no ATK to speak of wins few fights, however long it lasts.
    return 1.1 * card.atk + 0.9 * min(card.health, 2 * card.atk + 2) if card.kinds & terms.ALLY else 0


def _worth(node: Node) -> float:
    match node:
        case Keyword():
            return KEYWORDS.get(node.name, OTHER_KEYWORD)
        case Action():
            gain = _worth(node.effect) if node.effect else 0
            return gain * CONDITIONAL if node.condition else gain - (CARD if node.cost else 0)
        case Deal():
            return _size(node.amount) * (-0.5 if isinstance(node.to, Single) else 1.5)
        case Heal():
            return min(_size(node.amount), 5) * 0.4
        case Draw():
            return _size(node.count) * CARD
        case Search():
            return CARD
        case CreateToken():
            return min(_size(node.count), 3) * _body(node.token) * 0.8
        case Move():
            return _worth_of_move(node)
    return sum(_worth(child) for _, child in node.children())


def _worth_of_move(move: Move) -> float:
    if move.way is Way.TO_HAND:
        return CARD * 0.8
    if move.way is not Way.DESTROY:
        return 0
    if isinstance(move.what, Single):
        return -CARD
    return REMOVAL if move.what.card_kinds() & terms.ALLY else CARD * CONDITIONAL


def _size(amount: Amount) -> float:
    return amount.number if isinstance(amount, Fixed) else 2
