"""What can be told of a selector, an amount or a condition without a game to read it in."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.valuation.hints import PUBLIC, UNREADABLE, YOURS_ONLY, Size
from wowtcg.engine import terms
from wowtcg.engine.rules.picking import Noted, Pick
from wowtcg.engine.tree.nodes import Amount, Fixed, Node, Selector, walk
from wowtcg.engine.tree.scope import SECRET
from wowtcg.powers import amounts, groups, one_off, piles
from wowtcg.powers import references as refs
from wowtcg.powers.groups import Group

# Whose cards a selector gives.
OWN: Final = "own"
OPPOSING: Final = "opposing"
EVERYONES: Final = "everyones"
AT_WILL: Final = "at_will"  # whoever wrote the card meant it to help its controller

UNSEEN_NOTES: Final = {note.name for note in (refs.REVEALED, refs.FOUND, refs.KEPT, piles.SEARCHED)} | {
    amounts.ROLL.name,
    amounts.KEPT_NUMBER.name,
    SECRET,
}
UNSEEN_PHRASES: Final = (
    refs.Top,
    refs.InDeckAt,
    refs.TopUntil,
    refs.Rest,
    refs.Moved,
    refs.Remembered,
    one_off.OneOffSelector,
    one_off.OneOffTrait,
)
ORIGINS: Final = {
    refs.REVEALED.name: terms.DECK,
    refs.FOUND.name: terms.DECK,
    refs.DISCARDED.name: terms.GRAVEYARD,
    refs.INTERRUPTED.name: terms.GRAVEYARD,
    refs.REMOVED.name: terms.REMOVED,
}
SOME: Final = 2  # the guess at a number that depends on the game


def secrecy(*phrases: Node | None) -> int:
    """Whether reading them could tell anything of hidden cards, or needs what has not happened yet."""
    return max(
        [_own_secrecy(part) for phrase in phrases if phrase is not None for part in _read_in(phrase)], default=PUBLIC
    )


def _read_in(node: Node) -> list[Node]:
    """A pick is read as the note that it left, and its description is not read again."""
    if isinstance(node, Pick):
        return [Noted(node.name)]
    if isinstance(node, amounts.Count) and _is_whole_pile(node.cards):
        return [part for _, child in node.cards.children() for part in _read_in(child)]
    return [node, *[part for _, child in node.children() for part in _read_in(child)]]


def _is_whole_pile(cards: Node) -> bool:
    return isinstance(cards, Group) and not cards.kinds and not cards.traits


def _own_secrecy(node: Node) -> int:
    if isinstance(node, (one_off.OneOffAmount, one_off.OneOffCondition)):
        return PUBLIC if node.is_public() else UNREADABLE
    if isinstance(node, UNSEEN_PHRASES):
        return UNREADABLE
    if isinstance(node, (Noted, amounts.NotedNumber)):
        return UNREADABLE if node.name in UNSEEN_NOTES else PUBLIC
    if isinstance(node, Group) and node.zones & terms.HIDDEN and node.zones != terms.EVERYWHERE:
        return YOURS_ONLY if node.side == groups.YOUR_SIDE and not node.zones & terms.DECK else UNREADABLE
    return PUBLIC


def pick_secrecy(pick: Pick) -> int:
    """Any card of a hand may be picked unseen, since a blank stands in for it."""
    among = pick.among
    if isinstance(among, Group) and _is_whole_pile(among) and among.zones == terms.HAND:
        return secrecy(*[child for _, child in among.children()], pick.least, pick.most)
    return secrecy(among, pick.least, pick.most)


def whose(cards: Selector) -> str:
    if isinstance(cards, (refs.This, refs.You, refs.YourHero, refs.Rest)):
        return OWN
    if isinstance(cards, Pick):
        among = whose(cards.among)
        return AT_WILL if among == EVERYONES else among
    if isinstance(cards, Group):
        if cards.side:
            return OPPOSING if cards.side == groups.OPPOSING_SIDE else OWN
        narrower = cards.whose or cards.within
        return EVERYONES if narrower is None else whose(narrower)
    if isinstance(cards, Noted):
        return OWN if cards.name in (*UNSEEN_NOTES, refs.CREATED.name, refs.PUT.name) else AT_WILL
    sides = {whose(child) for _, child in cards.children() if isinstance(child, Selector)}
    return sides.pop() if len(sides) == 1 else AT_WILL


def spread(cards: Selector) -> float:
    """How many cards it usually comes to."""
    if isinstance(cards, Pick):
        most = min(typical(cards.most), 4)
        return most if typical(cards.least) >= most else min(most, 0.6 + 0.35 * most)
    if isinstance(cards, refs.Top):
        return typical(cards.count)
    if isinstance(cards, refs.Both):
        return sum(spread(part) for part in cards.parts)
    if isinstance(cards, refs.Those):
        return spread(cards.cards)
    if not isinstance(cards, Group):
        return 1.0
    kinds = cards.card_kinds()
    several = not kinds or kinds & (terms.ALLY | terms.RESOURCE) or cards.zones & ~terms.PLAY
    return (2.0 if several else 1.0) * (0.6 if cards.traits else 1.0)


def origin(cards: Selector) -> int:
    """The zone that the cards are likely to be in."""
    if isinstance(cards, Pick):
        return origin(cards.among)
    if isinstance(cards, Group):
        return origin(cards.within) if cards.within is not None else cards.zones or terms.PLAY
    if isinstance(cards, (refs.Top, refs.InDeckAt, refs.TopUntil, refs.Rest)):
        return terms.DECK
    if isinstance(cards, refs.Moved):
        return terms.GRAVEYARD
    return ORIGINS.get(cards.name, terms.PLAY) if isinstance(cards, Noted) else terms.PLAY


def relative_worth(cards: Selector) -> float:
    """How such a card in play compares with an ally. What is not an ally is also often not there to be had."""
    kinds = cards.card_kinds()
    return 0.3 if cards.is_source() else 0.45 if kinds and not kinds & terms.ALLY else 1.0


def for_you(good: float, cards: Selector) -> float:
    """What it is worth to an effect's controller to do so much good to each of the cards' controllers."""
    side = whose(cards)
    gain = good if side == OWN else -good if side == OPPOSING else abs(good) * (0.9 if side == AT_WILL else 0.4)
    return gain * spread(cards)


def typical(amount: Amount) -> int:
    if isinstance(amount, Fixed):
        return amount.number
    if isinstance(amount, amounts.Depending):
        return typical(amount.usually)
    if isinstance(amount, amounts.Respectively):
        return round(sum(amount.numbers) / len(amount.numbers))
    if isinstance(amount, amounts.Share):
        return 1
    if isinstance(amount, amounts.Arithmetic):
        left, right = typical(amount.left), typical(amount.right)
        if amount.operation is amounts.Operation.TIMES:
            return left * right
        if amount.operation is amounts.Operation.PLUS:
            return left + right
        return left - right if amount.operation is amounts.Operation.MINUS else max(1, left // max(right, 1))
    return SOME + 1 if isinstance(amount, amounts.StatOf) else SOME


def size(amount: Amount) -> Size:
    return Size(amount.number) if isinstance(amount, Fixed) else Size(typical(amount), amount, secrecy(amount))


def mentions(node: Node, kind: type[Node]) -> bool:
    return any(isinstance(part, kind) for part in walk(node))
