"""A hero and a deck from a pool, as a bot builds them and as the builder suggests them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from random import Random
from typing import Final

from wowtcg.cards.formats import Format
from wowtcg.cards.pool import is_starting_hero
from wowtcg.cards.restrictions import commitments, restriction
from wowtcg.cards.sets import SETS
from wowtcg.decks.building import GrowingDeck, heroes
from wowtcg.decks.deck import Deck, in_order
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.terms import CLASS_NAMES
from wowtcg.limited.boosters import COMMON, sheets
from wowtcg.limited.pools import CardPool
from wowtcg.limited.worth import worth

CROWDING: Final = 0.08  # what a card's worth loses for each card that its type or cost has too many
MISSING: Final = 100.0  # what a deck loses for each card that it lacks
FINALISTS: Final = 3  # heroes for which a whole deck is built


@cache
def heroes_for(code: str) -> tuple[Definition, ...]:
    """One for each class and faction that the set has cards for: its own, or else that of the nearest set."""
    cards = [card for sheet in sheets(code).values() for card in sheet if not is_starting_hero(card)]
    places = {each: place for place, each in enumerate(SETS)}
    found: dict[tuple[int, str], Definition] = {}
    for hero in sorted(heroes(), key=lambda hero: (abs(places[hero.set_code] - places[code]), -hero.health)):
        for name in hero.tags.intersection(CLASS_NAMES.values()):
            if (hero.factions, name) not in found:
                own = [card for card in cards if not restriction(hero, card)]
                if any(card.classes for card in own) and (hero.set_code == code or any(card.factions for card in own)):
                    found[hero.factions, name] = hero
    return tuple(dict.fromkeys(found.values()))


def completed(deck: Deck, pool: CardPool, format: Format) -> Deck:
    """With the best of the pool's other cards added, up to the least size or until there are no more."""
    growing = GrowingDeck(deck, format)
    spare = list(pool.playable_by(deck.hero).besides(deck.cards + deck.side))

    def appeal(card: Definition) -> float:
        return worth(card) * growing.dependability(card) - CROWDING * growing.excess(card)

    while growing.room() and (allowed := list(filter(growing.admits, dict.fromkeys(spare)))):
        best = max(allowed, key=appeal)
        spare.remove(best)
        growing.add(best)
    return growing.finished()


def best_deck(pool: CardPool, format: Format, candidates: Iterable[Definition]) -> Deck:
    """For the best of these heroes. It is short of cards only if the pool is, whichever the hero."""
    usable = {hero: _usable(hero, pool, format) for hero in candidates}
    ranked = sorted(usable, key=lambda hero: -_strength(hero, usable[hero], format))
    # Building from the usable cards alone keeps to the reputation or spec that they were counted with.
    decks = [completed(Deck(hero, ()), CardPool(usable[hero]), format) for hero in ranked[:FINALISTS]]
    return max(decks, key=lambda deck: _strength(deck.hero, deck.cards, format))


def any_deck(pool: CardPool, format: Format, candidates: Sequence[Definition], dice: Random) -> Deck:
    """A random legal deck, to measure others against."""
    usable = {hero: _usable(hero, pool, format) for hero in candidates}
    hero = dice.choice([hero for hero, cards in usable.items() if len(cards) >= format.size])
    return Deck(hero, in_order(dice.sample(usable[hero], format.size)))


def with_side(deck: Deck, pool: CardPool, format: Format) -> Deck:
    """The rest of the pool is its side deck, but for the cards that could never be swapped in."""
    growing = GrowingDeck(replace(deck, side=()), format)
    return replace(deck, side=_admitted(growing, pool.playable_by(deck.hero).besides(deck.cards)))


def spare_commons(pool: CardPool, format: Format, code: str, dice: Random) -> list[Definition]:
    """Our rule: a pool that is too small for any hero gets random commons for its best one, until it is not."""
    usable = {hero: _usable(hero, pool, format) for hero in heroes_for(code)}
    hero = max(usable, key=lambda hero: _strength(hero, usable[hero], format))
    commons = [card for card in sheets(code)[COMMON] if _fits(hero, card) and not commitments(hero, card)]
    return dice.choices(commons, k=max(0, format.size - len(usable[hero])))


def _usable(hero: Definition, pool: CardPool, format: Format) -> tuple[Definition, ...]:
    """The most cards that one deck could hold, the best first."""
    cards = sorted((card for card in pool.elements() if _fits(hero, card)), key=worth, reverse=True)
    return _admitted(GrowingDeck(Deck(hero, ()), format), cards)


@cache
def _fits(hero: Definition, card: Definition) -> bool:
    return not is_starting_hero(card) and not restriction(hero, card)


def _admitted(growing: GrowingDeck, cards: Iterable[Definition]) -> tuple[Definition, ...]:
    before = len(growing.cards)
    for card in cards:
        if growing.admits(card):
            growing.add(card)
    return tuple(growing.cards[before:])


def _strength(hero: Definition, cards: Sequence[Definition], format: Format) -> float:
    return sum(map(worth, cards[: format.size])) + worth(hero) - MISSING * max(0, format.size - len(cards))
