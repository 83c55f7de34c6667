"""Amounts: as a noun phrase, as a figure in a clause, or as a "for each" around one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import singledispatch
from typing import Final

from wowtcg.engine import terms, topics
from wowtcg.engine.nodes import Amount, Fixed, Node, Variable
from wowtcg.powers import amounts as words
from wowtcg.powers.amounts import Arithmetic, Bound, Comparison, Operation, Stat
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Description, Determiner, Figure, Form, Mood, Quality, Template
from wowtcg.text.rules.events import damage_kind, happening
from wowtcg.text.rules.reading import Reading, Referent, alike, referent, value
from wowtcg.text.rules.references import is_countable

Clause = Callable[[], str]

STATS: Final = {
    Stat.ATK: Template("stat", "ATK"),
    Stat.HEALTH: Template("stat", "health"),
    Stat.REMAINING_HEALTH: Template("stat", "remaining health"),
    Stat.PRINTED_ATK: Template("stat", "printed ATK"),
    Stat.PRINTED_HEALTH: Template("stat", "printed health"),
    Stat.DAMAGE: Template("stat", "damage"),
    Stat.DEFENSE: Template("stat", "DEF"),
    Stat.COST: Template("stat", "cost"),
    Stat.STRIKE_COST: Template("stat", "strike cost"),
}
# Its value, and a clause for each 1 of it.
NOTED: Final = {
    words.THAT_MUCH.name: (Template("amount", "that amount"), Template("amount", "{clause} for each 1 of that amount")),
    words.DAMAGE_DEALT.name: (
        Template("amount", "the damage dealt this way"),
        Template("amount", "{clause} for each damage dealt this way"),
    ),
    words.DAMAGE_HEALED.name: (
        Template("amount", "the damage healed this way"),
        Template("amount", "{clause} for each damage healed this way"),
    ),
    words.COUNTERS_REMOVED.name: (
        Template("amount", "the number of counters removed this way"),
        Template("amount", "{clause} for each counter removed this way"),
    ),
    words.DAMAGE_PUT.name: (
        Template("amount", "the damage put this way"),
        Template("amount", "{clause} for each damage put this way"),
    ),
    words.DAMAGE_REMOVED.name: (
        Template("amount", "the damage removed this way"),
        Template("amount", "{clause} for each damage removed this way"),
    ),
    words.CHOSEN_NUMBER.name: (
        Template("amount", "the chosen number"),
        Template("amount", "{clause} for each 1 of the chosen number"),
    ),
    words.KEPT_NUMBER.name: (
        Template("amount", "that amount"),
        Template("amount", "{clause} for each 1 of that amount"),
    ),
    words.ROLL.name: (Template("amount", "the roll"), Template("amount", "{clause} for each pip rolled")),
}
ASPECTS: Final = {
    words.Aspect.NAME: Template("aspect", "names"),
    words.Aspect.TYPE: Template("aspect", "card types"),
    words.Aspect.CLASS: Template("aspect", "classes"),
    words.Aspect.RACE: Template("aspect", "races"),
}
OPERATIONS: Final = {
    Operation.PLUS: Template("amount", "{left} plus {right}"),
    Operation.MINUS: Template("amount", "{left} minus {right}"),
    Operation.TIMES: Template("amount", "{left} times {right}"),
    Operation.OVER: Template("amount", "{left} divided by {right}, rounded down"),
    Operation.OVER_UP: Template("amount", "{left} divided by {right}, rounded up"),
}
HALVES: Final = {
    Operation.OVER: Template("amount", "half {left}, rounded down"),
    Operation.OVER_UP: Template("amount", "half {left}, rounded up"),
}
# Against a figure, against a phrase, and the opposite comparison.
BOUNDS: Final = {
    Comparison.AT_LEAST: (Template("bound", "{n} or more"), Template("bound", "at least {n}"), Comparison.LESS_THAN),
    Comparison.AT_MOST: (Template("bound", "{n} or less"), Template("bound", "at most {n}"), Comparison.MORE_THAN),
    Comparison.EXACTLY: (Template("bound", "{n}"), Template("bound", "equal to {n}"), None),
    Comparison.MORE_THAN: (Template("bound", "more than {n}"), Template("bound", "more than {n}"), Comparison.AT_MOST),
    Comparison.LESS_THAN: (Template("bound", "less than {n}"), Template("bound", "less than {n}"), Comparison.AT_LEAST),
    Comparison.ODD: (Template("bound", "odd"), Template("bound", "odd"), Comparison.EVEN),
    Comparison.EVEN: (Template("bound", "even"), Template("bound", "even"), Comparison.ODD),
}


def plain_figure(amount: Amount) -> Figure | None:
    """3, X, 2+X or -X, which need no explaining."""
    if isinstance(amount, Fixed):
        return Figure("∞" if amount.number == terms.UNBOUNDED else str(amount.number), amount.number)
    if isinstance(amount, Variable):
        return Figure("X")
    if isinstance(amount, Arithmetic) and amount.operation is Operation.PLUS:
        left, right = plain_figure(amount.left), plain_figure(amount.right)
        return Figure(f"{left.text}+{right.text}") if left and right else None
    return Figure("-X") if isinstance(_negated(amount), Variable) else None


def _negated(amount: Amount) -> Amount | None:
    if isinstance(amount, Arithmetic) and isinstance(amount.left, Fixed):
        sign = (amount.left.number, amount.operation)
        if sign == (0, Operation.MINUS) or (
            sign == (-1, Operation.TIMES) and isinstance(amount.right, (Variable, words.Lettered))
        ):
            return amount.right
    return None


def figure(reading: Reading, amount: Amount, *, echo: bool = False) -> Figure:
    """Any amount, as a letter if need be."""
    if echo and amount is words.THAT_MUCH:
        return Figure("", echo=True)
    if (found := plain_figure(amount)) is not None:
        return found
    if (opposite := _negated(amount)) is not None:
        return Figure(f"-{reading.letter_for(opposite)}")
    return Figure(reading.letter_for(amount))


def rate(amount: Amount) -> tuple[Figure, Amount] | None:
    """So much for each of something, as `per` writes it."""
    if isinstance(amount, Arithmetic) and amount.operation is Operation.TIMES and _negated(amount) is None:
        each = plain_figure(amount.left)
        if each is not None and plain_figure(amount.right) is None and amount.right is not words.THAT_MUCH:
            return each, amount.right
    return None


def is_stated(amount: Amount) -> bool:
    """Whether it reads well as a figure in its clause, rather than after "equal to"."""
    if isinstance(amount, words.Depending):
        return plain_figure(amount.usually) is not None and plain_figure(amount.instead) is not None
    is_figure = plain_figure(amount) or _negated(amount) or rate(amount)
    return bool(is_figure) or amount is words.THAT_MUCH or isinstance(amount, words.Lettered)


def _one_for_each(amount: Amount) -> tuple[Figure, Amount] | None:
    """A bare tally reads as `per(1, ...)` does."""
    is_damage = isinstance(amount, words.StatOf) and amount.stat is Stat.DAMAGE and not amount.highest
    is_noted = isinstance(amount, words.NotedNumber) and amount not in (
        words.THAT_MUCH,
        words.ROLL,
        words.KEPT_NUMBER,
        words.CHOSEN_NUMBER,
    )
    is_tally = isinstance(amount, (words.Count, words.Counters)) or is_damage or is_noted
    return (Figure("1", 1), amount) if is_tally else None


def with_figures(
    reading: Reading, amounts: Sequence[Amount], clause: Callable[[list[Figure]], str], *, echo: bool = False
) -> str:
    """The clause, with whatever explains its numbers. With `echo`, it can say "that much" by itself."""
    rates = [found for amount in amounts if (found := rate(amount) or _one_for_each(amount))]
    if rates and len(rates) == len(amounts) and all(alike(unit, rates[0][1]) for _, unit in rates):
        return for_each(rates[0][1], reading, lambda: clause([each for each, _ in rates]))
    if len(amounts) == 1 and isinstance(depending := amounts[0], words.Depending):
        usually, instead = plain_figure(depending.usually), plain_figure(depending.instead)
        if usually is not None and instead is not None and not instead.is_all:
            return reading.phrase(
                "amount",
                "{clause} ({number} instead if {condition})",
                clause=lambda: clause([usually]),
                number=instead.text,
                condition=depending.condition,
            )
    return reading.defining(lambda: clause([figure(reading, amount, echo=echo) for amount in amounts]))


def with_figure(reading: Reading, amount: Amount, clause: Callable[[Figure], str], *, echo: bool = False) -> str:
    return with_figures(reading, [amount], lambda figures: clause(figures[0]), echo=echo)


def so_many(reading: Reading, count: Figure, *, up_to: bool = False) -> Determiner:
    if count.echo:
        return parts.UP_TO_AS_MANY if up_to else parts.AS_MANY
    if count.worded:
        return Determiner(parts.UP_TO_AS_MANY_AS if up_to else parts.AS_MANY_AS, True, False, parts.AND_OR, count.text)
    if count.is_all:
        return parts.ANY_NUMBER if up_to else parts.ALL
    if count.number == 1 and not up_to:
        return parts.A
    return reading.grammar.counted(
        parts.UP_TO if up_to else parts.SO_MANY, count.text if count.number is None else count.number
    )


def with_number(reading: Reading, amount: Amount, clause: Callable[[Figure], str]) -> str:
    """The clause, given a figure that `so_many` can count things with."""
    if is_stated(amount) or _one_for_each(amount):
        return with_figure(reading, amount, clause, echo=True)
    return clause(Figure(value(amount, reading), worded=True))


def with_count(reading: Reading, amount: Amount, things: Description, clause: Callable[[str], str]) -> str:
    """The clause, given so many of the things."""
    return with_number(reading, amount, lambda count: clause(reading.noun(things, so_many(reading, count)).text))


def counter_description(reading: Reading, name: str) -> Description:
    return Description(["Counter"], qualities=[Quality(Form.LABEL, reading.term(name))] if name else [])


def opposite(bound: Bound) -> Bound | None:
    comparison = BOUNDS[bound.comparison][2]
    return None if comparison is None else Bound(comparison, bound.limit)


def bound_text(reading: Reading, bound: Bound, negated: bool = False) -> str:
    if negated:
        if (inverse := opposite(bound)) is None:
            return reading.phrase("bound", "other than {n}", n=bound.limit)
        bound = inverse
    of_figure, of_phrase, _ = BOUNDS[bound.comparison]
    return reading.fill(of_figure if plain_figure(bound.limit) else of_phrase, n=bound.limit)


@value.register
def _fixed(node: Fixed, reading: Reading) -> str:
    return reading.phrase("amount", "any number") if node.number == terms.UNBOUNDED else str(node.number)


@value.register
def _variable(node: Variable, reading: Reading) -> str:
    return "X"


@value.register
def _count(node: words.Count, reading: Reading) -> str:
    cards = referent(node.cards, reading, parts.COUNTED)
    return reading.phrase("amount", "the number of {cards}", cards=cards)


@value.register
def _stat_of(node: words.StatOf, reading: Reading) -> str:
    cards = referent(node.cards, reading, parts.COUNTED if node.cards.is_description() else parts.ALL)
    stat = STATS[node.stat]
    if node.highest:
        return reading.phrase("amount", "the highest {stat} among {cards}", stat=stat, cards=cards)
    if node.stat is Stat.DAMAGE:
        return reading.phrase("amount", "the damage on {cards}", cards=cards)
    if cards.plural:
        return reading.phrase("amount", "the total {stat} of {cards}", stat=stat, cards=cards)
    return reading.owned(cards, reading.fill(stat)).text


@value.register
def _different(node: words.Different, reading: Reading) -> str:
    aspects = reading.fill(ASPECTS[node.aspect])
    if node.only:
        only = reading.grammar.series([reading.term(word) for word in node.only], parts.AND)
        aspects = reading.phrase("aspect", "{aspects} (of {only})", aspects=aspects, only=only)
    cards = referent(node.cards, reading, parts.COUNTED)
    return reading.phrase("amount", "the number of different {aspects} among {cards}", aspects=aspects, cards=cards)


def _holders(reading: Reading, node: words.Counters) -> Referent:
    return referent(node.cards, reading, parts.COUNTED if node.cards.is_description() else parts.ALL)


@value.register
def _counters(node: words.Counters, reading: Reading) -> str:
    counters = reading.noun(counter_description(reading, node.name), parts.IN_GENERAL)
    return reading.phrase(
        "amount", "the number of {counters} on {cards}", counters=counters, cards=_holders(reading, node)
    )


@value.register
def _noted_number(node: words.NotedNumber, reading: Reading) -> str:
    if node is words.THAT_MUCH and reading.that_amount is not None:
        return reading.fill(reading.that_amount)
    if node is words.KEPT_NUMBER and reading.kept is not None:
        return reading.kept()
    return reading.fill(NOTED[node.name][0])


@value.register
def _arithmetic(node: Arithmetic, reading: Reading) -> str:
    def operand(part: Amount) -> Clause:
        if isinstance(part, Arithmetic) and not _is_once(part):
            return lambda: reading.phrase("amount", "({amount})", amount=part)
        return lambda: value(part, reading)

    if _is_once(node):
        return value(node.right, reading)
    if node.operation is Operation.TIMES and isinstance(node.left, Fixed) and node.left.number == 2:
        return reading.phrase("amount", "twice {amount}", amount=operand(node.right))
    if node.operation in HALVES and isinstance(node.right, Fixed) and node.right.number == 2:
        return reading.fill(HALVES[node.operation], left=operand(node.left))
    return reading.fill(OPERATIONS[node.operation], left=operand(node.left), right=operand(node.right))


def _is_once(node: Arithmetic) -> bool:
    return node.operation is Operation.TIMES and isinstance(node.left, Fixed) and node.left.number == 1


@value.register
def _depending(node: words.Depending, reading: Reading) -> str:
    return reading.phrase(
        "amount",
        "{usually} (or {instead} if {condition})",
        usually=node.usually,
        instead=node.instead,
        condition=node.condition,
    )


@value.register
def _respectively(node: words.Respectively, reading: Reading) -> str:
    numbers = reading.grammar.series([str(number) for number in node.numbers], parts.AND)
    return reading.phrase("amount", "{numbers} respectively", numbers=numbers)


@value.register
def _share(node: words.Share, reading: Reading) -> str:
    return reading.phrase("amount", "its share")


@value.register
def _this_turn(node: words.ThisTurn, reading: Reading) -> str:
    def event() -> str:
        return happening(reading, node.occurrence, Mood.PAST)

    if node.total and node.occurrence.topic in (topics.DAMAGED, topics.HEALED):
        template = Template("amount", "the amount of {damage} {event} this turn")
        damage = damage_kind(reading, node.occurrence.damage)
        return reading.fill(
            template, damage=damage, event=happening(reading, node.occurrence, Mood.PAST, of_what=False)
        )
    if node.total:
        return reading.phrase("amount", "the total amount each time {event} this turn", event=event)
    return reading.phrase("amount", "the number of times {event} this turn", event=event)


@singledispatch
def for_each(unit: Node, reading: Reading, clause: Clause) -> str:
    return reading.phrase("amount", "{clause} for each 1 of {amount}", clause=clause, amount=unit)


@for_each.register
def _for_each_card(unit: words.Count, reading: Reading, clause: Clause) -> str:
    if is_countable(unit.cards):
        card = referent(unit.cards, reading, parts.PER)
        return reading.phrase("amount", "{clause} for each {card}", clause=clause, card=card)
    return reading.phrase("amount", "{clause} for each of {cards}", clause=clause, cards=unit.cards)


@for_each.register
def _for_each_point(unit: words.StatOf, reading: Reading, clause: Clause) -> str:
    if unit.stat is Stat.DAMAGE and not unit.highest:
        return reading.phrase("amount", "{clause} for each damage on {cards}", clause=clause, cards=unit.cards)
    return for_each.dispatch(Node)(unit, reading, clause)


@for_each.register
def _for_each_counter(unit: words.Counters, reading: Reading, clause: Clause) -> str:
    counter = reading.noun(counter_description(reading, unit.name), parts.PER)
    template = Template("amount", "{clause} for each {counter} on {cards}")
    return reading.fill(template, clause=clause, counter=counter, cards=_holders(reading, unit))


@for_each.register
def _for_each_noted(unit: words.NotedNumber, reading: Reading, clause: Clause) -> str:
    if unit is words.KEPT_NUMBER:
        return for_each.dispatch(Node)(unit, reading, clause)
    return reading.fill(NOTED[unit.name][1], clause=clause)


@for_each.register
def _for_each_time(unit: words.ThisTurn, reading: Reading, clause: Clause) -> str:
    if unit.total:
        return for_each.dispatch(Node)(unit, reading, clause)
    template = Template("amount", "{clause} for each time {event} this turn")
    return reading.fill(template, clause=clause, event=lambda: happening(reading, unit.occurrence, Mood.PAST))


@for_each.register
def _for_every(unit: Arithmetic, reading: Reading, clause: Clause) -> str:
    if unit.operation is Operation.OVER and isinstance(unit.right, Fixed):
        if isinstance(unit.left, words.Count) and is_countable(unit.left.cards):
            cards = referent(unit.left.cards, reading, reading.grammar.counted(parts.SO_MANY, unit.right.number))
            return reading.phrase("amount", "{clause} for every {cards}", clause=clause, cards=cards)
        if isinstance(unit.left, words.StatOf) and unit.left.stat is Stat.DAMAGE:
            template = Template("amount", "{clause} for every {number} damage on {cards}")
            return reading.fill(template, clause=clause, number=unit.right, cards=unit.left.cards)
        template = Template("amount", "{clause} for every {number} of {amount}")
        return reading.fill(template, clause=clause, number=unit.right, amount=unit.left)
    return for_each.dispatch(Node)(unit, reading, clause)


@value.register
def _bound(node: Bound, reading: Reading) -> str:
    return bound_text(reading, node)


@value.register
def _lettered(node: words.Lettered, reading: Reading) -> str:
    return reading.letter_for(node.amount)
