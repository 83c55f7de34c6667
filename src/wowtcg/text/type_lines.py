"""The line under a card's picture."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wowtcg.engine import terms
from wowtcg.text.grammar.base import Grammar

if TYPE_CHECKING:
    from wowtcg.engine.model.definition import Definition
    from wowtcg.engine.tree.action import Action


def is_master_hero(card: Definition) -> bool:
    return card.kinds & terms.HERO != 0 and card.back is None and not card.key.endswith("/back")


def card_types(card: Definition) -> list[str]:
    if is_master_hero(card):
        return ["Master Hero"]
    return terms.names(card.kinds & ~terms.RESOURCE or card.kinds, terms.KIND_NAMES)


def type_line(grammar: Grammar, card: Definition) -> str:
    """As in "Instant Ability — Fire", or "Hero — Tauren, Shaman · Elemental · Herbalism, Skinning"."""
    translator = grammar.translator
    monster = terms.names(card.factions & terms.MONSTER, terms.FACTION_NAMES)
    kinds = grammar.space.join(
        map(translator.term, ["Instant"] * card.instant + monster + card_types(card) + ["Token"] * card.token)
    )
    is_hero = card.kinds & terms.HERO != 0
    groups = [card.type_line, card.talents, card.professions] if is_hero else [card.talents + card.type_line]
    details = " · ".join(translator.listed(map(translator.term, group)) for group in groups if group)
    return f"{kinds} — {details}" if details else kinds


def printed_cost(action: Action) -> str:
    """3, X or 1+X."""
    if not action.x_resources:
        return str(action.resources)
    return f"{action.resources}+X" if action.resources else "X"
