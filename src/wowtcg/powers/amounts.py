"""Numbers that are read from the game, and bounds to hold them against."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import Final

from wowtcg.engine import terms, topics
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers import characteristics as now
from wowtcg.engine.modifiers.events import NO_CHANGES, Occurrence
from wowtcg.engine.rules.picking import Noted
from wowtcg.engine.tree import scope as notes
from wowtcg.engine.tree.nodes import Amount, Condition, Fixed, Node, Selector, Variable
from wowtcg.engine.tree.scope import Scope
from wowtcg.powers.references import TARGET, THIS

__all__ = [
    "ALL",
    "CHOSEN_NUMBER",
    "COUNTERS_REMOVED",
    "DAMAGE_DEALT",
    "DAMAGE_HEALED",
    "DAMAGE_PUT",
    "DAMAGE_REMOVED",
    "EVEN",
    "KEPT_NUMBER",
    "ODD",
    "ROLL",
    "THAT_MUCH",
    "Aspect",
    "Stat",
    "X",
    "at_least",
    "at_most",
    "atk_of",
    "cost_of",
    "count",
    "counters",
    "damage_on",
    "defense_of",
    "different",
    "doubled",
    "either",
    "exactly",
    "health_of",
    "highest",
    "less_than",
    "minus",
    "more_than",
    "over",
    "per",
    "plus",
    "remaining_health_of",
    "respectively",
    "stat_of",
    "times_this_turn",
    "x_as_it_triggers",
    "x_is",
]

Number = int | Amount


def amount(number: Number) -> Amount:
    if isinstance(number, Amount):
        return number
    if not isinstance(number, int):
        raise TypeError(f"{number!r} is not a number")
    return Fixed(number)


def is_negative(number: Amount | None) -> bool:
    """Whether it is written as a loss, such as -1, or -1 for each card."""
    if isinstance(number, Depending):
        return is_negative(number.usually) or is_negative(number.instead)
    if isinstance(number, Arithmetic):
        from_nothing = isinstance(number.left, Fixed) and number.left.number == 0
        return is_negative(number.left) or (from_nothing and number.operation is Operation.MINUS)
    return isinstance(number, Fixed) and number.number < 0


class Stat(Enum):
    """One of a card's numbers."""

    ATK = "atk"
    HEALTH = "health"
    REMAINING_HEALTH = "remaining_health"
    DAMAGE = "damage"
    DEFENSE = "defense"
    COST = "cost"
    STRIKE_COST = "strike_cost"
    PRINTED_ATK = "printed_atk"
    PRINTED_HEALTH = "printed_health"


def read(game: State, stat: Stat, card: Card) -> int:
    """For a calculation or a comparison, in which a negative number stays negative (CR 104.2)."""
    if stat is Stat.COST:
        if card.zone == terms.CHAIN and card.printed.action.x_resources:  # CR 201.3
            return card.printed.cost + sum(link.x for link in game.chain if link.source == card.id)
        return 0 if card.zone == terms.PLAY and card.definition.token else card.printed.cost  # CR 201.4
    if stat is Stat.ATK:
        return now.signed_atk(game, card)
    if stat is Stat.DAMAGE:
        return card.damage
    if stat is Stat.HEALTH:
        return now.health(game, card)
    if stat is Stat.REMAINING_HEALTH:
        return now.health(game, card) - card.damage
    if stat is Stat.PRINTED_ATK or stat is Stat.PRINTED_HEALTH:
        return card.printed.atk if stat is Stat.PRINTED_ATK else max(0, card.printed.health)
    return now.signed_defense(game, card) if stat is Stat.DEFENSE else now.strike_cost(game, card)


@dataclass(frozen=True, eq=False)
class Count(Amount):
    cards: Selector

    def value(self, game: State, scope: Scope) -> int:
        return len(self.cards.select(game, scope))


@dataclass(frozen=True, eq=False)
class StatOf(Amount):
    """Of several cards, the sum or else the highest."""

    stat: Stat
    cards: Selector
    highest: bool = False

    def value(self, game: State, scope: Scope) -> int:
        return max(0, self.signed_value(game, scope))

    def signed_value(self, game: State, scope: Scope) -> int:
        values = [read(game, self.stat, card) for card in self.cards.select(game, scope)]
        return max(values) if self.highest and values else sum(values)


