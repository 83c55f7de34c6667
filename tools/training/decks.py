"""Decks to learn from: good lists with some cards changed, and decks of every shape from the whole pool."""

import random
from collections import Counter

from wowtcg import Deck
from wowtcg.cards.pool import POOL
from wowtcg.cards.restrictions import commitments
from wowtcg.decks.building import heroes, random_deck
from wowtcg.decks.errors import IllegalDeck
from wowtcg.decks.legality import problems
from wowtcg.decks.rating import rating
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.terms import ABILITY, ALLY, EQUIPMENT, QUEST

MOST_CHANGED = 0.45  # the share of a good list's names
SPELLS = 10  # names besides the quests, in four copies; `random_deck` adds the last few cards


def _pick(cards: list[Definition], rng: random.Random, care: int) -> Definition:
    """The best-rated of a few, so that decks range from careless to well built."""
    return max(rng.choices(cards, k=care), key=rating)


def _of_kind(hero: Definition, kind: int, most_cost: int) -> list[Definition]:
    return [
        card
        for card in POOL.playable_by(hero)
        if card.kinds & kind and card.cost <= most_cost and not commitments(hero, card)
    ]


def varied(deck: Deck, rng: random.Random) -> Deck:
    share = rng.uniform(0, MOST_CHANGED)
    for card, copies in Counter(deck.cards).items():
        alike = _of_kind(deck.hero, card.kinds, card.cost + 2) if rng.random() < share else []
        if alike:
            cards = [other for other in deck.cards if other is not card] + [_pick(alike, rng, 4)] * copies
            changed = Deck(deck.hero, tuple(cards))
            deck = deck if problems(changed) else changed
    return deck


def invented(rng: random.Random) -> Deck:
    """From a rush of allies to a slow deck of abilities and equipment."""
    while True:
        hero = rng.choice(heroes())
        shares = [rng.uniform(0.3, 5), rng.uniform(0.4, 2), rng.uniform(0, 1.4)]
        care, most_cost = rng.randint(2, 7), rng.choice([4, 5, 7, 9, 20])
        kinds = [QUEST] * rng.choice([3, 4, 4]) + rng.choices([ALLY, ABILITY, EQUIPMENT], shares, k=SPELLS)
        piles = {kind: _of_kind(hero, kind, most_cost) for kind in set(kinds)}
        try:
            return random_deck(rng.getrandbits(32), hero, [_pick(piles[kind], rng, care) for kind in kinds])
        except (IllegalDeck, IndexError):  # This hero may play too few cards.
            continue


def training_decks(good: list[Deck], count: int, rng: random.Random) -> list[Deck]:
    """The first half come from the good lists."""
    return [varied(good[place % len(good)], rng) for place in range(count // 2)] + [
        invented(rng) for _ in range(count - count // 2)
    ]


def pairing(count: int, rng: random.Random) -> tuple[int, int]:
    """Mostly two decks from the same half, since a close game teaches the most."""
    half = count // 2
    if rng.random() < 0.2:
        return rng.randrange(count), rng.randrange(count)
    start = rng.choice([0, half])
    return start + rng.randrange(half), start + rng.randrange(half)
