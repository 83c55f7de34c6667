"""The bold words."""

from __future__ import annotations

from wowtcg.engine import terms
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.power import Keyword
from wowtcg.powers.groups import ALLY, OPPONENT, Group
from wowtcg.powers.keywords import Delve, FormsCanBreak, FormSources, Inspirers, Irradiating, Pile, Portal
from wowtcg.powers.references import THAT
from wowtcg.powers.symbols import PHYSICAL
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Determiner, Mood, Noun
from wowtcg.text.rules.figures import figure, so_many
from wowtcg.text.rules.flow import effect
from wowtcg.text.rules.groups import describe, has_own_noun
from wowtcg.text.rules.heads import Head
from wowtcg.text.rules.reading import Reading, Referent, Subject, condition, effect_clause, no_text, power, referent


def _about(reading: Reading, node: Keyword) -> str:
    about = node.about.effect if isinstance(node.about, Action) else node.about
    if isinstance(about, Effect):
        return reading.grammar.sentence(effect(reading, about))
    if isinstance(about, Pile):
        return reading.grammar.capitalised(reading.term(about.name or terms.ZONE_NAMES[about.zone]))
    if not isinstance(about, Group):
        raise no_text(about)
    if node.name == "Diplomacy" and not has_own_noun(about):
        about &= ALLY
    count = None if node.number is None else figure(reading, node.number)
    determiner = parts.ONE_KIND if count is None or count.number == 1 else so_many(reading, count, up_to=True)
    return reading.grammar.capitalised(reading.noun(describe(reading, about, determiner), determiner).text)


def keyword(reading: Reading, node: Keyword) -> str:
    name = reading.term(node.name)
    if node.damage_type == terms.CHOSEN_TYPE:
        name = reading.phrase("keyword", "{keyword} to the chosen type", keyword=name)
    elif node.damage_type == PHYSICAL.value:
        name = reading.phrase("keyword", "Physical {keyword}", keyword=name)
    elif node.damage_type:
        kinds = [reading.term(kind) for kind in terms.names(node.damage_type, terms.DAMAGE_NAMES)]
        name = reading.phrase(
            "keyword", "{kind} {keyword}", kind=reading.grammar.series(kinds, parts.AND), keyword=name
        )
    if node.about is not None:
        return reading.phrase(
            "keyword", "{keyword}: {about}", keyword=reading.keyword(node.name, name), about=_about(reading, node)
        )
    if node.number is not None:
        name = reading.phrase(
            "keyword",
            "{keyword} {number}",
            keyword=name,
            number=(reading.counts.get(node) or figure(reading, node.number)).text,
        )
    return reading.keyword(node.name, name)


@power.register
def _keyword(node: Keyword, reading: Reading) -> str:
    return reading.defining(lambda: keyword(reading, node))


@referent.register
def _inspirers(node: Inspirers, reading: Reading, determiner: Determiner) -> Referent:
    return referent(OPPONENT, reading, determiner)


@referent.register
def _form_sources(node: FormSources, reading: Reading, determiner: Determiner) -> Referent:
    forms = reading.phrase("cards", "the abilities that give your hero Bear Form or Cat Form")
    return Referent(lambda: Noun(forms, True, long=True), Head(terms.ABILITY), True)


@condition.register
def _forms_can_break(node: FormsCanBreak, reading: Reading, negated: bool) -> str:
    if negated:
        return reading.phrase("condition", "an effect keeps your Forms")
    return reading.phrase("condition", "no effect keeps your Forms")


@effect_clause.register
def _irradiating(node: Irradiating, reading: Reading, who: Subject) -> str:
    return reading.phrase("modifier", "{who:gain} {powers}", who=THAT, powers=reading.keyword("Irradiated"))


@effect_clause.register
def _delve(node: Delve, reading: Reading, who: Subject) -> str:
    if who.mood in (Mood.IMPERATIVE, Mood.INFINITIVE):
        return reading.phrase("effect", "{delve}", delve=reading.keyword("Delve"))
    return reading.phrase("effect", "{who:use} {delve}", who=who, delve=reading.keyword("Delve"))


@effect_clause.register
def _portal(node: Portal, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:use} {portal}", who=who, portal=reading.keyword("Portal"))