def signed(number: Amount, game: State, scope: Scope) -> int:
    """Its value within a sum or a comparison. Anywhere else, a card's negative number counts as 0 (CR 104.2)."""
    return number.signed_value(game, scope) if isinstance(number, StatOf) else number.value(game, scope)


@dataclass(frozen=True, eq=False)
class Counters(Amount):
    """An empty name counts counters of every name."""

    name: str
    cards: Selector

    def value(self, game: State, scope: Scope) -> int:
        total = 0
        for card in self.cards.select(game, scope):
            total += card.counters.get(self.name, 0) if self.name else sum(card.counters.values())
        return total


class Aspect(Enum):
    """A respect in which cards are alike or differ."""

    NAME = "name"
    TYPE = "type"
    TYPES = "types"  # all of a card's at once, which is how two cards differ in type (CR 300.1c)
    CLASS = "class"
    RACE = "race"
    COLOR = "color"  # of a Dragonkin


def aspects(game: State, aspect: Aspect, card: Card) -> list[str]:
    if aspect is Aspect.NAME:
        return [card.printed.name] if card.printed.name else []
    if aspect is Aspect.TYPES:
        return [" ".join(aspects(game, Aspect.TYPE, card))]
    if aspect is Aspect.TYPE:
        return terms.names(now.kinds(game, card), terms.TYPE_NAMES)
    if aspect is Aspect.COLOR:
        return [tag for tag in terms.DRAGONKIN_COLORS if now.has_tag(game, card, tag)]
    tags = terms.RACES if aspect is Aspect.RACE else tuple(terms.CLASS_NAMES.values())
    return [tag for tag in tags if now.has_tag(game, card, tag)]


@dataclass(frozen=True, eq=False)
class Different(Amount):
    """How many different names, types, classes or races the cards have, of those in `only` if it lists any."""

    aspect: Aspect
    cards: Selector
    only: tuple[str, ...] = ()

    def value(self, game: State, scope: Scope) -> int:
        found = {word for card in self.cards.select(game, scope) for word in aspects(game, self.aspect, card)}
        return len(found.intersection(self.only) if self.only else found)


@dataclass(frozen=True, eq=False)
class MostOfOneRace(Amount):
    cards: Selector

    def value(self, game: State, scope: Scope) -> int:
        cards = self.cards.select(game, scope)
        return max([len([card for card in cards if now.has_tag(game, card, race)]) for race in terms.STANDARD_RACES])


@dataclass(frozen=True, eq=False)
class NotedNumber(Amount):
    name: str

    def value(self, game: State, scope: Scope) -> int:
        return scope.number(self.name)


class Operation(Enum):
    PLUS = "plus"
    MINUS = "minus"
    TIMES = "times"
    OVER = "over"  # rounding down
    OVER_UP = "over_up"


@dataclass(frozen=True, eq=False)
class Arithmetic(Amount):
    left: Amount
    operation: Operation
    right: Amount

    def value(self, game: State, scope: Scope) -> int:
        if self.operation is Operation.PLUS:
            return signed(self.left, game, scope) + signed(self.right, game, scope)
        if self.operation is Operation.MINUS:
            return signed(self.left, game, scope) - signed(self.right, game, scope)
        left = self.left.value(game, scope)
        right = self.right.value(game, scope)
        if self.operation is Operation.TIMES:
            return left * right
        return (left if self.operation is Operation.OVER else left + right - 1) // right


@dataclass(frozen=True, eq=False)
class Doubled(Amount):
    number: Amount
    times: Amount

    def value(self, game: State, scope: Scope) -> int:
        return min(terms.UNBOUNDED, self.number.value(game, scope) << max(0, self.times.value(game, scope)))


@dataclass(frozen=True, eq=False)
class Lettered(Amount):
    """Reads as "X", with "where X is ..." at the end of its sentence."""

    amount: Amount

    def value(self, game: State, scope: Scope) -> int:
        return max(0, self.amount.value(game, scope))


@dataclass(frozen=True, eq=False)
class FixedByTrigger(Lettered):
    """`when` has the engine read the amount as the power triggers, and note it."""

    def value(self, game: State, scope: Scope) -> int:
        noted = scope.noted(notes.FIXED_AMOUNT)
        return max(0, noted[0] if noted else self.amount.value(game, scope))


