"""The words to translate that stand in cards rather than in sentences, for tools/locales.py to extract."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final

from wowtcg.cards.pool import cards_of
from wowtcg.cards.sets import BLOCKS, SETS
from wowtcg.engine import terms
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import STEP_NAMES
from wowtcg.engine.tree.nodes import Node, walk
from wowtcg.engine.tree.power import Keyword, Losing, Tagging
from wowtcg.powers.amounts import Counters, Different
from wowtcg.powers.deckbuilding import Inclusion
from wowtcg.powers.handling import ChangeCounters
from wowtcg.powers.keywords import Pile
from wowtcg.powers.naming import ChooseWord
from wowtcg.powers.traits import FromSet, HasKeyword, HasTrait, Reputed, Tagged, WithCounter
from wowtcg.text.catalogues import NAMES, TERMS, names_domain
from wowtcg.text.finding import player_cards, raid_cards, with_their_parts
from wowtcg.text.glossary import KEYWORDS
from wowtcg.text.grammar.base import NUMBER_WORDS
from wowtcg.text.grammar.english import COMMON_NOUNS
from wowtcg.text.rules.traits import set_name
from wowtcg.text.translating import bare, is_named_for_its_tags

TABLES: Final = (terms.KIND_NAMES, terms.DAMAGE_NAMES, terms.FACTION_NAMES, terms.CLASS_NAMES, terms.ZONE_NAMES)
OTHER_TERMS: Final = ("Master Hero", "Boss")


def _terms_in(node: Node) -> Iterable[str]:
    match node:
        case Definition():
            return (*map(bare, node.type_line), *node.talents, *node.professions, *node.requires, node.reputation)
        case Keyword() | HasKeyword() | Reputed() | Counters() | ChangeCounters() | WithCounter() | Pile():
            return (node.name,)
        case Tagged() | Tagging():
            return (node.tag,)
        case HasTrait():
            return (node.word,)
        case FromSet():
            return (set_name(node.code),)
        case Losing():
            return node.names
        case ChooseWord():
            return node.words
        case Different():
            return node.only
        case Inclusion():
            return (*node.tags, node.keyword)
    return ()


def _terms() -> Iterator[str]:
    yield from (word for table in TABLES for word in table.values())
    yield from (*STEP_NAMES, *terms.COUNTER_BONUS, *terms.RACES, *NUMBER_WORDS, *COMMON_NOUNS, *OTHER_TERMS, *KEYWORDS)
    yield from (*[card_set.name for card_set in SETS.values()], *BLOCKS)
    for card in (*player_cards().values(), *raid_cards().values()):
        yield from (word for node in walk(card) for word in _terms_in(node) if word)


def name_domains() -> list[str]:
    """One catalogue for each set, and one for the code that each raid's keys begin with."""
    raid_codes = [names_domain(key) for key in raid_cards() if not key.startswith("token:")]
    return list(dict.fromkeys([NAMES + code for code in SETS if cards_of(code)] + raid_codes))


def _names(domain: str) -> Iterator[str]:
    code = domain.removeprefix(NAMES)
    cards = [*(cards_of(code).values() if code in SETS else ()), *raid_cards().values()]
    parts = with_their_parts(card for card in cards if names_domain(card.key) == domain)
    own = [part for key, part in parts.items() if key.startswith("token:") or names_domain(key) == domain]
    return (card.name for card in own if not is_named_for_its_tags(card))


def vocabulary(domain: str) -> Iterable[str]:
    return _terms() if domain == TERMS else _names(domain)
