"""Damage, as a noun phrase."""

from __future__ import annotations

from dataclasses import replace

from wowtcg.engine import terms
from wowtcg.engine.modifiers.events import PacketTest
from wowtcg.engine.tree import scope as notes
from wowtcg.powers.amounts import ALL
from wowtcg.powers.replacements import Damage, Prevent
from wowtcg.powers.symbols import MAGICAL, PHYSICAL
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Template
from wowtcg.text.rules.groups import wherever
from wowtcg.text.rules.reading import Reading, Referent, no_text, referent


def damage_types(reading: Reading, types: int, conjunction: Template = parts.OR) -> str:
    if types == terms.CHOSEN_TYPE:
        return reading.phrase("damage", "chosen-type")
    if types == MAGICAL.value:
        return reading.phrase("damage", "magical")
    if types == PHYSICAL.value and conjunction is parts.OR:
        return reading.phrase("damage", "physical")
    names = [reading.term(name).lower() for name in terms.names(types, terms.DAMAGE_NAMES)]
    return reading.grammar.series(names, conjunction)


def damage_words(reading: Reading, *adjectives: str) -> str:
    """As in "unpreventable fire damage"."""
    return reading.grammar.space.join([*filter(None, adjectives), reading.phrase("damage", "damage")])


def damage_kind(reading: Reading, kind: PacketTest | None) -> str:
    if kind is None:
        return damage_words(reading)
    if not isinstance(kind, Damage):
        raise no_text(kind)
    combat = Template("damage", "combat") if kind.combat else Template("damage", "non-combat")
    fatal = Template("damage", "fatal") if kind.fatal else Template("damage", "non-fatal")
    text = damage_words(
        reading,
        "" if kind.fatal is None else reading.fill(fatal),
        reading.phrase("quality", "non-{label}", label=damage_types(reading, kind.not_types)) if kind.not_types else "",
        reading.keyword("Smash") if kind.smashed else "",
        damage_types(reading, kind.types),
        "" if kind.combat is None else reading.fill(combat),
    )
    if kind.or_icon:
        icons = reading.grammar.series([*map(reading.icon, terms.names(kind.types, terms.DAMAGE_NAMES))], parts.OR)
        text = reading.phrase("damage", "{damage} or damage by a {icon} card", damage=text, icon=icons)
    if kind.size is not None:
        text = reading.phrase("damage", "{bound} {damage}", bound=kind.size, damage=text)
    if kind.tool is None:
        return text
    tool = reading.bound[notes.TOOLS] = referent(wherever(kind.tool), reading, parts.SOME)
    return reading.phrase("damage", "{damage} with {tool}", damage=text, tool=tool)


def by_its_tool(reading: Reading, kind: PacketTest | None) -> tuple[Referent, str] | None:
    """What the damage is dealt with, if it says, and the damage without that."""
    if not isinstance(kind, Damage) or kind.tool is None:
        return None
    tool = reading.bound[notes.TOOLS] = referent(wherever(kind.tool), reading, parts.A)
    return tool, damage_kind(reading, replace(kind, tool=None))


def is_blanket(node: Prevent) -> bool:
    """Whether it reads "prevent all" or "prevent the next", rather than packet by packet."""
    return node.shield or (node.amount is ALL and node.kind.size is None)
