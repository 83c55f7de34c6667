"""The four kinds of power (CR 700.1), and the kit that sorts a card's powers by how the rules find them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from wowtcg.engine import topics
from wowtcg.engine.terms import CONSPICUOUS, GRAVEYARD, PLAY, REMOVED
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Amount, Condition, Effect, Node, Selector
from wowtcg.engine.tree.outcome import Outcome

if TYPE_CHECKING:
    from wowtcg.engine.model.card import Card
    from wowtcg.engine.model.definition import Definition
    from wowtcg.engine.model.state import State
    from wowtcg.engine.modifiers.events import Occurrence
    from wowtcg.engine.modifiers.in_force import Active
    from wowtcg.engine.tree.scope import Packet


EVERY_TOPIC: Final = set(range(len(topics.NAMES)))


@mypyc_attr(allow_interpreted_subclasses=True)
class Power(Node):
    def label(self) -> str:
        """What a save calls this power on its card."""
        return type(self).__name__.lower()

    def add_to(self, kit: Kit) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Modifier(Power):
    """One continuous change (CR 714). Printed bare on a card, it applies to that card."""

    def topics(self) -> list[int]:
        raise NotImplementedError

    def rank(self) -> int:
        """Lower ranks apply first, and equal ranks by timestamp (CR 718.1)."""
        return 0

    def size(self, topic: int) -> Amount | None:
        """The number that is locked in when a link creates this modifier (CR 709.2d)."""
        return None

    def is_locked_in(self) -> bool:
        return True

    def locked_in(self, card: Card, topic: int, size: int) -> int:
        """What a link keeps of that number, as it puts the modifier on this card."""
        return size

    def admits(self, game: State, active: Active, other: Card) -> bool:
        """Whether it applies, given the other card that the question is about."""
        return True

    def change(self, game: State, active: Active, value: int) -> int:
        return value

    def add_to(self, kit: Kit) -> None:
        kit.add(self, None, None, PLAY)

    def outcome(self) -> Outcome:
        """Whether it helps or harms its subject. Each word of the language says so itself."""
        raise NotImplementedError(f"{type(self).__name__} does not say whether it helps or harms")


@mypyc_attr(allow_interpreted_subclasses=True)
class PacketReplacement(Modifier):
    """Changes damage that would be dealt or healed (CR 717)."""

    def is_optional(self) -> bool:
        return False

    def runs_out(self, active: Active, total: int) -> bool:
        """Whether so much damage would wear it out, so that it matters which packet comes first."""
        return False

    def replaces(self, game: State, active: Active, packet: Packet) -> bool:
        raise NotImplementedError

    def replace(self, game: State, active: Active, packet: Packet) -> None:
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Instead(Modifier):
    """Replaces a draw, or a move between these zones, by a move to `zone` or else by `effect` (CR 716)."""

    topic: int
    leaving: int = 0
    entering: int = 0
    zone: int = 0
    effect: Effect | None = None
    optional: bool = False  # The player who would draw chooses or, for a move, the modifier's controller.
    unless: Effect | None = None  # for a draw: what the player may pay to draw after all

    def topics(self) -> list[int]:
        return [self.topic]

    def outcome(self) -> Outcome:
        if self.topic == topics.WOULD_DRAW:
            return Outcome.GAIN if self.optional else Outcome.LOSS
        return Outcome.LOSS if self.zone == REMOVED else Outcome.GAIN


@mypyc_attr(allow_interpreted_subclasses=True)
class Retagging(Modifier):
    def topics(self) -> list[int]:
        return [topics.TAGS]

    def retag(self, game: State, active: Active, tag: str, present: bool) -> bool:
        """Whether its subject has the tag afterwards."""
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Tagging(Retagging):
    """An empty tag means the one that was chosen. `limit` is the number after it, as in "Pet (1)"."""

    tag: str
    present: bool = True
    limit: int = 0

    def retag(self, game: State, active: Active, tag: str, present: bool) -> bool:
        return self.present if tag == (self.tag or game.chosen_word(active.scope)) else present

    def outcome(self) -> Outcome:
        return Outcome.MIXED


@dataclass(frozen=True, eq=False)
class Losing(Modifier):
    """Loses and can't have these keywords or, if it names none, any."""

    names: tuple[str, ...]

    def topics(self) -> list[int]:
        return [topics.LOST_KEYWORDS]

    def outcome(self) -> Outcome:
        return Outcome.LOSS


