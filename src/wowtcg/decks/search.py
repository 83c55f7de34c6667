"""Finding cards by name, rules text and facts. Each index is built when a query first needs it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Final

from wowtcg.cards.pool import POOL
from wowtcg.cards.printings import sets_of
from wowtcg.decks import printed
from wowtcg.decks.deck import has_cost
from wowtcg.decks.folding import fold, plain
from wowtcg.decks.name_index import cards_near
from wowtcg.decks.names import languages_of
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.terms import CLASS_NAMES, names
from wowtcg.engine.tree.nodes import walk
from wowtcg.engine.tree.power import Keyword
from wowtcg.raids import raid_cards
from wowtcg.text import LANGUAGES, language

# The two rulebooks have different verbs for drawing a card, and players use both.
SAME_SIGNS: Final = str.maketrans("’抽", "'抓")
# Rules text writes some numbers as words, and a searcher can't know which.
NUMBERS: Final = {
    word: str(number)
    for number, words in enumerate(
        [
            "one 一",
            "two 二 两 兩",
            "three 三",
            "four 四",
            "five 五",
            "six 六",
            "seven 七",
            "eight 八",
            "nine 九",
            "ten 十",
        ],
        1,
    )
    for word in words.split()
}
_NUMBER_WORD: Final = re.compile("|".join(rf"\b{word}\b" if word.isascii() else word for word in NUMBERS), re.ASCII)
_BY_CHINESE: Final = re.compile(r"(?<=[一-鿿]) (?=\d)|(?<=\d) (?=[一-鿿])")
_WORD_BREAK: Final = re.compile(r"[\s,;、。]+|(?<=[a-z])[/(]?(?=[一-鿿])|(?<=[一-鿿])[/(]?(?=[a-z])", re.IGNORECASE)


def search(
    query: str = "",
    *,
    in_text: bool | None = None,
    kinds: int = 0,
    costs: Iterable[int] = (),
    sets: Iterable[str] = (),
    classes: int = 0,
    factions: int = 0,
    keyword: str = "",
    hero: Definition | None = None,
    raid: bool = False,
) -> list[Definition]:
    """The cards that fit the query, in any language, and every filter. The best matches come first.

    Names are always searched. Type lines and rules text are too if `in_text` is true, or, by default, if no name
    matches. `kinds`, `classes` and `factions` are masks from `engine.terms`, of which a card needs any one. `hero`
    keeps what that hero's deck may hold. `raid` adds the raid's cards.
    """
    filters = [
        fits for wanted, fits in _filters(kinds, set(costs), set(sets), classes, factions, fold(keyword)) if wanted
    ]
    if fold(query) and not (filters or hero or in_text):
        # Most searches are for a name, and a command starts much sooner if it loads only the sets that have it.
        near = cards_near(max(map(fold, _words(query)), key=len), raid=raid)
        if found := _by_name(near, query):
            return list(dict.fromkeys(found))
    cards = POOL.playable_by(hero) if hero else _everything(raid)
    for fits in filters:
        cards = list(filter(fits, cards))
    if not fold(query):
        return list(cards)
    found = _by_name(cards, query)
    if in_text or (in_text is None and not found):
        found += _by_text(cards, query)
    return list(dict.fromkeys(found))


def keywords() -> list[str]:
    """All that `search` can filter by."""
    return sorted({name for card in POOL.cards for name in _keywords(card).values()})


def warm_up(codes: Iterable[str] = LANGUAGES) -> None:
    """Build these languages' indexes now, so that a server's first search is as quick as its next."""
    for code in codes:
        for card in _everything(raid=True):
            _keywords(card)
            _name(card, code)
            _text(card, code)


def _everything(raid: bool) -> list[Definition]:
    if not raid:
        return POOL.cards
    return [*POOL.cards, *raid_cards()]


def _filters(
    kinds: int, costs: set[int], sets: set[str], classes: int, factions: int, keyword: str
) -> list[tuple[object, Callable[[Definition], object]]]:
    codes = {printed.set_code(each) or each.upper() for each in sets}
    class_names = names(classes, CLASS_NAMES)
    return [
        (kinds, lambda card: card.kinds & kinds),
        (costs, lambda card: card.cost in costs and has_cost(card)),
        (sets, lambda card: sets_of(card) & codes),
        (classes, lambda card: card.classes & classes or (card.back and not card.tags.isdisjoint(class_names))),
        (factions, lambda card: card.factions & factions),
        (keyword, lambda card: keyword in _keywords(card)),
    ]


def _by_name(cards: list[Definition], query: str) -> list[Definition]:
    """Whole names, then names that start so, then names that have the query, then those that have all its words."""
    whole = fold(query)
    ranked = [
        (min(_distance(name, whole) for lines in names for name in lines.split("\n")), card)
        for card, names in _having(cards, [word for word in map(fold, _words(query)) if word], _name, query)
    ]
    numbered = [card for card in cards if card.key == query.strip().upper()] if "-" in query else []
    return numbered + [card for _, card in sorted(ranked, key=lambda match: match[0])]


def _distance(name: str, query: str) -> int:
    return (name != query) + (not name.startswith(query)) + (query not in name)


def _by_text(cards: list[Definition], query: str) -> list[Definition]:
    """Those that have the very phrase, then those that have all its words."""
    phrase = _searchable(query)
    found = _having(cards, list(map(_searchable, _words(query))), _text, query)
    return [card for card, texts in sorted(found, key=lambda match: not any(phrase in text for text in match[1]))]


def _words(query: str) -> list[str]:
    """Chinese needs no space before or after an English word."""
    return list(dict.fromkeys(filter(None, _WORD_BREAK.split(plain(query)))))


def _having(
    cards: list[Definition], words: list[str], written: Callable[[Definition, str], str], query: str
) -> list[tuple[Definition, list[str]]]:
    """The cards that have each word in one of the query's languages, with what is written in those."""
    codes = list(dict.fromkeys(code for word in _words(query) if not word.isdigit() for code in languages_of(word)))
    found = [(card, [written(card, code) for code in codes or languages_of(query)]) for card in cards]
    for word in sorted(words, key=len, reverse=True):
        found = [match for match in found if word in "\n".join(match[1])]
    return found


def _searchable(text: str) -> str:
    """Unlike in a name, spaces and signs matter: "heal" is not in "the ally", nor "+1" in "-1"."""
    in_digits = _NUMBER_WORD.sub(lambda word: NUMBERS[word[0]], plain(text).casefold().translate(SAME_SIGNS))
    return _BY_CHINESE.sub("", in_digits).replace("代替物", "替代物")  # A rulebook has both words for a token.


@cache
def _name(card: Definition, code: str) -> str:
    """Any other names follow it, each on a line of its own."""
    return "\n".join(map(fold, [language(code).card_name(card), *language(code).other_names(card)]))


@cache
def _text(card: Definition, code: str) -> str:
    speech = language(code)
    faces = [card, card.back] if card.back else [card]
    return _searchable(" ".join([speech.card_name(card), speech.type_line(card), *map(speech.card_text, faces)]))


@cache
def _keywords(card: Definition) -> dict[str, str]:
    """Those that it has or gives, by folded name."""
    found = [node.name for node in walk(card) if isinstance(node, Keyword)]
    printed_as_facts = {"Instant": card.instant, "Ongoing": card.ongoing, "Totem": card.totem, "Unique": card.unique}
    found += [name for name, has in printed_as_facts.items() if has]
    return {fold(name): name for name in found}
