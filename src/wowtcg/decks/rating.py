"""A rough measure of how good a card is in an ordinary deck, from its numbers and its tree."""

from __future__ import annotations

from functools import cache
from typing import Final

from wowtcg.decks.deck import RESOURCES
from wowtcg.engine import terms
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.rules.picking import Pick
from wowtcg.engine.rules.steps import Modal
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Amount, Fixed, Node, walk
from wowtcg.engine.tree.power import Keyword
from wowtcg.powers.flow import By, If
from wowtcg.powers.groups import FRIENDLY, YOURS, Group
from wowtcg.powers.harm import Deal, Heal
from wowtcg.powers.moves import CreateToken, Move, Way
from wowtcg.powers.piles import Draw, Search
from wowtcg.powers.references import Single
from wowtcg.powers.traits import Named, Tagged

# Worth is counted in points of an ally's ATK or health.
CARD: Final = 3.0
RESOURCE: Final = 1.6
KEYWORDS: Final = {"Ferocity": 1.5, "Protector": 1.2, "Long-Range": 1.2, "Elusive": 0.8, "Conspicuous": -2.0}
OTHER_KEYWORD: Final = 0.2
REMOVAL: Final = 7.0
CONDITIONAL: Final = 0.6
USUAL_X: Final = 2
LATE: Final = 7  # resources, which many games end without reaching
INTRICACY: Final = 0.008  # what a rating loses for each node of its tree, any of which may be a catch
DOUBTED: Final = 0.85  # the most that numbers are rated at, beside what may be a drawback


@cache
def rating(card: Definition) -> float:
    """About 1 for a card that is worth its cost.

    A deck is filled with the best-rated of thousands, which are the very cards that this overrates. So it doubts:
    powers count for less than numbers, and a power in which it sees no good is taken for a drawback.
    """
    plain = _reward(card) if card.kinds & RESOURCES else _value_for_cost(card)
    return plain * max(0.5, 1 - INTRICACY * len(walk(card)))


def _reward(card: Definition) -> float:
    rewards = [each for each in walk(card) if isinstance(each, Action) and each.effect]
    return max((min(_gain(each), CARD) / (1.5 + 0.5 * max(each.resources, 2)) for each in rewards), default=0)


def _value_for_cost(card: Definition) -> float:
    fair = 1.5 + RESOURCE * (card.cost + USUAL_X * bool(card.action.x_resources))
    fair += 2 * RESOURCE * max(0, card.cost - LATE)
    body = _body(card) + sum(_worth(power) for power in card.powers if isinstance(power, Keyword))
    powers = [_worth(power) for power in card.powers if not isinstance(power, Keyword)]
    if any(worth <= 0 for worth in powers) or card.action.cost:
        body = min(body, DOUBTED * fair)
    return min((body + _gain(card.action) + min(sum(powers), CARD) * CONDITIONAL) / fair, 1.4)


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


def _gain(action: Action) -> float:
    """What it does, less what it costs besides resources."""
    gain = (_worth(action.effect) if action.effect else 0) - (CARD if action.cost else 0)
    return gain * CONDITIONAL if action.condition else gain


def _worth(node: Node) -> float:
    match node:
        case Keyword():
            return KEYWORDS.get(node.name, OTHER_KEYWORD)
        case Action():
            return max(0, _gain(node) - RESOURCE * node.resources)
        case By():
            return 0  # What another player is made to do may cut either way.
        case Modal():
            return max(_worth(child) for _, child in node.children())
        case If():
            return CONDITIONAL * max(_worth(child) for _, child in node.children())
        case Deal():
            return _size(node.amount) * (-1.0 if _is_ones_own(node.to) else 1.5)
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
    if move.way is Way.DISCARD:
        return -0.8 * CARD * (_size(move.what.most) if isinstance(move.what, Pick) else 1)
    if move.way not in (Way.DESTROY, Way.TO_HAND):
        return 0
    groups = [node for node in walk(move.what) if isinstance(node, Group)]
    if _is_ones_own(move.what):
        return -CARD
    worth = REMOVAL if move.way is Way.DESTROY else CARD
    # Every deck has allies to find or to destroy, but not always anything else.
    is_dependable = any(group.kinds & terms.ALLY for group in groups) and not any(group.traits for group in groups)
    return worth if is_dependable else worth * CONDITIONAL**2


def _is_ones_own(cards: Node) -> bool:
    sides = {node.side for node in walk(cards) if isinstance(node, Group)}
    return isinstance(cards, Single) or not sides.isdisjoint((YOURS.side, FRIENDLY.side))


def _size(amount: Amount) -> float:
    """An amount that must be counted up is often next to nothing."""
    return amount.number if isinstance(amount, Fixed) else 0.7
