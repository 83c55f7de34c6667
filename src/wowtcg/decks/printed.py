"""Every card that was ever printed, in the pool or not, by its name, its number or its set."""

from __future__ import annotations

from functools import cache
from typing import Final, NamedTuple

from wowtcg.cards import tsv
from wowtcg.cards.pool import POOL, is_in_pool
from wowtcg.cards.printings import printings
from wowtcg.cards.sets import SETS
from wowtcg.decks.folding import fold
from wowtcg.engine.model.definition import BLANK, Definition
from wowtcg.engine.terms import CLASS_NAMES, FACTION_NAMES, KIND_NAMES
from wowtcg.engine.tree.action import Action

OUTSIDE: Final = "not in the pool"

# These are what players call the large sets for short.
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
    "elements": "WOE",
    "twilight": "TOD",
    "throne": "TOT",
    "crown": "COH",
    "tomb": "TOF",
    "ancients": "WOA",
    "betrayal": "BOTG",
    "guardian": "BOTG",
    "reign": "ROF",
}


class Absent(NamedTuple):
    """A row of `absent.tsv`: what is known of a card that the pool lacks. A cell may list words with commas."""

    key: str
    name: str
    types: str = ""
    factions: str = ""
    classes: str = ""
    cost: str = ""
    atk: str = ""
    health: str = ""
    hero_tags: str = ""  # Only a starting hero has any.
    unknown: str = ""  # the facts that no source gives


@cache
def absent() -> dict[str, Absent]:
    return {row[0]: Absent(*row) for row in tsv.rows("absent")}


@cache
def by_print() -> dict[str, list[str]]:
    """Cards' keys, by the key of any printing. The reference gives a few numbers to two cards."""
    found: dict[str, list[str]] = {}
    for printing in printings():
        found.setdefault(printing.key, []).append(printing.card)
    return found


def definition(key: str) -> Definition:
    """The pool's card, or else one with the bare facts, which no game will take."""
    return POOL.definition(key) if is_in_pool(key) else _bare(key)


@cache
def _bare(key: str) -> Definition:
    row = absent()[key]
    return Definition(
        row.name,
        _mask(row.types, KIND_NAMES),
        key=key,
        set_code=key.rpartition("-")[0],
        action=Action(resources=int(row.cost or 0)),
        atk=int(row.atk or 0),
        health=int(row.health or 0),
        factions=_mask(row.factions, FACTION_NAMES),
        classes=_mask(row.classes, CLASS_NAMES),
        tags=tuple(row.hero_tags.split(",")) if row.hero_tags else (),
        back=BLANK if row.hero_tags else None,
        unplayable=OUTSIDE,
    )


def _mask(cell: str, names: dict[int, str]) -> int:
    return sum(bit for bit, name in names.items() if name in cell.split(","))


def in_pool(card: Definition) -> bool:
    return card.unplayable != OUTSIDE


def set_code(written: str) -> str:
    """The code of the set with this code or name, or an empty string."""
    return _set_codes().get(fold(written), "")


@cache
def _set_codes() -> dict[str, str]:
    return _SHORT_NAMES | {fold(word): code for code, each in SETS.items() for word in (code, each.name)}
