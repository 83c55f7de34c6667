"""A clause that holds only while a condition does."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from wowtcg.engine.tree.nodes import Condition, Selector
from wowtcg.powers import conditions as words
from wowtcg.powers.amounts import ThisTurn
from wowtcg.powers.groups import Either
from wowtcg.powers.references import It
from wowtcg.powers.traits import Is, Related, Status
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Form, Template
from wowtcg.text.rules import groups
from wowtcg.text.rules.reading import Reading, quality
from wowtcg.text.rules.references import player_of, speaks_of_it


def unwrapped(when: Condition) -> Condition:
    return unwrapped(when.conditions[0]) if isinstance(when, words.AllOf) and len(when.conditions) == 1 else when


def with_condition(
    reading: Reading,
    when: Condition | None,
    clause: Callable[[], str],
    subject: Selector | None = None,
    *,
    brief: bool = True,
) -> str:
    """The clause, for as long as the condition holds. A "while" at the end of one not `brief` would seem part of it."""
    if when is None:
        return clause()
    when = unwrapped(when)
    if isinstance(when, words.AllOf) and isinstance(when.conditions[0], words.TurnOf) and speaks_of_it(when):
        rest = partial(with_condition, reading, words.AllOf(when.conditions[1:]), clause, subject, brief=brief)
        return with_condition(reading, when.conditions[0], rest)
    if isinstance(when, words.TurnOf):
        who = player_of(reading, when.players, parts.SOME)
        if speaks_of_it(when):
            return reading.phrase("while", "{clause} during {who:'s} turn", clause=clause, who=who)
        return reading.phrase("while", "during {who:'s} turn, {clause}", who=who, clause=clause)
    if brief and (state := own_state(reading, when, subject)) is not None:
        return reading.phrase("while", "{clause} while {state}", clause=clause, state=state)
    tested = when.condition if isinstance(when, words.Not) else when
    if _is_past(tested):
        of_each = Template("while, of each in turn", "{clause} if {condition}")
        template = of_each if speaks_of_it(when) else Template("while", "{clause} if {condition}")
        return reading.fill(template, clause=clause, condition=when)
    if speaks_of_it(when):
        return reading.phrase("while", "{clause} while {condition}", clause=clause, condition=when)
    return reading.phrase("while", "while {condition}, {clause}", clause=clause, condition=when)


def own_state(reading: Reading, when: Condition, subject: Selector | None) -> str | None:
    """As in "attacking", if the condition says no more than that of the subject."""
    if not isinstance(when, words.Fits) or not (isinstance(when.cards, It) or when.cards is subject):
        return None
    trait = groups.lone_trait(when.group)
    if not isinstance(trait, (Is, Related, Either)) or speaks_of_it(trait):
        return None
    mentioned = list(reading.mentioned)
    state = quality(trait, reading, False, False)
    reading.mentioned = mentioned
    return state.text if state.form in (Form.ADJECTIVE, Form.BEING) else None


def _is_past(when: Condition) -> bool:
    if isinstance(when, words.Compare):
        return isinstance(when.amount, ThisTurn)
    if isinstance(when, words.EnteredGraveyard):
        return True
    trait = groups.lone_trait(when.group) if isinstance(when, words.Fits) else None
    return isinstance(trait, Is) and trait.status is Status.WENT_FIRST
