"""What a deck may hold: its size, copies and side deck, and the sets and bans of a format. See `docs/formats.md`."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from functools import cache, cached_property
from typing import Any, Final

from wowtcg.cards.pool import MOST_COPIES, POOL, Pool, cards_of, is_starting_hero
from wowtcg.cards.printings import by_card, sets_of
from wowtcg.cards.sets import BLOCKS, SETS
from wowtcg.engine.model.definition import Definition

MOST_CARDS: Final = 1000  # This limit is ours, since the rules set no maximum.


@dataclass(frozen=True)
class Format:
    """The defaults are those of Constructed play (CR 100)."""

    name: str
    size: int = 60  # the fewest cards, besides the hero
    copies: int = MOST_COPIES  # of one name, in deck and side deck together
    unlimited: bool = True  # whether Unlimited cards are free of that limit
    side: int | None = 10  # A side deck has just so many cards or none. With None, it may have any number.
    sets: tuple[str, ...] = ()  # by code, or empty for all
    bans: tuple[str, ...] = ()  # by English name
    any_hero: bool = False  # whether the hero may come from outside `sets`

    def singleton(self) -> Format:
        """With one copy of each card, Unlimited or not, as in a heroic raid."""
        return replace(self, copies=1, unlimited=False)

    def copy_limit(self, card: Definition) -> int:
        """CR 100.4."""
        return MOST_CARDS if self.unlimited and "Unlimited" in card.tags else self.copies

    def has_set_of(self, card: Definition) -> bool:
        """Every printing of a card is legal if one is."""
        return not self.sets or (self.any_hero and is_starting_hero(card)) or not sets_of(card).isdisjoint(self.sets)

    def allows(self, card: Definition) -> bool:
        return card.name not in self.bans and self.has_set_of(card)

    @property
    def pool(self) -> FormatPool:
        """Its cards, from which decks are filled and bots guess at those that they can't see."""
        return _pool(self)

    def as_data(self) -> dict[str, Any]:
        """A stored game holds the whole format, so that it outlives the user's file."""
        return asdict(self)

    @staticmethod
    def from_data(data: dict[str, Any]) -> Format:
        return Format(**{**data, "sets": tuple(data["sets"]), "bans": tuple(data["bans"])})


class FormatPool(Pool):
    def __init__(self, format: Format) -> None:
        super().__init__()
        self.format: Final = format

    @cached_property
    def cards(self) -> list[Definition]:
        sets = set(self.format.sets)
        if not sets or self.format.any_hero:
            return list(filter(self.format.allows, POOL.cards))
        firsts = {each[0].set_code for each in by_card().values() if any(one.set_code in sets for one in each)}
        return [card for code in SETS if code in firsts for card in cards_of(code).values() if self.format.allows(card)]

    def most_copies(self) -> int:
        return self.format.copies


@cache
def _pool(format: Format) -> FormatPool:
    return FormatPool(format)


def sets_in(*blocks: str) -> tuple[str, ...]:
    return tuple(code for code, each in SETS.items() if each.block in blocks)


def limited(*sets: str) -> Format:
    """For sealed and draft: 30 cards, any number of a name, and the rest of the pool as the side deck (CR 100)."""
    return Format("limited", size=30, copies=MOST_CARDS, side=None, sets=sets, any_hero=True)


CLASSIC: Final = Format("classic")
FORMATS: Final = {
    format.name: format
    for format in [
        CLASSIC,
        Format("core", sets=sets_in("Aftermath", "Timewalkers")),
        Format(
            "contemporary",
            sets=sets_in("Worldbreaker", "Aftermath", "Timewalkers"),
            bans=("Bottled Light", "Etched Dragonbone Girdle", "Sava'gin the Reckless"),
        ),
        Format("naxxramas", sets=tuple(SETS)[: list(SETS).index("NXT") + 1]),
        *[Format(f"{block.lower().replace(' ', '-')}-block", sets=sets_in(block)) for block in BLOCKS],
        limited(),
    ]
}


def for_raid(format: Format, heroic: bool) -> Format:
    return format.singleton() if heroic else format
