"""A builder for each type of raid card. A key is "NAX-" and the card's number in the box."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Unpack

from wowtcg.engine.model.definition import Definition
from wowtcg.engine.tree.power import Power
from wowtcg.powers import HERO, MELEE, BareFacts, CardType, card, declare_tags, two_faced
from wowtcg.powers.flow import Effects
from wowtcg.raids.base.spec import Place
from wowtcg.raids.naxxramas import assumed

SET_CODE: Final = "NAX"

declare_tags("Naxxramas", "Naxxramas Wing", "Kel'Thuzad", "Kel'Thuzad's Mark", "Loatheb's Mark", "Sapphiron's Mark")


@dataclass(frozen=True, eq=False)
class Wing(Place):
    """A quarter or the lair, each of which has a card."""

    title: Definition

    @property
    def card(self) -> Definition:
        return self.title


def on_the_map(name: str, card: Definition, bosses: tuple[Definition, ...], colour: str, resets: bool = True) -> Wing:
    return Wing(name, card.number, card, bosses, colour, resets)


def _key(number: int | str) -> str:
    return f"{SET_CODE}-{number}"


def wing(name: str, number: int, *, front: list[Power], back: list[Power]) -> Definition:
    return two_faced(CardType.PLACE, name, _key(number), front, back, tags=("Naxxramas Wing",))


def boss(
    name: str, number: int, *tags: str, front: list[Power], back: list[Power], **facts: Unpack[BareFacts]
) -> Definition:
    facts.setdefault("deals", assumed.BOSS_DAMAGE_TYPE)
    return two_faced(CardType.HERO, name, _key(number), front, back, tags=(*tags, "Boss"), **facts)


def raid_ally(
    name: str,
    number: int | str,
    *tags: str,
    powers: list[Power] | None = None,
    token: bool = False,
    **facts: Unpack[BareFacts],
) -> Definition:
    facts.setdefault("deals", MELEE)
    return card(CardType.ALLY, name, _key(number), tags=tags, powers=powers, token=token, **facts)


def minion(
    name: str, number: str, *tags: str, powers: list[Power] | None = None, **facts: Unpack[BareFacts]
) -> Definition:
    return raid_ally(name, number, *tags, powers=powers, token=True, **facts)


def horseman(
    name: str, number: int, race: str, *, front: list[Power], back: list[Power], **facts: Unpack[BareFacts]
) -> Definition:
    tags = (race, "Death Knight", "Horseman")
    facts["health"] = 10
    return two_faced(CardType.ALLY, name, _key(number), front, back, tags=tags, token=True, **facts)


def mark(name: str, number: int, tag: str, *powers: Power) -> Definition:
    return card(
        CardType.MARK, name, _key(number), powers=list(powers), attaches_to=HERO, tags=(tag,), token=True, ongoing=True
    )


def boss_ability(
    name: str, number: int, *, ongoing: list[Power] | None = None, **facts: Unpack[BareFacts]
) -> Definition:
    """One with health can be attacked and targeted like an ally."""
    kinds = CardType.ABILITY | CardType.LIKE_ALLY if "health" in facts else CardType.ABILITY
    facts["instant"] = name in assumed.INSTANTS
    return card(kinds, name, _key(number), powers=ongoing, ongoing=ongoing is not None, tags=("Naxxramas",), **facts)


def event(name: str, number: int, effect: Effects) -> Definition:
    return card(CardType.EVENT, name, _key(number), effect=effect, tags=("Naxxramas",))


def kelthuzad_event(name: str, number: int, power: Power) -> Definition:
    """It enters play as an ongoing card does, face up, and its second type takes it to the resource row."""
    return card(
        CardType.EVENT | CardType.RESOURCE, name, _key(number), powers=[power], ongoing=True, tags=("Kel'Thuzad",)
    )
