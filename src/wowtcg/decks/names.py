"""Which cards a written name may mean. An English list loads no Chinese names, and no cards but its own."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from typing import Final

from wowtcg.cards.pool import is_in_pool
from wowtcg.cards.printings import by_card
from wowtcg.decks import printed
from wowtcg.decks.folding import fold
from wowtcg.engine.model.definition import Definition
from wowtcg.text import LANGUAGES, language
from wowtcg.text.catalogues import CHINESE, ENGLISH

NEAR: Final = 55  # how alike, out of 100, a name must be to be suggested
MISSPELT: Final = 85  # and to be taken for a slip of the pen, rather than for a title or a comment
SPREAD: Final = 20  # how far behind the best a suggestion may be
SUGGESTIONS: Final = 3

# Fans' lists, and decks saved with them, spell these cards so.
OTHER_SPELLINGS: Final = {"Blizzazz": "MOL-138", "Devil-Stiched Leggings": "MOL-259"}

_PRINT: Final = re.compile(r"\W*(?P<set>\w.*?)\W*(?P<number>\d{1,4})(?: ?/ ?\d+)?\W*")


def languages_of(text: str) -> tuple[str, ...]:
    """The languages that the text could be in."""
    unfit = CHINESE if fold(text).isascii() else ENGLISH
    return tuple(code for code in LANGUAGES if not code.startswith(unfit))


@cache
def keys_by_name(code: str) -> dict[str, list[str]]:
    """The keys of all printed cards, by folded name in one language."""
    found: dict[str, list[str]] = {}
    translated = language(code).card_name
    for key, (first, *_) in by_card().items():
        found.setdefault(fold(translated(first.name)), []).append(key)
    if code == ENGLISH:
        found |= {fold(name): [key] for name, key in OTHER_SPELLINGS.items()}
    return found


def named(name: str) -> list[Definition]:
    """The pool's cards with this name in any language. Failing that, those printed with this name or number."""
    keys = _keys(name)
    return list(map(printed.definition, list(filter(is_in_pool, keys)) or keys)) or numbered(name)


def namesakes(name: str) -> list[Definition]:
    """As `named`, but with the absent cards that share a name with one of the pool's."""
    return list(dict.fromkeys([*named(name), *map(printed.definition, _keys(name))]))


def numbered(written: str) -> list[Definition]:
    """The card printed as "HOA-212", "Heroes of Azeroth #212" or "Azeroth 212/361"."""
    match = _PRINT.fullmatch(written) if len(written) < 70 else None
    if not match or not (code := printed.set_code(match["set"])):
        return []
    return [printed.definition(key) for key in printed.by_print().get(f"{code}-{int(match['number'])}", [])]


def nearest(name: str, fits: Callable[[Definition], bool] = lambda _: True, least: int = NEAR) -> list[Definition]:
    """The cards, absent ones too, whose names are most like this one, the best first."""
    from rapidfuzz import fuzz, process  # Slow to import, and a clean list has no use for it.

    folded = fold(name)
    known = spellings(languages_of(name))
    matches = process.extract(folded, known, scorer=fuzz.ratio, score_cutoff=least, limit=40)
    scores = {spelling: score for spelling, score, _ in matches}
    if len(folded) >= (4 if folded.isascii() else 2) and least < MISSPELT:
        # People shorten names: "Leeroy", "Magni".
        parts = [spelling for spelling in known if folded in spelling][:40]
        scores |= {spelling: max(scores.get(spelling, 0), MISSPELT - 1) for spelling in parts}
    ranked = [(score, card) for spelling, score in scores.items() for card in named(spelling) if fits(card)]
    ranked.sort(key=lambda match: (-match[0], not printed.in_pool(match[1])))
    close = [card for score, card in ranked if score >= ranked[0][0] - SPREAD]
    return list(dict.fromkeys(close))[:SUGGESTIONS]


def is_misspelt(name: str) -> bool:
    return bool(nearest(name, least=MISSPELT))


def _keys(name: str) -> list[str]:
    folded = fold(name)
    return list(dict.fromkeys(key for code in languages_of(name) for key in keys_by_name(code).get(folded, [])))


@cache
def spellings(codes: tuple[str, ...]) -> list[str]:
    return list(dict.fromkeys(name for code in (*codes, ENGLISH) for name in keys_by_name(code)))
