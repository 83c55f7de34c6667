"""What a pack holds. `docs/limited.md` says which of these figures are our assumptions."""

from __future__ import annotations

from functools import cache
from random import Random
from typing import Final

from wowtcg.cards.pool import POOL, is_in_pool, is_starting_hero
from wowtcg.cards.printings import printings
from wowtcg.cards.sets import SETS
from wowtcg.engine.model.definition import Definition
from wowtcg.errors import IllegalSetUp
from wowtcg.message import Message

COMMON, UNCOMMON, RARE, EPIC, HERO = "Common", "Uncommon", "Rare", "Epic", "Hero"
EPIC_ODDS: Final = 1 / 8  # that the rare is an epic
PACK_SIZE: Final = 14  # without the hero
TREASURE_SIZE: Final = 10
TREASURES: Final = {"OLT": {EPIC: 2, RARE: 3, UNCOMMON: 5}}  # Any other treasure pack is random.


@cache
def sheets(code: str) -> dict[str, list[Definition]]:
    """The set's playable cards by their rarity in it, reprints too, with the heroes apart."""
    found: dict[str, list[Definition]] = {name: [] for name in (EPIC, RARE, UNCOMMON, COMMON, HERO)}
    for printing in printings():
        if printing.set_code == code and is_in_pool(printing.card):
            card = POOL.definition(printing.card)
            sheet = found[HERO] if is_starting_hero(card) else found.get(printing.rarity or COMMON, found[EPIC])
            if not (card.unplayable or card.token or card in sheet):
                sheet.append(card)
    return found


@cache
def expansions() -> tuple[str, ...]:
    """The codes of those that were sold in boosters, and of whose cards the game has most."""
    known: dict[str, list[bool]] = {code: [] for code, each in SETS.items() if each.kind == "expansion"}
    for printing in printings():
        known.get(printing.set_code, []).append(is_in_pool(printing.card))
    return tuple(code for code, cards in known.items() if sum(cards) > 0.75 * len(cards))


def expansion_named(written: str) -> str:
    """Its code, from its code or its English name."""
    for code in expansions():
        if written.strip().casefold() in (code.casefold(), SETS[code].name.casefold()):
            return code
    raise IllegalSetUp(
        Message(
            "There are no boosters of {name}. Choose one of: {codes}.",
            name=repr(written[:40]),
            codes=list(expansions()),
        )
    )


def booster(code: str, dice: Random) -> list[Definition]:
    """The rarest card first and the hero last, if the set has heroes. No card comes twice."""
    rare = EPIC if dice.random() < EPIC_ODDS else RARE
    return _drawn(code, {rare: 1, UNCOMMON: 3, COMMON: 10, HERO: 1}, dice)


def limited_pack(code: str, dice: Random) -> list[Definition]:
    """A booster with its hero taken out."""
    return booster(code, dice)[:PACK_SIZE]


def treasure_pack(code: str, dice: Random) -> list[Definition]:
    if code in TREASURES:
        return _drawn(code, TREASURES[code], dice)
    cards = [card for sheet in sheets(code).values() for card in sheet]
    return dice.sample(cards, min(TREASURE_SIZE, len(cards)))


def _drawn(code: str, counts: dict[str, int], dice: Random) -> list[Definition]:
    cards = sheets(code)
    return [card for name, count in counts.items() for card in dice.sample(cards[name], min(count, len(cards[name])))]
