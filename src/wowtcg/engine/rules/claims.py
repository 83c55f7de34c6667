"""Several parts of one cost that want the same cards. No card pays twice in the same way (CR 403.1)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State
    from wowtcg.engine.tree.nodes import Effect
    from wowtcg.engine.tree.scope import Scope

# The ways in which a card is used up.
MOVING: Final = "moving"
EXHAUSTING: Final = "exhausting"
TURNING: Final = "turning"


class Claim:
    """A part's need of so many of these cards."""

    def __init__(self, way: str, needed: int, cards: list[int]) -> None:
        self.way: Final = way
        self.needed: Final = needed
        self.cards: Final = cards


def claims_of(game: State, scope: Scope, parts: list[Effect]) -> list[Claim]:
    return [claim for part in parts for claim in part.claims(game, scope)]


def can_all_be_met(claims: list[Claim]) -> bool:
    """They can if every set of them has as many cards between them as they need (Hall's marriage theorem)."""
    for members in range(1, 1 << len(claims)):
        some = [claim for place, claim in enumerate(claims) if members >> place & 1]
        if len({(claim.way, card) for claim in some for card in claim.cards}) < sum([claim.needed for claim in some]):
            return False
    return True


def are_possible_together(game: State, scope: Scope, parts: list[Effect]) -> bool:
    for part in parts:
        if not part.possible(game, scope):
            return False
    return len(parts) < 2 or can_all_be_met(claims_of(game, scope, parts))
