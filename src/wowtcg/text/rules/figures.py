"""Amounts as they stand within a clause: 3, X, "that many", or 1 with its "for each"."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from wowtcg.engine.tree.nodes import Amount, Fixed, walk
from wowtcg.powers import amounts as words
from wowtcg.powers.amounts import Stat
from wowtcg.powers.references import BeingPaidFor
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Description, Determiner, Figure, Template
from wowtcg.text.rules.amounts import negative_of, plain_figure, rate
from wowtcg.text.rules.for_each import for_each
from wowtcg.text.rules.reading import IT, Reading, alike
from wowtcg.text.rules.references import speaks_of_it


def figure(reading: Reading, amount: Amount, *, echo: bool = False) -> Figure:
    """Any amount, as a letter if need be."""
    if echo and amount is words.THAT_MUCH:
        return Figure("", echo=True)
    if (found := plain_figure(amount)) is not None:
        return found
    if (opposite := negative_of(amount)) is not None:
        return Figure(f"-{reading.letter_for(opposite)}")
    return Figure(reading.letter_for(amount))


def needs_no_letter(reading: Reading, amount: Amount) -> bool:
    """Chinese keeps its X, since it can't put an "equal to" after the things that are counted."""
    return not reading.grammar.describes_first and not is_stated(amount)


def explained_last(reading: Reading, amount: Amount) -> Figure:
    """Like `figure`, but the clause ends in "for each ..." or "equal to ..." where that spares a letter."""
    if reading.grammar.describes_first:
        return figure(reading, amount)
    if (found := rate(amount) or one_for_each(amount)) is not None:
        each, unit = found
        reading.endings.append(lambda text: for_each(unit, reading, lambda: text))
        return each
    if is_stated(amount):
        return figure(reading, amount)
    template, total = Template("amount", "{clause} equal to {amount}"), reading.as_of_now(amount)
    reading.endings.append(lambda text: reading.fill(template, clause=text, amount=total))
    return Figure("", awaited=True)


def is_stated(amount: Amount) -> bool:
    """Whether it reads well as a figure in its clause, rather than after "equal to"."""
    if isinstance(amount, words.Depending):
        return plain_figure(amount.usually) is not None and plain_figure(amount.instead) is not None
    is_figure = plain_figure(amount) or negative_of(amount) or rate(amount)
    return bool(is_figure) or amount is words.THAT_MUCH or isinstance(amount, words.Lettered)


def one_for_each(amount: Amount) -> tuple[Figure, Amount] | None:
    """A bare tally reads as `per(1, ...)` does."""
    is_damage = isinstance(amount, words.StatOf) and amount.stat is Stat.DAMAGE and not amount.highest
    is_noted = isinstance(amount, words.NotedNumber) and amount not in (
        words.THAT_MUCH,
        words.ROLL,
        words.KEPT_NUMBER,
        words.CHOSEN_NUMBER,
    )
    is_tally = isinstance(amount, (words.Count, words.Counters)) or is_damage or is_noted or _is_in_groups(amount)
    return (Figure("1", 1), amount) if is_tally else None


def _is_in_groups(amount: Amount) -> bool:
    """As in "for every five cards"."""
    match amount:
        case words.Arithmetic(operation=words.Operation.OVER, left=words.Count(), right=Fixed()):
            return True
    return False


def _needs_letters(reading: Reading, unit: Amount) -> bool:
    """A "for each" that opens its sentence can't follow "may", nor count afresh for each card that is named later."""
    it = reading.bound.get(IT)
    is_for_each_card = it is not None and (it.distributive or it.plural) and speaks_of_it(unit)
    names_a_later_card = any(isinstance(node, BeingPaidFor) for node in walk(unit))
    return reading.grammar.describes_first and (reading.after_modal or is_for_each_card or names_a_later_card)


def _as_letter(reading: Reading, each: Figure, unit: Amount) -> Figure:
    assert each.number is not None
    total = unit if abs(each.number) == 1 else words.per(abs(each.number), unit)
    return Figure("-" * (each.number < 0) + reading.letter_for(total))


def with_figures(
    reading: Reading,
    amounts: Sequence[Amount],
    clause: Callable[[list[Figure]], str],
    *,
    echo: bool = False,
    counts: bool = False,
) -> str:
    """The clause, with whatever explains its numbers. With `echo`, it can say "that much"; it `counts` things."""
    dated = reading.dating()

    def said(figures: list[Figure]) -> str:
        return dated(clause(figures))

    rates = [found for amount in amounts if (found := rate(amount) or one_for_each(amount))]
    if rates and len(rates) == len(amounts) and all(alike(unit, rates[0][1]) for _, unit in rates):
        if _needs_letters(reading, rates[0][1]) and all(each.number for each, _ in rates):
            return reading.defining(lambda: said([_as_letter(reading, *found) for found in rates]))
        return for_each(rates[0][1], reading, lambda: said([each for each, _ in rates]))
    if len(amounts) == 1 and isinstance(depending := amounts[0], words.Depending):
        usually, instead = plain_figure(depending.usually), plain_figure(depending.instead)
        if usually is not None and instead is not None and not instead.is_all:
            of_things = Template("amount, of things", "{clause} ({number} instead if {condition})")
            return reading.fill(
                of_things if counts else Template("amount", "{clause} ({number} instead if {condition})"),
                clause=lambda: said([usually]),
                number=instead.text,
                condition=depending.condition,
            )
    if counts and needs_no_letter(reading, amounts[0]):
        return reading.defining(lambda: said([explained_last(reading, amounts[0])]))
    return reading.defining(lambda: said([figure(reading, amount, echo=echo) for amount in amounts]))


def with_figure(reading: Reading, amount: Amount, clause: Callable[[Figure], str], *, echo: bool = False) -> str:
    return with_figures(reading, [amount], lambda figures: clause(figures[0]), echo=echo)


def so_many(reading: Reading, count: Figure, *, up_to: bool = False) -> Determiner:
    if count.awaited:
        return parts.A_NUMBER_OF
    if count.echo:
        return parts.UP_TO_AS_MANY if up_to else parts.AS_MANY
    if count.is_all:
        return parts.ANY_NUMBER if up_to else parts.ALL
    if count.number == 1 and not up_to:
        return parts.A
    return reading.grammar.counted(
        parts.UP_TO if up_to else parts.SO_MANY, count.text if count.number is None else count.number
    )


def with_number(reading: Reading, amount: Amount, clause: Callable[[Figure], str]) -> str:
    """The clause, given a figure that `so_many` can count things with."""
    return with_figures(reading, [amount], lambda figures: clause(figures[0]), echo=True, counts=True)


def with_count(reading: Reading, amount: Amount, things: Description, clause: Callable[[object], str]) -> str:
    """The clause, given a slot that holds so many of the things."""
    return with_number(reading, amount, lambda count: clause(lambda: reading.noun(things, so_many(reading, count))))
