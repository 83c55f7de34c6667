"""Builders for the cards of a raid's box."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Unpack

from wowtcg.engine.model.definition import Definition
from wowtcg.engine.tree.power import Power
from wowtcg.powers import BareFacts, CardType, card, two_faced
from wowtcg.powers.flow import Effects


@dataclass(frozen=True)
class Box:
    """A card's key is the raid's code and the card's number in the box, such as 7, "E12" or "T1"."""

    code: str

    def key(self, number: int | str) -> str:
        return f"{self.code}-{number}"

    def boss(
        self, name: str, number: int, *tags: str, front: list[Power], back: list[Power], **facts: Unpack[BareFacts]
    ) -> Definition:
        return two_faced(CardType.HERO, name, self.key(number), front, back, tags=(*tags, "Boss"), **facts)

    def ally(
        self,
        name: str,
        number: int | str,
        *tags: str,
        powers: list[Power] | None = None,
        token: bool = False,
        **facts: Unpack[BareFacts],
    ) -> Definition:
        return card(CardType.ALLY, name, self.key(number), tags=tags, powers=powers, token=token, **facts)

    def ability(
        self,
        name: str,
        number: int,
        *tags: str,
        ongoing: list[Power] | None = None,
        powers: list[Power] | None = None,
        **facts: Unpack[BareFacts],
    ) -> Definition:
        printed = [*(powers or []), *(ongoing or [])]
        stays = ongoing is not None
        return card(CardType.ABILITY, name, self.key(number), powers=printed, ongoing=stays, tags=tags, **facts)

    def mark(
        self, name: str, number: int, *tags: str, front: list[Power], back: list[Power] | None = None
    ) -> Definition:
        """A card of a type that only its raid has, which no player card can touch. Its tag says which."""
        if back is None:
            return card(CardType.MARK, name, self.key(number), powers=front, tags=tags, token=True)
        return two_faced(CardType.MARK, name, self.key(number), front, back, tags=tags, token=True)

    def event(self, name: str, number: int | str, effect: Effects, *tags: str) -> Definition:
        return card(CardType.EVENT, name, self.key(number), effect=effect, tags=tags)