@dataclass(frozen=True, eq=False)
class Depending(Amount):
    usually: Amount
    instead: Amount
    condition: Condition

    def value(self, game: State, scope: Scope) -> int:
        return (self.instead if self.condition.holds(game, scope) else self.usually).value(game, scope)


@dataclass(frozen=True, eq=False)
class Respectively(Amount):
    """For each of several targets, the number in its place."""

    numbers: tuple[int, ...]
    targets: Noted

    def value(self, game: State, scope: Scope) -> int:
        return self.numbers[scope.noted(self.targets.name).index(game.focus.id)]


@dataclass(frozen=True, eq=False)
class Share(Amount):
    """For each card that something is divided among, its part."""

    name: str

    def value(self, game: State, scope: Scope) -> int:
        return scope.noted(self.name).count(game.focus.id)


@dataclass(frozen=True, eq=False)
class ThisTurn(Amount):
    """How often something happened this turn or, with `total`, the sum of those events' amounts.

    A card counts for the side that it was on at the time.
    """

    occurrence: Occurrence
    total: bool = False

    def value(self, game: State, scope: Scope) -> int:
        count = 0
        topic = self.occurrence.topic
        controllers = NO_CHANGES
        for event in reversed(game.history):
            if event.topic == topic and self.occurrence.describes(game, scope, event, controllers):
                count += event.amount if self.total else 1
            if event.topic == topics.CONTROL_CHANGED:
                controllers = {**controllers, event.card: game.cards[event.other].controller}
        return count


class Comparison(Enum):
    AT_LEAST = "at_least"
    AT_MOST = "at_most"
    EXACTLY = "exactly"
    MORE_THAN = "more_than"
    LESS_THAN = "less_than"
    ODD = "odd"
    EVEN = "even"


@dataclass(frozen=True, eq=False)
class Bound(Node):
    comparison: Comparison
    limit: Amount

    def admits(self, game: State, scope: Scope, value: int) -> bool:
        limit = signed(self.limit, game, scope)
        if self.comparison is Comparison.AT_LEAST:
            return value >= limit
        if self.comparison is Comparison.AT_MOST:
            return value <= limit
        if self.comparison is Comparison.EXACTLY:
            return value == limit
        if self.comparison is Comparison.MORE_THAN:
            return value > limit
        if self.comparison is Comparison.LESS_THAN:
            return value < limit
        return value % 2 == (1 if self.comparison is Comparison.ODD else 0)


X: Final = Variable()
"""The X that was chosen as the link was added (CR 707.1b)."""
ONE: Final = Fixed(1)
ALL: Final = Fixed(terms.UNBOUNDED)
"""Stands for "all" of an amount, or "any number" of a choice."""
THAT_MUCH: Final = NotedNumber(notes.AMOUNT)
"""The amount of the trigger's event, or of the damage being replaced."""
DAMAGE_DEALT: Final = NotedNumber(notes.DAMAGE_DEALT)
"""How much the latest `deal` dealt, after replacements and prevention."""
DAMAGE_HEALED: Final = NotedNumber(notes.DAMAGE_HEALED)
"""How much the latest `heal` healed."""
COUNTERS_REMOVED: Final = NotedNumber("counters_removed")
"""How many counters the latest `remove_counters` took."""
ROLL: Final = NotedNumber("roll")
"""What the latest `roll_die` showed."""
DAMAGE_PUT: Final = NotedNumber("damage_put")
"""How much the latest `put_damage` put."""
DAMAGE_REMOVED: Final = NotedNumber("damage_removed")
"""How much the latest `remove_damage` removed."""
CHOSEN_NUMBER: Final = NotedNumber("chosen_number")
"""What `choose_number` gave."""
KEPT_NUMBER: Final = NotedNumber("kept_number")
"""The number that `keep` named."""
ODD: Final = Bound(Comparison.ODD, Fixed(0))
"""The bound that odd numbers meet."""
EVEN: Final = Bound(Comparison.EVEN, Fixed(0))
"""The bound that even numbers meet."""


def count(cards: Selector) -> Amount:
    """The number of these cards."""
    return Count(cards)


def per(number: Number, each: Selector | Amount) -> Amount:
    """So much for each card, or for each of some amount."""
    return Arithmetic(amount(number), Operation.TIMES, Count(each) if isinstance(each, Selector) else each)


