"""The one way in which a game asks anything of anyone."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from wowtcg.engine.tree.cost_choice import PRINTED_COST, CostChoice

if TYPE_CHECKING:
    from wowtcg.engine.tree.nodes import Node

# Kinds of decision.
MULLIGAN: Final = "mulligan"
PRIORITY: Final = "priority"
DEFENDER: Final = "defender"
PROTECT: Final = "protect"
STRIKE: Final = "strike"
ARMOR: Final = "armor"
TARGET: Final = "target"
CHOOSE: Final = "choose"
MAY: Final = "may"
MODE: Final = "mode"
X: Final = "x"
NAME: Final = "name"
PAYMENT: Final = "payment"
TRIGGER_ORDER: Final = "trigger_order"
REPLACEMENT: Final = "replacement"
DAMAGE_ORDER: Final = "damage_order"
BOTTOM_ORDER: Final = "bottom_order"
UNIQUENESS: Final = "uniqueness"
KEEP_LOCATION: Final = "keep_location"
HAND_LIMIT: Final = "hand_limit"
STAY_EXHAUSTED: Final = "stay_exhausted"

# Verbs of options.
PASS: Final = "pass"
PLAY: Final = "play"
PLACE_UP: Final = "place_up"
PLACE_DOWN: Final = "place_down"
USE: Final = "use"
COMPLETE: Final = "complete"
ATTACK: Final = "attack"
SABOTAGE: Final = "sabotage"
PICK: Final = "pick"
NUMBER: Final = "number"
WORD: Final = "word"
APPLY: Final = "apply"
YES: Final = "yes"
NO: Final = "no"
DONE: Final = "done"


@mypyc_attr(acyclic=True)
class Option:
    """One answer. `about` is the part of a card's tree that describes it, if any."""

    def __init__(
        self,
        verb: str,
        card: int = 0,
        number: int = 0,
        word: str = "",
        about: Node | None = None,
        cost_choice: CostChoice = PRINTED_COST,
    ) -> None:
        self.verb: Final = verb
        self.card: Final = card
        self.number: Final = number
        self.word: Final = word
        self.about: Final = about
        self.cost_choice: Final = cost_choice  # of a play
        self.card_name = ""  # For printing. It is filled in as the option is offered, if its seat knows the card.

    @property
    def key(self) -> str:
        """Names this option in every copy of the game."""
        key = self.verb
        if self.card:
            key += f":{self.card}"
        if self.number or self.verb == NUMBER:
            key += f"#{self.number}"
        if self.word:
            key += f":{self.word}"
        return key

    def __str__(self) -> str:
        """In English, as in "play Parvink"."""
        card = self.card_name or ("a hidden card" if self.card else "")
        if self.verb == PLACE_UP or self.verb == PLACE_DOWN:
            return f"place {card} face {self.verb.removeprefix('place_')}"
        if self.verb == NUMBER or self.verb == WORD:
            return self.word or str(self.number)
        verb = "attack with" if self.verb == ATTACK else self.verb
        return " ".join([part for part in (verb, card, self.word and f"({self.word})") if part])

    def __repr__(self) -> str:
        return f"<Option {self.key}: {self}>"


PASSING: Final = Option(PASS)
FINISHED: Final = Option(DONE)
YES_OR_NO: Final = [Option(YES), Option(NO)]


@mypyc_attr(acyclic=True, free_list_len=1)
class Decision:
    """A seat must take one of the options. `source` asks, about `subject`; both are card ids, or 0."""

    def __init__(
        self,
        seat: int,
        kind: str,
        options: list[Option],
        source: int = 0,
        about: Node | None = None,
        subject: int = 0,
        amount: int = 0,
    ) -> None:
        self.seat: Final = seat
        self.kind: Final = kind
        self.options: Final = options
        self.source: Final = source
        self.about: Final = about
        self.subject: Final = subject
        self.amount: Final = amount

    def __repr__(self) -> str:
        return f"<Decision {self.kind} for seat {self.seat}, {len(self.options)} options>"


class Result:
    """How a game ended: the seats that won, or none after a draw."""

    def __init__(self, winners: tuple[int, ...]) -> None:
        self.winners: Final = winners

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.winners == other.winners

    def __hash__(self) -> int:
        return hash(self.winners)

    def __reduce__(self) -> tuple[object, ...]:
        """Compiled, a class pickles only by saying how."""
        return Result, (self.winners,)

    def __repr__(self) -> str:
        return f"Result(winners={self.winners})"
