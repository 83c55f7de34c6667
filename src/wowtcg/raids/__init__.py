"""The raids, each a package of its own that is loaded when it is first asked for. `docs/raids.md` is their manual."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Final

from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.errors import IllegalSetUp
from wowtcg.message import Message
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.raid import Raid

__all__ = [
    "BOSS_SEAT",
    "DEFAULT_RAID",
    "RAIDS",
    "Raid",
    "all_raids",
    "module_for",
    "raid_cards",
    "raid_named",
    "raid_of",
    "raid_with_card",
]

# Each raid's name, and the code that the keys of its cards begin with.
RAIDS: Final = {
    "naxxramas": "NAX",
    "onyxia": "ONY",
    "molten-core": "MC",
    "magtheridon": "MAG",
    "black-temple": "BKT",
}
DEFAULT_RAID: Final = next(iter(RAIDS))


def module_for(raid: str, package: str) -> ModuleType:
    """The raid's own module in a package, which is named for it."""
    return import_module(f"{package}.{raid.replace('-', '_')}")


@cache
def raid_named(name: str) -> Raid:
    if name not in RAIDS:
        raise IllegalSetUp(
            Message("There is no raid {name}. Choose one of: {raids}.", name=repr(name[:40]), raids=list(RAIDS))
        )
    raid: Raid = module_for(name, __name__).RAID
    return raid


def all_raids() -> list[Raid]:
    return [raid_named(name) for name in RAIDS]


def raid_of(game: State) -> Raid | None:
    """None in a duel."""
    return game.variant if isinstance(game.variant, Raid) else None


def raid_with_card(key: str) -> Raid | None:
    """The raid whose box has the card with this key. No other is loaded."""
    code = key.partition("-")[0]
    return next((raid_named(name) for name in RAIDS if RAIDS[name] == code), None)


def raid_cards() -> list[Definition]:
    return [card for raid in all_raids() for card in raid.spec.cards]
