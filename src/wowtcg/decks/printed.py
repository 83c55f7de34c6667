"""Every card that was ever printed, in the pool or not. tools/printed_index.py writes the two tables."""

from __future__ import annotations

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from wowtcg.cards.pool import POOL
from wowtcg.decks.folding import fold
from wowtcg.engine.model.definition import BLANK, Definition
from wowtcg.engine.tree.action import Action

CARDS_FILE: Final = Path(__file__).with_name("printed.tsv")
SETS_FILE: Final = Path(__file__).with_name("sets.tsv")
OUTSIDE: Final = "not in the pool"

# What players call the large sets for short.
_SHORT_NAMES: Final = {
    "azeroth": "HOA",
    "onyxia": "OLT",
    "darkportal": "TDP",
    "ttdp": "TDP",
    "moltencore": "MCT",
    "outland": "FOO",
    "legion": "MOL",
    "motl": "MOL",
    "betrayer": "SOB",
    "sotb": "SOB",
    "illidan": "HFI",
    "drums": "DOW",
    "gladiators": "BOG",
    "honor": "FOH",
}


class Row(NamedTuple):
    """Masks are those of `engine.terms`."""

    name: str
    prints: str  # keys, the first printing first
    kinds: str = ""
    factions: str = ""
    classes: str = ""
    cost: str = ""
    atk: str = ""
    health: str = ""
    hero_tags: str = ""  # only a starting hero has any


@cache
def by_name() -> dict[str, list[Row]]:
    """By folded name."""
    found: dict[str, list[Row]] = {}
    for row in _rows():
        found.setdefault(fold(row.name), []).append(row)
    return found


@cache
def by_print() -> dict[str, list[Row]]:
    """By the key of any printing. The reference gives a few numbers to two cards."""
    found: dict[str, list[Row]] = {}
    for row in _rows():
        for key in row.prints.split():
            found.setdefault(key, []).append(row)
    return found


@cache
def definition(row: Row) -> Definition:
    """The pool's card, or else one with the bare facts, which no game will take."""
    key = row.prints.partition(" ")[0]
    with suppress(KeyError):
        return POOL.definition(key)
    return Definition(
        row.name,
        int(row.kinds or 0),
        key=key,
        set_code=key.rpartition("-")[0],
        action=Action(resources=int(row.cost or 0)),
        atk=int(row.atk or 0),
        health=int(row.health or 0),
        factions=int(row.factions or 0),
        classes=int(row.classes or 0),
        tags=tuple(row.hero_tags.split(",")) if row.hero_tags else (),
        back=BLANK if row.hero_tags else None,
        unplayable=OUTSIDE,
    )


def in_pool(card: Definition) -> bool:
    return card.unplayable != OUTSIDE


@cache
def sets_of(card: Definition) -> set[str]:
    """The codes of the sets that printed it."""
    reprints = [key for row in by_print().get(card.key, []) for key in row.prints.split()]
    return {key.rpartition("-")[0] for key in [card.key, *reprints]}


@cache
def set_names() -> dict[str, str]:
    return dict(line.split("\t") for line in SETS_FILE.read_text(encoding="utf-8").splitlines())


def set_code(written: str) -> str:
    """The code of the set with this code or name, or an empty string."""
    return _set_codes().get(fold(written), "")


@cache
def _set_codes() -> dict[str, str]:
    return _SHORT_NAMES | {fold(word): code for code, name in set_names().items() for word in (code, name)}


@cache
def _rows() -> list[Row]:
    return [Row(*line.split("\t")) for line in CARDS_FILE.read_text(encoding="utf-8").splitlines()]