def plus(left: Number, right: Number) -> Amount:
    """The sum of two numbers."""
    return Arithmetic(amount(left), Operation.PLUS, amount(right))


def minus(left: Number, right: Number) -> Amount:
    """The first number less the second."""
    return Arithmetic(amount(left), Operation.MINUS, amount(right))


def over(left: Number, right: int, round_up: bool = False) -> Amount:
    """The first number divided by the second, rounded down unless `round_up`."""
    return Arithmetic(amount(left), Operation.OVER_UP if round_up else Operation.OVER, Fixed(right))


def doubled(number: Number, times: Amount) -> Amount:
    """The number, doubled so many times over."""
    return Doubled(amount(number), times)


def x_is(number: Amount) -> Amount:
    """The number, read as "X" with "where X is ..." at the end of its sentence."""
    return Lettered(number)


def x_as_it_triggers(number: Amount) -> Amount:
    """Like `x_is`, but read as the triggered power that it stands in triggers, not as that resolves. One to a power."""
    return FixedByTrigger(number)


def either(usually: Number, instead: Number, if_: Condition) -> Amount:
    """`instead` while the condition holds, and otherwise `usually`."""
    return Depending(amount(usually), amount(instead), if_)


def respectively(*numbers: int, targets: Noted = TARGET) -> Amount:
    """For each of several targets, the number in its place."""
    return Respectively(numbers, targets)


def atk_of(cards: Selector) -> Amount:
    """The combined ATK of these cards."""
    return StatOf(Stat.ATK, cards)


def health_of(cards: Selector) -> Amount:
    """The combined health of these characters."""
    return StatOf(Stat.HEALTH, cards)


def remaining_health_of(cards: Selector) -> Amount:
    """The combined health of these characters, less the damage on them."""
    return StatOf(Stat.REMAINING_HEALTH, cards)


def damage_on(cards: Selector) -> Amount:
    """The combined damage on these characters."""
    return StatOf(Stat.DAMAGE, cards)


def defense_of(cards: Selector) -> Amount:
    """The combined DEF of these cards."""
    return StatOf(Stat.DEFENSE, cards)


def cost_of(cards: Selector) -> Amount:
    """The combined cost of these cards."""
    return StatOf(Stat.COST, cards)


def stat_of(stat: Stat, cards: Selector) -> Amount:
    """The sum of one number over these cards."""
    return StatOf(stat, cards)


def different(aspect: Aspect, among: Selector, only: tuple[str, ...] = ()) -> Amount:
    """How many different names, types, classes or races these cards have, of those in `only` if it lists any."""
    return Different(aspect, among, only)


def highest(stat: Stat, cards: Selector) -> Amount:
    """The highest such number among these cards, or 0 if there are none."""
    return StatOf(stat, cards, True)


def counters(name: str, on: Selector = THIS) -> Amount:
    """The number of counters of this name on these cards. An empty name counts every counter."""
    return Counters(name, on)


def times_this_turn(occurrence: Occurrence, total: bool = False) -> Amount:
    """How often this happened this turn or, with `total`, the sum of those events' amounts."""
    if occurrence.topic not in topics.KEPT_EVENTS:
        raise ValueError(f"the turn's history does not keep {topics.NAMES[occurrence.topic]} events")
    return ThisTurn(occurrence, total)


def at_least(limit: Number) -> Bound:
    """The bound "this or more"."""
    return Bound(Comparison.AT_LEAST, amount(limit))


def at_most(limit: Number) -> Bound:
    """The bound "this or less"."""
    return Bound(Comparison.AT_MOST, amount(limit))


def exactly(limit: Number) -> Bound:
    """The bound that only this number meets."""
    return Bound(Comparison.EXACTLY, amount(limit))


def more_than(limit: Number) -> Bound:
    """The bound that only higher numbers meet."""
    return Bound(Comparison.MORE_THAN, amount(limit))


def less_than(limit: Number) -> Bound:
    """The bound that only lower numbers meet."""
    return Bound(Comparison.LESS_THAN, amount(limit))


def most_of_one_race(cards: Selector) -> Amount:
    """The most of these cards that share one Alliance or Horde race."""
    return MostOfOneRace(cards)
