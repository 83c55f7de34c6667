"""Choices between effects."""

from __future__ import annotations

import re
from functools import partial, reduce
from typing import Final

from wowtcg.engine.rules.steps import Modal, ModeChoice
from wowtcg.engine.terms import UNBOUNDED
from wowtcg.engine.tree.nodes import Amount, Effect, Fixed
from wowtcg.powers import flow as words
from wowtcg.powers.amounts import Depending
from wowtcg.powers.durations import Lasting
from wowtcg.powers.empowering import EmpoweredParts
from wowtcg.powers.moves import CreateToken
from wowtcg.powers.naming import ChooseWord
from wowtcg.powers.piles import Search
from wowtcg.powers.references import CHOOSER
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Template
from wowtcg.text.rules.figures import figure
from wowtcg.text.rules.flow import COMPOUND, effect, in_one_sentence, parts_of
from wowtcg.text.rules.reading import Reading, Subject, alike, effect_clause
from wowtcg.text.rules.references import player_of

QUOTED: Final = re.compile('["“「].*?["”」]')
STOP: Final = re.compile("[.;。；]")
OR: Final = Template("modes", "{first}; or {last}")


def _is_one_action(node: Effect) -> bool:
    first, *rest = parts_of(node)
    if isinstance(first, CreateToken) and first.token.powers:
        return False
    return not rest and not isinstance(first, (*COMPOUND, Search, ChooseWord, Lasting))


def mode_text(reading: Reading, mode: Effect) -> str:
    """No mode may lean on another for what its pronouns mean."""
    before = list(reading.mentioned), dict(reading.picks), dict(reading.bound)
    reading.topic = None
    text = in_one_sentence(reading, mode)()
    reading.mentioned, reading.picks, reading.bound = before
    return text


def _listed(reading: Reading, modes: list[str]) -> str:
    """Each gets a bullet if a stop within one would hide where the next begins."""
    if any(STOP.search(QUOTED.sub("", mode)) for mode in modes[:-1]):
        modes = [f"•{reading.grammar.space}{mode}" for mode in modes]
    return reduce(lambda first, last: reading.fill(OR, first=first, last=last), modes)


def how_many_modes(reading: Reading, choice: ModeChoice, who: Subject) -> str:
    def number(amount: Amount) -> object:
        return reading.grammar.number_word(amount.number) if isinstance(amount, Fixed) else figure(reading, amount).text

    least, most = choice.least, choice.most
    if choice.random:
        return reading.phrase("modes", "{who:choose} {number} at random", who=who, number=number(least))
    if isinstance(most, Depending) and isinstance(least, Fixed) and isinstance(most.instead, Fixed):
        both = Template("modes", "{who:choose} {number} (if {condition}, {chooser:may} choose both)")
        template = (
            both
            if len(choice.modes) == 2
            else Template("modes", "{who:choose} {number} (if {condition}, {chooser:may} choose more)")
        )
        return reading.fill(template, who=who, number=number(least), condition=most.condition, chooser=who.referent)
    if alike(least, most):
        return reading.phrase("modes", "{who:choose} {number}", who=who, number=number(least))
    if isinstance(most, Fixed) and most.number == UNBOUNDED:
        if len(choice.modes) == 2 and isinstance(least, Fixed) and least.number == 1:
            return reading.phrase("modes", "{who:choose} one or both", who=who)
        return reading.phrase("modes", "{who:choose} {number} or more", who=who, number=number(least))
    if isinstance(least, Fixed) and least.number == 0:
        return reading.phrase("modes", "{who:choose} up to {number}", who=who, number=number(most))
    return reading.phrase("modes", "{who:choose} from {least} to {most}", who=who, least=least, most=most)


@effect_clause.register
def _mode_choice(node: ModeChoice, reading: Reading, who: Subject) -> str:
    chooser = who if node.by is None else Subject(player_of(reading, node.by, parts.A))
    choice = reading.defining(partial(how_many_modes, reading, node, chooser))
    with reading.naming_you(node.by is not None), reading.binding(CHOOSER.name, chooser.referent):
        options = _listed(reading, [mode_text(reading, mode.effect) for mode in node.modes])
    return reading.phrase("modes", "{choice}: {modes}", choice=choice, modes=options)


@effect_clause.register
def _empowered(node: EmpoweredParts, reading: Reading, who: Subject) -> str:
    def part(mode: Effect) -> str:
        return reading.phrase(
            "keyword",
            "{keyword}: {about}",
            keyword=reading.keyword("Empower"),
            about=reading.grammar.capitalised(mode_text(reading, mode)),
        )

    return reading.sentences(*[partial(part, mode.effect) for mode in node.modes])


@effect_clause.register
def _modal(node: Modal, reading: Reading, who: Subject) -> str:
    return effect(reading, node.choice, who)


@effect_clause.register
def _one_of(node: words.OneOf, reading: Reading, who: Subject) -> str:
    if not all(map(_is_one_action, node.effects)):

        def options() -> str:
            return _listed(reading, [mode_text(reading, part) for part in node.effects])

        return reading.phrase("effect", "{who:pick} one: {options}", who=who, options=options)
    clauses = [partial(effect, reading, part, who) for part in node.effects]
    return reading.conjoined(clauses, Template("effects", "{first} or {last}"))
