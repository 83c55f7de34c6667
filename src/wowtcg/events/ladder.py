"""The adventure's way: a chapter of three opponents for each expansion, and the raids between them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Final

from wowtcg.cards.formats import Format
from wowtcg.cards.sets import SETS
from wowtcg.decks.deck import Deck
from wowtcg.engine.model.definition import Definition
from wowtcg.limited.boosters import COMMON, HERO, expansions, limited_pack, sheets
from wowtcg.limited.building import any_deck, completed, heroes_for
from wowtcg.limited.pools import CardPool
from wowtcg.raids import RAIDS

FORMAT: Final = Format("adventure", size=40)
FIRST_SET: Final = "HOA"
PRIZES: Final = (2, 2, 4)  # boosters, for the first win against each of a chapter's opponents
REMATCH_PRIZE: Final = 1
LEVELS: Final = (("easy", "easy", "normal"), ("easy", "normal", "normal"), ("normal", "normal", "hard"))  # by chapter
MOST_PACKS: Final = 5  # for each step, of which the player wins nearly three
CATCHING_UP: Final = 16  # Opponents start well behind the player in packs, and draw level at about this step.


@dataclass(frozen=True)
class Challenge:
    """An opponent, or with `raid` a raid. Its `id` stays the same as sets are added."""

    id: str
    code: str  # of the packs that it gives
    prize: int
    level: str
    step: int = 0  # how many opponents come before it
    raid: str = ""


@dataclass(frozen=True)
class Chapter:
    code: str
    opponents: tuple[Challenge, ...]
    raids: tuple[Challenge, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    """A raid comes after the last expansion that was released before its treasure."""
    raids: dict[str, list[Challenge]] = {code: [] for code in expansions()}
    latest = FIRST_SET
    for code, each in SETS.items():
        latest = code if code in raids else latest
        if each.kind == "treasure":
            found = [name for name in RAIDS if each.name.lower().replace(" ", "-").startswith(name)]
            raids[latest] += [Challenge(name, code, 1, "easy", raid=name) for name in found]
    return tuple(Chapter(code, _opponents(code, place), tuple(raids[code])) for place, code in enumerate(raids))


def _opponents(code: str, chapter: int) -> tuple[Challenge, ...]:
    levels = LEVELS[min(chapter, len(LEVELS) - 1)]
    return tuple(
        Challenge(f"{code}-{place + 1}", code, prize, levels[place], chapter * len(PRIZES) + place)
        for place, prize in enumerate(PRIZES)
    )


def first_heroes() -> list[Definition]:
    return sheets(FIRST_SET)[HERO]


def _commons(hero: Definition) -> CardPool:
    return CardPool(sheets(FIRST_SET)[COMMON] * 2).playable_by(hero)


def modest_deck(hero: Definition) -> Deck:
    """One of each of the first set's commons that the hero may play, and a second only to make up the number."""
    singles = completed(Deck(hero, ()), CardPool(list(_commons(hero))), FORMAT)
    return completed(singles, _commons(hero), FORMAT)


def opponent_hero(opponent: Challenge, seed: int) -> Definition:
    """One of the set's own if it has enough, and another for each of a chapter's opponents."""
    heroes = heroes_for(opponent.code)
    own = [hero for hero in heroes if hero.set_code == opponent.code]
    chosen = Random(f"{seed}/{opponent.code}").sample(own if len(own) >= len(PRIZES) else heroes, len(PRIZES))
    return chosen[opponent.step % len(PRIZES)]


def opponent_deck(opponent: Challenge, seed: int) -> Deck:
    """The first has random commons. The others build from ever more packs, half of them of their own chapter."""
    hero, dice = opponent_hero(opponent, seed), Random(f"{seed}/{opponent.id}")
    if opponent.step == 0:
        return any_deck(_commons(hero), FORMAT, [hero], dice)
    earlier = expansions()[: expansions().index(opponent.code) + 1]
    pool = CardPool(modest_deck(hero).cards)
    for number in range(min(3 * opponent.step**2 // CATCHING_UP, MOST_PACKS * opponent.step)):
        pool.update(limited_pack(dice.choice(earlier) if number % 2 else opponent.code, dice))
    return completed(Deck(hero, ()), pool, FORMAT)
