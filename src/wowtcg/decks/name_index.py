"""Which sets and raids may have a card of some name, found without loading any of their cards."""

from __future__ import annotations

from functools import cache

from wowtcg.cards.pool import cards_of
from wowtcg.cards.printings import by_card
from wowtcg.cards.sets import SETS
from wowtcg.decks.folding import fold
from wowtcg.decks.names import languages_of
from wowtcg.engine.model.definition import Definition
from wowtcg.raids import RAIDS, raid_named
from wowtcg.text import language
from wowtcg.text.catalogues import ENGLISH, NAMES


def cards_near(word: str, *, raid: bool) -> list[Definition]:
    """The cards of each set, and raid, in which a name has this folded word."""

    def has_word(set_code: str) -> bool:
        return any(word in _names(set_code, code) for code in languages_of(word))

    found = [card for code in SETS if has_word(code) for card in cards_of(code).values()]
    return found + [
        card for name, code in RAIDS.items() if raid and has_word(code) for card in raid_named(name).spec.cards
    ]


@cache
def _names(set_code: str, code: str) -> str:
    """Folded into one string. A word that runs from one name into the next only loads a set in vain."""
    if code != ENGLISH:
        return fold("".join(language(code).catalogues[NAMES + set_code].entries.values()))
    if set_code in SETS:
        return fold("".join(_printed().get(set_code, [])))
    return fold("".join(language("zh-Hans").catalogues[NAMES + set_code].entries))  # Its keys are the English names.


@cache
def _printed() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for first, *_ in by_card().values():
        found.setdefault(first.set_code, []).append(first.name)
    return found
