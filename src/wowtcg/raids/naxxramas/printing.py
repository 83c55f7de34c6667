"""A builder for each type of raid card. A key is "NAX-" and the card's number in the box."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Final

from wowtcg.engine import terms
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.tree.power import Power
from wowtcg.powers import HERO, card, two_faced
from wowtcg.powers.flow import Effects
from wowtcg.raids.naxxramas import assumed

SET_CODE: Final = "NAX"


@dataclass(frozen=True, eq=False)
class Place:
    """A quarter or the lair. `name` is the word for it in a route."""

    name: str
    card: Definition
    bosses: tuple[Definition, ...]


def _key(number: int | str) -> str:
    return f"{SET_CODE}-{number}"


def wing(name: str, number: int, *, front: list[Power], back: list[Power]) -> Definition:
    return two_faced(terms.PLACE, name, _key(number), front, back, tags=("Naxxramas Wing",))


def boss(name: str, number: int, *tags: str, front: list[Power], back: list[Power], **facts: Any) -> Definition:
    facts.setdefault("deals", assumed.BOSS_DAMAGE_TYPE)
    return two_faced(terms.HERO, name, _key(number), front, back, tags=(*tags, "Boss"), **facts)


def raid_ally(name: str, number: int | str, *tags: str, **facts: Any) -> Definition:
    facts.setdefault("deals", terms.MELEE)
    return card(terms.ALLY, name, _key(number), tags=tags, **facts)


def minion(name: str, number: str, *tags: str, **facts: Any) -> Definition:
    return raid_ally(name, number, *tags, token=True, **facts)


def horseman(name: str, number: int, race: str, *, front: list[Power], back: list[Power], **facts: Any) -> Definition:
    tags = (race, "Death Knight", "Horseman")
    return two_faced(terms.ALLY, name, _key(number), front, back, tags=tags, token=True, health=10, **facts)


def mark(name: str, number: int, tag: str, *powers: Power) -> Definition:
    facts: dict[str, Any] = {"tags": (tag,), "token": True, "ongoing": True}
    return card(terms.MARK, name, _key(number), powers=list(powers), attaches_to=HERO, **facts)


def boss_ability(
    name: str, number: int, *, ongoing: list[Power] | None = None, health: int = 0, **facts: Any
) -> Definition:
    """One with health can be attacked and targeted like an ally."""
    kinds = terms.ABILITY | (terms.LIKE_ALLY if health else 0)
    facts.update(tags=("Naxxramas",), instant=name in assumed.INSTANTS, ongoing=ongoing is not None, health=health)
    return card(kinds, name, _key(number), powers=ongoing, **facts)


def event(name: str, number: int, effect: Effects) -> Definition:
    return card(terms.EVENT, name, _key(number), effect=effect, tags=("Naxxramas",))


def kelthuzad_event(name: str, number: int, power: Power) -> Definition:
    """It enters play as an ongoing card does, face up, and its second type takes it to the resource row."""
    return card(terms.EVENT | terms.RESOURCE, name, _key(number), powers=[power], ongoing=True, tags=("Kel'Thuzad",))