@mypyc_attr(allow_interpreted_subclasses=True)
class Reprinting(Modifier):
    """Replaces what is printed on a card in play (CR 402.3)."""

    def topics(self) -> list[int]:
        return [topics.FACE]

    def face(self, game: State, active: Active) -> Definition:
        raise NotImplementedError

    def outcome(self) -> Outcome:
        return Outcome.TRANSFORM


@dataclass(frozen=True, eq=False)
class ImposedCost(Modifier):
    """For a player: an additional or alternate cost of the `other` cards. Its source is `GRANTOR` in the cost."""

    topic: int
    cost: Effect
    other: Selector

    def topics(self) -> list[int]:
        return [self.topic]

    def admits(self, game: State, active: Active, other: Card) -> bool:
        return self.other.matches(game, active.scope, other)

    def outcome(self) -> Outcome:
        return Outcome.LOSS if self.topic in (topics.EXTRA_COST, topics.ATTACK_COST) else Outcome.GAIN

    def change(self, game: State, active: Active, value: int) -> int:
        """A cost of attacking shares its topic with the resources to pay, and leaves those as they are."""
        return value


@dataclass(frozen=True, eq=False)
class Continuous(Power):
    subject: Selector
    modifiers: tuple[Modifier, ...]
    condition: Condition | None = None
    zones: int = PLAY

    def add_to(self, kit: Kit) -> None:
        for modifier in self.modifiers:
            kit.add(modifier, None if self.subject.is_source() else self.subject, self.condition, self.zones)


@dataclass(frozen=True, eq=False)
class Triggered(Modifier):
    """A "when" or "at" power (CR 703) or, if immediate, an "as" power that does not use the chain (704.1b)."""

    occurrences: tuple[Occurrence, ...]
    action: Action
    immediate: bool = False
    zones: int = PLAY
    fixed: Amount | None = None  # This amount of its effect is read as it triggers.

    def label(self) -> str:
        return f"on_{topics.NAMES[self.occurrences[0].topic]}"

    def topics(self) -> list[int]:
        return list(dict.fromkeys([occurrence.topic for occurrence in self.occurrences]))

    def add_to(self, kit: Kit) -> None:
        kit.add(self, None, None, self.zones)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class Payment(Modifier):
    """A payment power (CR 701) or a quest's reward (702). With `users`, it is theirs rather than its controller's."""

    action: Action
    reward: bool = False
    users: Selector | None = None
    zones: int = PLAY

    def label(self) -> str:
        return "reward" if self.reward else "activate" if self.action.activate else "pay"

    def topics(self) -> list[int]:
        return [topics.SHARED_POWERS]

    def add_to(self, kit: Kit) -> None:
        if self.users is None:
            kit.payments.append(LabelledPayment(unused(self.label(), [known.label for known in kit.payments]), self))
            kit.payment_zones |= self.zones
            kit.topics.add(topics.PAYMENTS)
            if self.zones & (GRAVEYARD | REMOVED):
                kit.clauses.append(Clause(topics.FAR_POWERS, self, None, None, self.zones))
                kit.clause_zones |= self.zones
        else:
            kit.add(self, None, None, self.zones)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class PlayRule(Power):
    """An additional cost, alternate cost, discount or restriction on playing the card itself (CR 704.1a)."""

    cost: Effect | None = None
    alternate: Effect | None = None
    discount: Amount | None = None
    condition: Condition | None = None
    placing: bool = False  # the cost is that of placing it face up
    surcharge: Amount | None = None

    def add_to(self, kit: Kit) -> None:
        kit.play_rules.append(self)


