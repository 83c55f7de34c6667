"""Swapping cards with the side deck between a match's games, from what the opponent has shown."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final

from wowtcg.bots.reading.roles import ROLE_NAMES, roles_of
from wowtcg.decks.deck import RESOURCES, Deck
from wowtcg.decks.rating import rating
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.rules.dealing import owned
from wowtcg.engine.terms import ALLY, HERO
from wowtcg.game import Game

PRIOR: Final = 4  # An opponent is taken to have shown so many ordinary cards besides, so that a few prove little.
WORTH_A_SWAP: Final = 1.5  # points
QUALITY: Final = 2.0  # what a whole point of a card's rating counts for
MOST_SWAPS: Final = 8  # More would undo the deck's own plan.

Test = Callable[[Definition], bool]


def shown_to(game: Game, seat: int) -> list[Definition]:
    """The cards of the seat's opponents that it has seen, but for their heroes and resources."""
    state = game.state
    opposing = [card for other in state.seats if state.opposed(other.index, seat) for card in owned(state, other.index)]
    seen = [card.definition for card in opposing if card.is_known_to(seat)]
    return [card for card in seen if not card.kinds & (HERO | RESOURCES)]


def sided_against(deck: Deck, shown: Sequence[Definition]) -> Deck:
    """One for one, so the deck stays as legal as it was."""

    def worth(card: Definition) -> float:
        return _fit(card, shown) + QUALITY * rating(card)

    cards, side = list(deck.cards), list(deck.side)
    for _ in range(MOST_SWAPS):
        incoming = max((card for card in side if not card.kinds & RESOURCES), key=worth, default=None)
        outgoing = min((card for card in cards if not card.kinds & RESOURCES), key=worth, default=None)
        if incoming is None or outgoing is None or _fit(incoming, shown) - _fit(outgoing, shown) < WORTH_A_SWAP:
            break
        cards[cards.index(outgoing)], side[side.index(incoming)] = incoming, outgoing
    return replace(deck, cards=tuple(cards), side=tuple(side))


def _fit(card: Definition, shown: Sequence[Definition]) -> float:
    """How much more the card does against this opponent than against most. It is below 0 if it does less."""
    roles = roles_of(card)
    answers: dict[str, tuple[Test, float]] = {  # what each role is good against, and the usual share of that
        "gear_removal": (lambda other: other.stays and other.kinds & roles.removes != 0, 0.12),
        "ally_removal": (lambda other: other.kinds & ALLY != 0 and not other.token, 0.55),
        "sweep": (lambda other: other.kinds & ALLY != 0 and other.health <= 2, 0.3),
        "healing": (_is_aggressive, 0.35),
        "prevention": (_is_aggressive, 0.35),
        "disruption": (lambda other: other.cost >= 4, 0.3),
    }
    fit = 0.0
    for role, (test, usual) in answers.items():
        share = (sum(map(test, shown)) + PRIOR * usual) / (len(shown) + PRIOR)
        fit += min(roles.in_hand[ROLE_NAMES.index(role)], 4.0) * min(share / usual - 1, 2.0)
    return fit


def _is_aggressive(card: Definition) -> bool:
    return (card.kinds & ALLY != 0 and card.atk > card.cost) or roles_of(card).in_hand[ROLE_NAMES.index("damage")] > 2
