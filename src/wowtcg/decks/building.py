"""Decks made by the program: the rest of a user's deck, or a random one to test with."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import takewhile
from random import Random
from typing import Final

from wowtcg.cards.formats import CLASSIC, Format, for_raid
from wowtcg.cards.pool import MOST_COPIES, is_starting_hero
from wowtcg.cards.restrictions import commitments
from wowtcg.decks.deck import RESOURCES, Deck, in_order, listed_type
from wowtcg.decks.errors import IllegalDeck
from wowtcg.decks.format_names import title
from wowtcg.decks.legality import objection, problems, require_legal
from wowtcg.decks.rating import rating, wanted_tags
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.terms import ALLIANCE, CLASS_NAMES, HORDE
from wowtcg.message import Message

# What a plain deck of 60 holds: by type, and by cost among the cards that have one.
TYPE_SHARES: Final = {"Quest": 14, "Location": 1, "Ally": 32, "Ability": 9, "Equipment": 4, "Hero": 0}
COST_SHARES: Final = (0, 8, 11, 10, 7, 5, 3, 1)
CROWDING: Final = 0.5  # what a card's rating loses for each card that its type or cost has too many
ENOUGH_SUPPORT: Final = 8  # cards with a tag, for one that looks for it to be dependable
PROVEN: Final = 0.3  # what a card's rating gains for being in a bundled duel deck, since those are tuned by play
SHORTLIST: Final = 20  # of each type and cost


@cache
def heroes(format: Format = CLASSIC) -> list[Definition]:
    """Those that a deck can be built around."""
    return [card for card in format.pool.cards if is_starting_hero(card) and not card.unplayable]


def fill(deck: Deck, heroic: bool = False, *, format: Format = CLASSIC) -> Deck:
    """The deck with good legal cards added up to the least size. Nothing is taken out."""
    draft = GrowingDeck(deck, for_raid(format, heroic))
    playable = format.pool.playable_by(deck.hero)
    candidates = _shortlist(playable)
    while draft.room():
        allowed = list(filter(draft.admits, candidates)) or list(filter(draft.admits, playable))
        if not allowed:
            break
        draft.add(max(allowed, key=draft.appeal))
    return draft.finished()


def adapted(deck: Deck, format: Format) -> Deck:
    """The deck itself if the format allows it. If not, one for a like hero that keeps what it can."""
    if not problems(deck, format=format):
        return deck
    hero = deck.hero
    if not format.allows(hero):
        able = [other for other in heroes(format) if _has_enough_cards(other, format)]
        if not able:
            raise IllegalDeck(Message("{format} has too few cards to build a deck from.", format=title(format)))
        hero = min(able, key=lambda other: hero_distance(deck.hero, other))
    draft = GrowingDeck(Deck(hero, (), name=deck.name), format)
    for card in deck.cards:
        if format.allows(card) and not objection(hero, card):
            draft.add_up_to(card, 1)
    return fill(draft.finished(), format=format)


def hero_distance(hero: Definition, other: Definition) -> tuple[bool, bool, int, int]:
    """Faction and class come first, since they decide who may raid together and how much of a deck stays legal."""
    shared = hero.tags & other.tags
    same_class = not shared.isdisjoint(CLASS_NAMES.values())
    return hero.factions != other.factions, not same_class, -len(shared), abs(hero.health - other.health)


def random_deck(
    seed: int,
    hero: Definition | None = None,
    including: Iterable[Definition] = (),
    heroic: bool = False,
    *,
    format: Format = CLASSIC,
) -> Deck:
    """A legal deck, the same for the same seed and pool, with as many copies as it may have of each of `including`."""
    format = for_raid(format, heroic)
    dice = Random(seed)
    wanted = list(dict.fromkeys(including))
    hero = hero or next(filter(is_starting_hero, wanted), None) or _random_hero(dice, wanted, format)
    draft = GrowingDeck(Deck(hero, (), name=f"random-{seed}"), format)
    wanted = [card for card in wanted if card is not hero]
    for card in wanted:
        draft.add(card)
    for card in wanted:
        draft.add_up_to(card, MOST_COPIES - 1)
    resources, others = _resources_and_others(hero, format)
    for card in _at_random(dice, resources):
        if draft.types["Quest"] + draft.types["Location"] >= draft.share(TYPE_SHARES["Quest"]):
            break
        draft.add_up_to(card, dice.randint(1, MOST_COPIES))
    for card in takewhile(lambda _: draft.room(), _at_random(dice, others)):
        draft.add_up_to(card, dice.randint(1, MOST_COPIES))
    for card in takewhile(lambda _: draft.room(), _at_random(dice, format.pool.playable_by(hero))):
        draft.add_up_to(card, format.size)
    deck = draft.finished()
    require_legal(deck, format=format)
    return deck


def random_party(dice: Random, size: int, heroic: bool = False, *, format: Format = CLASSIC) -> list[Deck]:
    """Random decks that may raid together under either rule set."""
    faction = dice.choice([ALLIANCE, HORDE])
    loyal = [hero for hero in heroes(format) if hero.factions == faction and not hero.tags & {"Traitor", "Demon"}]
    return [
        random_deck(dice.getrandbits(32), hero, heroic=heroic, format=format) for hero in dice.choices(loyal, k=size)
    ]


def _at_random(dice: Random, cards: list[Definition]) -> Iterator[Definition]:
    """Shuffled only as far as they are taken, since a deck uses few of the pool's thousands."""
    left = cards.copy()
    while left:
        yield left.pop(dice.randrange(len(left)))


