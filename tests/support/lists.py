"""Decks and cards for the tests of wowtcg.decks."""

from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest

from wowtcg import Deck
from wowtcg.cards.pool import POOL
from wowtcg.decks import names, search
from wowtcg.decks.deck import in_order
from wowtcg.decks.reading import read
from wowtcg.text import language

SHARED = Path(__file__).resolve().parents[3] / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the outside files in ../shared are absent")

# Its names have a comma, quotes, a colon, an apostrophe, a hyphen, digits and dots.
MAIN = {
    "Aimed Shot": 4,
    "Parvink": 4,
    '"Chipper" Ironbane': 3,
    "Grudum, Trove Guardian": 2,
    "Leeroy Jenkins": 1,
    "Striker's Mark": 2,
    "Chasing A-Me 01": 4,
    "One Draenei's Junk ...": 3,
    "Ironforge Guards": 37,
}
SIDE = {"Vanquish": 4, "Krol Blade": 3, "Corki's Ransom": 3}
LANGUAGE_OF = {"gbk": "zh-Hans", "gb18030": "zh-Hans", "big5": "zh-Hant", "utf-8": "en"}


def card(name):
    return POOL.by_name[name][0]


def cards(copies):
    return in_order(card(name) for name, count in copies.items() for _ in range(count))


def deck(hero="Elendril", main=MAIN, side=None, name=""):
    return Deck(card(hero), cards(main), cards(side or {}), name)


def rows(layout="{count} {name}", copies=MAIN):
    return "".join(layout.format(count=count, name=name) + "\n" for name, count in copies.items())


def untitled(data, lang="en"):
    return replace(read(data, lang=lang).deck(), name="")


def said(messages):
    return [str(message) for message in messages]


def forget_names():
    for remembered in (names.keys_by_name, names.spellings, search._name, search._text):
        remembered.cache_clear()


@contextmanager
def translated(simplified, traditional=None):
    """With these as the only Chinese card names, whatever the catalogues hold."""

    def naming(code, given):
        return patch.object(language(code), "card_name", lambda card: given.get(str(card), str(card)))

    with naming("zh-Hans", simplified), naming("zh-Hant", traditional or simplified):
        forget_names()
        try:
            yield
        finally:
            forget_names()
