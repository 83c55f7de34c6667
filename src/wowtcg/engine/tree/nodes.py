"""The base classes of the immutable trees that cards are written in."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from wowtcg.engine.tree.outcome import Outcome

if TYPE_CHECKING:
    from wowtcg.engine.model.card import Card
    from wowtcg.engine.model.decision import Option
    from wowtcg.engine.model.state import State
    from wowtcg.engine.rules.claims import Claim
    from wowtcg.engine.tree.scope import Frame, Scope


@mypyc_attr(allow_interpreted_subclasses=True)
class Node:
    """Concrete nodes are frozen dataclasses, which lets a tree be walked without a visitor."""

    def children(self) -> list[tuple[str, Node]]:
        """The nodes directly below this one, each with the name that a save knows it by."""
        found: list[tuple[str, Node]] = []
        fields: dict[str, object] = getattr(type(self), "__dataclass_fields__", {})
        for name in fields:
            value = getattr(self, name)
            if isinstance(value, Node):
                found.append((name, value))
            elif isinstance(value, tuple):
                for place, item in enumerate(value):
                    if isinstance(item, Node):
                        found.append((f"{name}.{place}", item))
        return found


def walk(node: Node) -> list[Node]:
    """The node and all that is below it, in reading order."""
    found = [node]
    for _, child in node.children():
        found += walk(child)
    return found


@mypyc_attr(allow_interpreted_subclasses=True)
class Selector(Node):
    """Some cards or players. What it gives may have left its zone, and then reads as last known."""

    def select(self, game: State, scope: Scope) -> list[Card]:
        raise NotImplementedError

    def matches(self, game: State, scope: Scope, card: Card) -> bool:
        return any(selected.id == card.id for selected in self.select(game, scope))

    def finds(self, game: State, scope: Scope) -> bool:
        return len(self.select(game, scope)) > 0

    def is_source(self) -> bool:
        return False

    def is_description(self) -> bool:
        """Whether a lasting modifier keeps checking it (CR 714.3e) rather than flagging its cards (714.3f)."""
        return False

    def card_kinds(self) -> int:
        """The card types that it names, or 0 if it names none."""
        return 0


@mypyc_attr(allow_interpreted_subclasses=True)
class Amount(Node):
    def value(self, game: State, scope: Scope) -> int:
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Fixed(Amount):
    number: int

    def value(self, game: State, scope: Scope) -> int:
        return self.number


@dataclass(frozen=True, eq=False)
class Variable(Amount):
    """The X that was chosen as the link was added (CR 707.1b)."""

    def value(self, game: State, scope: Scope) -> int:
        return scope.x


@mypyc_attr(allow_interpreted_subclasses=True)
class Condition(Node):
    def holds(self, game: State, scope: Scope) -> bool:
        raise NotImplementedError

    def needs_your_turn(self) -> bool:
        return False


@mypyc_attr(allow_interpreted_subclasses=True)
class Effect(Node):
    """Something that happens, as an effect, a cost or a procedure of the rules.

    One that happens at once overrides `perform`. One that takes steps or asks overrides `resume`, which is
    called while its frame is on top, until it calls `game.finish`. A load or a sample calls `resume` again to
    rebuild a pending decision, so it must change nothing on its way to asking.
    """

    def perform(self, game: State, scope: Scope) -> None:
        game.push(self, scope)

    def resume(self, game: State, frame: Frame) -> None:
        game.finish(frame)
        self.perform(game, frame.scope)

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        raise NotImplementedError

    def possible(self, game: State, scope: Scope) -> bool:
        """Whether all of it can be done, as a cost (CR 403.1) or a "may" (712.7) demands."""
        return True

    def allows(self, game: State, scope: Scope, card: Card) -> bool:
        """Whether it can be done to this card. Nobody may choose what can't be done (CR 709.2b)."""
        return True

    def exhausts(self, game: State, scope: Scope) -> list[Card]:
        """Cards that would do to pay it by exhausting, and so can't be spent as resources too (CR 403.1)."""
        return []

    def parts(self) -> list[Effect]:
        """What it does, one thing after another."""
        return [self]

    def way_of_using(self) -> str:
        """How it uses up the cards that it is done to, if it does: see `claims`."""
        return ""

    def claims(self, game: State, scope: Scope) -> list[Claim]:
        """The cards that it needs as a part of a cost."""
        return []

    def still_owed(self, game: State, frame: Frame) -> list[Effect]:
        """The parts of a cost that its frame has yet to begin paying."""
        return []

    def finishes_link(self) -> bool:
        """Whether its frame waits beneath the effect of a link that is resolving."""
        return False

    def is_collective(self) -> bool:
        """Whether several players' choices are made first and then acted on together (CR 802.1)."""
        return False

    def is_idempotent(self) -> bool:
        """Whether doing it twice running is the same as doing it once."""
        return False

    def outcome(self) -> Outcome:
        """Whether it helps or harms its subject. Each word of the language says so itself."""
        raise NotImplementedError(f"{type(self).__name__} does not say whether it helps or harms")