@cache
def _resources_and_others(hero: Definition, format: Format) -> tuple[list[Definition], list[Definition]]:
    cards = format.pool.playable_by(hero)
    return [card for card in cards if card.kinds & RESOURCES], [card for card in cards if not card.kinds & RESOURCES]


def _random_hero(dice: Random, wanted: list[Definition], format: Format) -> Definition:
    for hero in _at_random(dice, heroes(format)):
        if (
            not any(objection(hero, card) for card in wanted)
            and _agree(hero, wanted)
            and _has_enough_cards(hero, format)
        ):
            return hero
    raise IllegalDeck(Message("No hero's deck may hold all of these: {cards}.", cards=wanted))


def _agree(hero: Definition, cards: list[Definition]) -> bool:
    made = {choice for card in cards for choice in commitments(hero, card).items()}
    return len(made) == len(dict(made))


@cache
def _has_enough_cards(hero: Definition, format: Format) -> bool:
    """A Demon's own rule may leave it too few for a heroic deck."""
    return (
        sum(format.copy_limit(card) for card in format.pool.playable_by(hero) if not commitments(hero, card))
        >= format.size
    )


@cache
def _proven() -> frozenset[Definition]:
    from wowtcg.decks import bundled  # It reads lists, and reading one asks this module for suggestions.

    return frozenset(card for entry in bundled.listing(bundled.DUEL) for card in entry.deck.cards)


@cache
def _merit(card: Definition) -> float:
    return rating(card) + PROVEN * (card in _proven())


def _shortlist(cards: list[Definition]) -> list[Definition]:
    taken: Counter[tuple[str, int]] = Counter()
    best = []
    for card in sorted(cards, key=_merit, reverse=True):
        slot = listed_type(card), card.cost
        taken[slot] += 1
        if taken[slot] <= SHORTLIST:
            best.append(card)
    return best


def _cost_step(card: Definition) -> int:
    return min(card.cost, len(COST_SHARES) - 1)


class GrowingDeck:
    """A deck in the making, with the counts that decide what it may take next."""

    def __init__(self, deck: Deck, format: Format) -> None:
        self.deck = deck
        self.format = format
        self.cards: list[Definition] = []
        self.copies = Counter(card.name for card in deck.side)
        self.committed = {what: choice for card in deck.side for what, choice in commitments(deck.hero, card).items()}
        self.types: Counter[str] = Counter()
        self.costs: Counter[int] = Counter()
        self.tags = Counter(dict.fromkeys(deck.hero.tags, ENOUGH_SUPPORT))
        for card in deck.cards:
            self.add(card)

    def room(self) -> bool:
        return len(self.cards) < self.format.size

    def share(self, of_sixty: int) -> float:
        return of_sixty * self.format.size / CLASSIC.size

    def admits(self, card: Definition) -> bool:
        fits = all(self.committed.get(what, its) == its for what, its in commitments(self.deck.hero, card).items())
        return fits and self.copies[card.name] < self.format.copy_limit(card)

    def add(self, card: Definition) -> None:
        self.cards.append(card)
        self.copies[card.name] += 1
        self.types[listed_type(card)] += 1
        self.tags.update([*card.tags, card.name])
        self.committed.update(commitments(self.deck.hero, card))
        if not card.kinds & RESOURCES:
            self.costs[_cost_step(card)] += 1

    def add_up_to(self, card: Definition, copies: int) -> None:
        for _ in range(copies):
            if self.room() and self.admits(card):
                self.add(card)

    def appeal(self, card: Definition) -> float:
        """Its rating, less for what the deck has enough of and for what it would lack."""
        return _merit(card) * self.dependability(card) - CROWDING * self.excess(card)

    def excess(self, card: Definition) -> float:
        """How many too many of its kind the deck would have with it."""
        kind = listed_type(card)
        excess = max(0, self.types[kind] + 1 - self.share(TYPE_SHARES[kind])) * 2
        if not card.kinds & RESOURCES:
            excess += max(0, self.costs[_cost_step(card)] + 1 - self.share(COST_SHARES[_cost_step(card)]))
        # Only so many of a Unique card, of Pets or of helms can be in play at once.
        excess += sum(max(0, self.tags[tag] + 1 - MOST_COPIES * most) for tag, most in card.limits.items())
        return excess + max(0, self.copies[card.name] + 1 - (2 if card.unique else MOST_COPIES))

    def dependability(self, card: Definition) -> float:
        """1, unless the deck has few of the cards that this one looks for."""
        support = max((self.tags[tag] for tag in wanted_tags(card)), default=ENOUGH_SUPPORT)
        return 0.6 + 0.4 * min(1, support / ENOUGH_SUPPORT)

    def finished(self) -> Deck:
        return replace(self.deck, cards=in_order(self.cards))
