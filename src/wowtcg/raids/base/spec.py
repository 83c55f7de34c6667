"""What a raid tells of itself. The table, the terminal, the lab and the browser learn all about it from this."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, Literal, NamedTuple

from wowtcg.engine.model.definition import Definition
from wowtcg.message import Message

MOST_RAIDERS: Final = 5


@dataclass(frozen=True, eq=False)
class Place:
    """A stop on the map. `name` is the word for it in a route, and `number` is how a save knows it."""

    name: str
    number: int
    title: Message | Definition  # its card, if it has one
    bosses: tuple[Definition, ...]
    colour: str  # of the table while the raid is here, as CSS writes it
    resets: bool = False  # entering it deals the cards afresh


@dataclass(frozen=True, eq=False)
class SideDeck:
    """A deck of the Boss's besides the main one, with a card for each copy. `raids.base.decks` handles it."""

    name: str
    title: Message
    cards: tuple[Definition, ...]


@dataclass(frozen=True)
class RaidOption:
    """A way to play the raid, which is either on or off. The bundled decks with its name, if any, are its party."""

    name: str
    title: Message
    about: Message
    most_raiders: int = MOST_RAIDERS
    singleton: bool = False  # a deck may hold only one card of any name


class Briefing(NamedTuple):
    """What a raider should know before a boss."""

    danger: Message
    plan: Message


class Topic(NamedTuple):
    """A paragraph of the rules summary at the table."""

    title: Message
    text: Message


class BadgeKind(NamedTuple):
    title: Message
    about: Message
    tone: Literal["plain", "good", "bad", "warm", "cold"] = "plain"


class Badge(NamedTuple):
    """Something that holds for a seat, shown beside its hero. What holds for the whole raid goes on the Boss's."""

    seat: int
    kind: str  # a key of `Spec.badges`
    number: int | None = None
    out_of: int | None = None


class PartyDeck(NamedTuple):
    """A bundled deck, in the file `party/<name>.txt` of the raid's package. Its name begins with the raid's."""

    name: str
    title: Message
    plays: Message


@dataclass(frozen=True, eq=False, kw_only=True)
class Spec:
    name: str  # as in the registry
    title: Message
    about: Message  # a line for the first page
    places: tuple[Place, ...]
    boss_titles: Mapping[Definition, Message] = field(default_factory=dict)  # for bosses that share a name
    cards: tuple[Definition, ...]  # each different card and token of the box
    main_deck: tuple[Definition, ...]
    side_decks: tuple[SideDeck, ...] = ()
    options: tuple[RaidOption, ...] = ()
    party_size: int = MOST_RAIDERS  # the one that it was made for
    party: tuple[PartyDeck, ...] = ()  # without any, it takes the decks that are bundled for every raid
    most_resources: int = 20  # that practice may start with
    checkpoints: tuple[Definition, ...]  # after a wipe, the raid may go back to the last of these bosses that it met
    retry: Message = field(default_factory=lambda: Message("Try the whole raid again"))  # offers that
    briefings: Mapping[Definition, Briefing]
    place_notes: Mapping[str, Message] = field(default_factory=dict)  # what a leader who picks the way should know
    summary: tuple[Topic, ...] = ()
    badges: Mapping[str, BadgeKind] = field(default_factory=dict)

    @cached_property
    def bosses(self) -> tuple[Definition, ...]:
        return tuple(boss for place in self.places for boss in place.bosses)

    @cached_property
    def bosses_by_number(self) -> dict[int, Definition]:
        return {boss.number: boss for boss in self.bosses}

    @cached_property
    def places_by_number(self) -> dict[int, Place]:
        return {place.number: place for place in self.places}

    @cached_property
    def side_deck_of(self) -> dict[Definition, SideDeck]:
        return {card: deck for deck in self.side_decks for card in deck.cards}

    def title_of(self, boss: Definition) -> Message | Definition:
        return self.boss_titles.get(boss, boss)

    def place_of(self, boss: Definition) -> Place:
        return next(place for place in self.places if boss in place.bosses)
