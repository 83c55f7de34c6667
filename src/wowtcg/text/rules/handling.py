"""Things done to cards in play."""

from __future__ import annotations

from dataclasses import replace

from wowtcg.engine import terms
from wowtcg.engine.rules.picking import Pick
from wowtcg.powers import handling as words
from wowtcg.powers.flow import OnCards
from wowtcg.powers.groups import Group
from wowtcg.powers.traits import WithCounter
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Form, Quality, Template
from wowtcg.text.rules.amounts import counter_description
from wowtcg.text.rules.choices import bind
from wowtcg.text.rules.damage import agent
from wowtcg.text.rules.figures import with_count
from wowtcg.text.rules.notes import note
from wowtcg.text.rules.reading import IT, THIS, Reading, Subject, alike, effect_clause, referent
from wowtcg.text.rules.references import each


def on_cards(reading: Reading, node: OnCards, template: Template, who: Subject) -> str:
    cards = referent(node.cards(), reading, parts.ALL)
    text = reading.fill(template, who=who, cards=cards)
    note(reading, node.note_name(), cards)
    return text


@effect_clause.register
def _exhaust(node: words.Exhaust, reading: Reading, who: Subject) -> str:
    return on_cards(reading, node, Template("effect", "{who:exhaust} {cards}"), who)


@effect_clause.register
def _ready(node: words.Ready, reading: Reading, who: Subject) -> str:
    return on_cards(reading, node, Template("effect", "{who:ready} {cards}"), who)


@effect_clause.register
def _turn(node: words.Turn, reading: Reading, who: Subject) -> str:
    if node.face_down is None or (node.face_down and node.what.is_source() and reading.kinds & terms.HERO):
        return on_cards(reading, node, Template("effect", "{who:flip} {cards}"), who)
    if node.face_down:
        return on_cards(reading, node, Template("effect", "{who:turn} {cards} face down"), who)
    return on_cards(reading, node, Template("effect", "{who:turn} {cards} face up"), who)


@effect_clause.register
def _change_counters(node: words.ChangeCounters, reading: Reading, who: Subject) -> str:
    if node.removing and isinstance(pick := node.cards, Pick) and isinstance(pick.among, Group):
        traits = tuple(trait for trait in pick.among.traits if not alike(trait, WithCounter(node.name)))
        bind(reading, pick, shown=replace(pick, among=replace(pick.among, traits=traits)))  # which goes without saying
    cards = each(reading, node.cards)
    adding = Template("effect", "{who:put} {counters} on {cards}")
    template = Template("effect", "{who:remove} {counters} from {cards}") if node.removing else adding

    def clause(counters: object) -> str:
        return reading.fill(template, who=who, counters=counters, cards=cards)

    with reading.binding(IT, cards):
        counters = counter_description(reading, node.name)
        if not node.name:
            counters.qualities.append(Quality(Form.BEING, reading.phrase("quality", "of the chosen kind")))
        return with_count(reading, node.count, counters, clause)


@effect_clause.register
def _attach(node: words.Attach, reading: Reading, who: Subject) -> str:
    mentioned = list(reading.mentioned)
    host = referent(node.to, reading, parts.A)
    text = reading.phrase("effect", "{who:attach} {cards} to {host}", who=who, cards=node.what, host=host)
    if node.what.is_source() and not mentioned:
        reading.mentioned = [about for about in reading.mentioned if about is not reading.bound[THIS]]
    return text


@effect_clause.register
def _remove_from_combat(node: words.RemoveFromCombat, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:remove} {cards} from combat", who=who, cards=node.what)


@effect_clause.register
def _remember(node: words.Remember, reading: Reading, who: Subject) -> str:
    """Its other powers say "the chosen ally", which tells a player all that this does."""
    return ""


@effect_clause.register
def _arrive_exhausted(node: words.ArriveExhausted, reading: Reading, who: Subject) -> str:
    cards = agent(referent(node.what, reading, parts.ALL), who)
    return reading.phrase("effect", "{who:enter} play exhausted", who=cards)


@effect_clause.register
def _make_defender(node: words.MakeDefender, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:make} {cards} the defender instead", who=who, cards=node.what)