@dataclass(frozen=True, eq=False)
class Keyword(Power):
    """A bold word: a bit that the rules consult, a bundle of powers, or both. The rest is for its text."""

    name: str
    bit: int = 0
    powers: tuple[Power, ...] = ()
    number: Amount | None = None
    about: Node | None = None
    damage_type: int = 0

    def label(self) -> str:
        return self.name.lower().replace(" ", "_")

    def add_to(self, kit: Kit) -> None:
        kit.keywords.append(self)
        kit.bits |= self.bit
        first = len(kit.clauses)
        for power in self.powers:
            power.add_to(kit)
        for clause in kit.clauses[first:]:
            clause.keyword = self.name


class Clause:
    """A modifier under one topic, with whom it is about (None for its source) and when."""

    def __init__(
        self, topic: int, modifier: Modifier, subject: Selector | None, condition: Condition | None, zones: int
    ) -> None:
        self.topic: Final = topic
        self.modifier: Final = modifier
        self.subject: Final = subject
        self.condition: Final = condition
        self.zones: Final = zones
        self.keyword = ""  # the one that it is part of


class LabelledPayment:
    def __init__(self, label: str, payment: Payment, grantor: int = 0) -> None:
        self.label: Final = label
        self.grantor: Final = grantor
        self.payment: Final = payment


class Kit:
    def __init__(self, powers: tuple[Power, ...]) -> None:
        self.bits = 0
        self.keywords: list[Keyword] = []
        self.clauses: list[Clause] = []
        self.clause_zones = 0
        self.topics: set[int] = set()
        self.payments: list[LabelledPayment] = []
        self.payment_zones = 0
        self.play_rules: list[PlayRule] = []
        self.openings: list[Effect] = []  # These happen if the card is in an opening hand.
        self.tags: list[str] = []  # The card has these in every zone, hidden ones too.
        for power in powers:
            power.add_to(self)

    def add(self, modifier: Modifier, subject: Selector | None, condition: Condition | None, zones: int) -> None:
        self.clauses += [Clause(topic, modifier, subject, condition, zones) for topic in modifier.topics()]
        self.clause_zones |= zones
        self.topics.update(modifier.topics())


@mypyc_attr(allow_interpreted_subclasses=True)
class Granting(Modifier):
    """Gives its subjects powers, which they can lose like their own."""

    def granted(self, game: State, active: Active, card: Card) -> Kit:
        raise NotImplementedError

    def topics_given(self, game: State, active: Active) -> set[int]:
        """The topics that the powers might watch, for as long as the modifier lasts."""
        return EVERY_TOPIC

    def may_give(self, game: State, active: Active, topic: int) -> bool:
        """Whether they might watch this one now."""
        return topic in self.topics_given(game, active)

    def topics(self) -> list[int]:
        return [topics.KEYWORDS, topics.GRANTS]


@dataclass(frozen=True, eq=False)
class Grant(Granting):
    powers: tuple[Power, ...]
    kit: Kit

    def granted(self, game: State, active: Active, card: Card) -> Kit:
        return self.kit

    def topics_given(self, game: State, active: Active) -> set[int]:
        return self.kit.topics

    def topics(self) -> list[int]:
        found = [topics.KEYWORDS] if self.kit.keywords else []
        return [*found, topics.GRANTS] if self.kit.clauses or self.kit.payments else found

    def outcome(self) -> Outcome:
        only_keywords = all(isinstance(power, Keyword) for power in self.powers)
        return Outcome.STRENGTHEN if only_keywords and not self.kit.bits & CONSPICUOUS else Outcome.TRANSFORM


def unused(label: str, taken: list[str]) -> str:
    """The label, numbered if need be to tell it from those taken."""
    numbered = label
    number = 1
    while numbered in taken:
        number += 1
        numbered = f"{label}{number}"
    return numbered
