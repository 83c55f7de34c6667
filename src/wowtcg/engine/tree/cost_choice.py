"""Which of a card's costs its player chose to pay (CR 403.3)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr


@mypyc_attr(acyclic=True)
class CostChoice:
    """At most one field is set. With none, it is `PRINTED_COST` itself."""

    def __init__(self, alternate: int = 0, free: bool = False, imposed: int = 0) -> None:
        self.alternate: Final = alternate  # which of the card's own alternate costs, counted from 1
        self.free: Final = free
        self.imposed: Final = imposed  # the key of the modifier that offers an alternate cost

    def number(self) -> int:
        """How an option's key spells it. Stored games hold such keys, and nothing reads one back."""
        return -1 - self.imposed if self.free or self.imposed else self.alternate


PRINTED_COST: Final = CostChoice()
NO_COST: Final = CostChoice(free=True)
