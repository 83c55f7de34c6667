"""Amounts, as noun phrases."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from wowtcg.engine import terms, topics
from wowtcg.engine.tree.nodes import Amount, Fixed, Variable
from wowtcg.powers import amounts as words
from wowtcg.powers.amounts import Arithmetic, Operation, Stat
from wowtcg.powers.groups import Group
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Description, Figure, Form, Mood, Quality, Template
from wowtcg.text.rules.events import cards_played, happening
from wowtcg.text.rules.groups import is_whole_pile, piles
from wowtcg.text.rules.packets import damage_kind
from wowtcg.text.rules.reading import Reading, Referent, referent, value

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
    words.Aspect.NAME: (Template("aspect", "name"), Template("aspect", "names")),
    words.Aspect.TYPE: (Template("aspect", "card type"), Template("aspect", "card types")),
    words.Aspect.TYPES: (Template("aspect", "card type"), Template("aspect", "card types")),
    words.Aspect.CLASS: (Template("aspect", "class"), Template("aspect", "classes")),
    words.Aspect.COLOR: (Template("aspect", "color"), Template("aspect", "colors")),
    words.Aspect.RACE: (Template("aspect", "race"), Template("aspect", "races")),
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


def plain_figure(amount: Amount) -> Figure | None:
    """3, X, 2+X or -X, which need no explaining."""
    if isinstance(amount, Fixed):
        return Figure("∞" if amount.number == terms.UNBOUNDED else str(amount.number), amount.number)
    if isinstance(amount, Variable):
        return Figure("X")
    if isinstance(amount, Arithmetic) and amount.operation is Operation.PLUS:
        left, right = plain_figure(amount.left), plain_figure(amount.right)
        return Figure(f"{left.text}+{right.text}") if left and right else None
    match amount:
        case Arithmetic(operation=Operation.TIMES, left=Fixed(number=times), right=Variable()) if times > 1:
            return Figure(f"{times}X")
    return Figure("-X") if isinstance(negative_of(amount), Variable) else None


def negative_of(amount: Amount) -> Amount | None:
    if isinstance(amount, Arithmetic) and isinstance(amount.left, Fixed):
        sign = (amount.left.number, amount.operation)
        if sign == (0, Operation.MINUS) or (
            sign == (-1, Operation.TIMES) and isinstance(amount.right, (Variable, words.Lettered))
        ):
            return amount.right
    return None


def rate(amount: Amount) -> tuple[Figure, Amount] | None:
    """So much for each of something, as `per` writes it."""
    if isinstance(amount, Arithmetic) and amount.operation is Operation.TIMES and negative_of(amount) is None:
        each = plain_figure(amount.left)
        if each is not None and plain_figure(amount.right) is None and amount.right is not words.THAT_MUCH:
            return each, amount.right
    return None


def counter_description(reading: Reading, name: str) -> Description:
    return Description(["Counter"], qualities=[Quality(Form.LABEL, reading.term(name))] if name else [])


@value.register
def _fixed(node: Fixed, reading: Reading) -> str:
    return reading.phrase("amount", "any number") if node.number == terms.UNBOUNDED else str(node.number)


@value.register
def _variable(node: Variable, reading: Reading) -> str:
    return "X"


@value.register
def _count(node: words.Count, reading: Reading) -> str:
    if isinstance(node.cards, Group) and node.cards.zones == terms.HAND and is_whole_pile(node.cards):
        hands = piles(reading, node.cards, parts.COUNTED)
        return reading.phrase("amount", "the number of cards in {hand}", hand=hands)
    cards = referent(node.cards, reading, parts.COUNTED)
    return reading.phrase("amount", "the number of {cards}", cards=cards)


@value.register
def _stat_of(node: words.StatOf, reading: Reading) -> str:
    cards = referent(node.cards, reading, parts.COUNTED if node.cards.is_description() else parts.ALL)
    stat = STATS[node.stat]
    if node.highest and cards.plural:
        return reading.phrase("amount", "the highest {stat} among {cards}", stat=stat, cards=cards)
    if node.stat is Stat.DAMAGE:
        return reading.phrase("amount", "the damage on {cards}", cards=cards)
    if cards.plural:
        noun = reading.mention(cards)
        of_them = Template("amount", "{cards:'s} total {stat}")
        template = of_them if noun.possessive else Template("amount", "the total {stat} of {cards}")
        return reading.fill(template, stat=stat, cards=noun)
    return reading.owned(cards, reading.fill(stat)).text


def aspects_text(reading: Reading, node: words.Different, *, plural: bool) -> str:
    aspects = reading.fill(ASPECTS[node.aspect][plural])
    if not node.only:
        return aspects
    only = reading.grammar.series([reading.term(word) for word in node.only], parts.AND)
    return reading.phrase("aspect", "{aspects} (of {only})", aspects=aspects, only=only)


@value.register
def _different(node: words.Different, reading: Reading) -> str:
    aspects, cards = aspects_text(reading, node, plural=True), referent(node.cards, reading, parts.COUNTED)
    return reading.phrase("amount", "the number of different {aspects} among {cards}", aspects=aspects, cards=cards)


def holders(reading: Reading, node: words.Counters) -> Referent:
    return referent(node.cards, reading, parts.COUNTED if node.cards.is_description() else parts.ALL)


@value.register
def _counters(node: words.Counters, reading: Reading) -> str:
    counters = reading.noun(counter_description(reading, node.name), parts.IN_GENERAL)
    return reading.phrase(
        "amount", "the number of {counters} on {cards}", counters=counters, cards=holders(reading, node)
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
        is_a_product = isinstance(part, Arithmetic) and part.operation is Operation.TIMES
        is_last_of_a_sum = node.operation is Operation.PLUS and part is node.right
        if isinstance(part, Arithmetic) and not _is_once(part) and not (is_a_product and is_last_of_a_sum):
            return lambda: reading.phrase("amount", "({amount})", amount=part)
        return lambda: value(part, reading)

    if (short := plain_figure(node)) is not None:
        return short.text
    match node:
        case Arithmetic(operation=Operation.PLUS, right=words.Depending(usually=Fixed(number=0)) as bonus):
            template = Template("amount", "{left}, plus {more} if {condition}")
            return reading.fill(template, left=node.left, more=bonus.instead, condition=bonus.condition)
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

    if (cards := cards_played(reading, node, parts.COUNTED)) is not None:
        return reading.phrase("amount", "the number of {cards}", cards=cards)
    if node.total and node.occurrence.topic in (topics.DAMAGED, topics.HEALED):
        template = Template("amount", "the amount of {damage} {event} this turn")
        damage = damage_kind(reading, node.occurrence.damage)
        return reading.fill(
            template, damage=damage, event=happening(reading, node.occurrence, Mood.PAST, of_what=False)
        )
    if node.total:
        return reading.phrase("amount", "the total amount each time {event} this turn", event=event)
    return reading.phrase("amount", "the number of times {event} this turn", event=event)


@value.register
def _lettered(node: words.Lettered, reading: Reading) -> str:
    return reading.letter_for(node.amount)


@value.register
def _doubled(node: words.Doubled, reading: Reading) -> str:
    template = Template("amount", "{number}, doubled a number of times equal to {times}")
    return reading.fill(template, number=node.number, times=node.times)


@value.register
def _most_of_one_race(node: words.MostOfOneRace, reading: Reading) -> str:
    cards = referent(node.cards, reading, parts.COUNTED)
    return reading.phrase("amount", "the greatest number of {cards} that share a standard race", cards=cards)
