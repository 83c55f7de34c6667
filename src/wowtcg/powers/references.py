"""Pronouns: the particular cards and players that a power speaks of."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from wowtcg.engine.model.card import NOBODY, PLAYERS, Card
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.picking import Noted
from wowtcg.engine.rules.zones import successor
from wowtcg.engine.tree import scope as notes
from wowtcg.engine.tree.nodes import Amount, Fixed, Selector
from wowtcg.engine.tree.scope import Scope
from wowtcg.powers.groups import Group

__all__ = [
    "CHOOSER",
    "CHOSEN",
    "CHOSEN_2",
    "CREATED",
    "DAMAGED_THIS_WAY",
    "DESTROYED",
    "DISCARDED",
    "EXHAUSTED_THIS_WAY",
    "FOUND",
    "GRANTOR",
    "HEALED_THIS_WAY",
    "HOST",
    "INTERRUPTED",
    "IT",
    "ITS_SOURCE",
    "KEPT",
    "PAID",
    "PUT",
    "READIED_THIS_WAY",
    "REMOVED",
    "REVEALED",
    "TARGET",
    "TARGET_2",
    "THAT",
    "THE_CARD_PLAYED",
    "THE_OTHER",
    "THE_REST",
    "THE_TOOL",
    "THIS",
    "TURNED_THIS_WAY",
    "YOU",
    "YOUR_HERO",
    "both",
    "bottom",
    "controller_of",
    "from_the_top",
    "hero_of",
    "host_of",
    "moved",
    "next_opponent",
    "nth",
    "owner_of",
    "remembered",
    "those",
    "top",
    "top_until",
]


@mypyc_attr(allow_interpreted_subclasses=True)
class Single(Selector):
    """At most one card, which can be found without a list."""

    def one(self, game: State, scope: Scope) -> Card:
        raise NotImplementedError

    def select(self, game: State, scope: Scope) -> list[Card]:
        card = self.one(game, scope)
        return [] if card is NOBODY else [card]

    def matches(self, game: State, scope: Scope, card: Card) -> bool:
        return card.id != 0 and card.id == self.one(game, scope).id


class This(Single):
    def one(self, game: State, scope: Scope) -> Card:
        return game.cards[scope.source]

    def is_source(self) -> bool:
        return True


class It(Single):
    """The card that a modifier, an amount or a test is being applied to."""

    def one(self, game: State, scope: Scope) -> Card:
        return game.focus


class You(Single):
    def one(self, game: State, scope: Scope) -> Card:
        return PLAYERS[scope.you]


class YourHero(Single):
    def one(self, game: State, scope: Scope) -> Card:
        return game.hero(scope.you)


class TurnPlayer(Single):
    def one(self, game: State, scope: Scope) -> Card:
        return PLAYERS[game.turn_seat]


class BeingPaidFor(Single):
    """Within a change to a cost: the card whose cost it is."""

    def one(self, game: State, scope: Scope) -> Card:
        return NOBODY if game.being_priced is None else game.cards[game.being_priced.source]


class Host(Single):
    def one(self, game: State, scope: Scope) -> Card:
        return game.cards[game.cards[scope.source].host or scope.number(notes.HOST)]


@dataclass(frozen=True, eq=False)
class PlayerOf(Selector):
    cards: Selector
    owner: bool

    def select(self, game: State, scope: Scope) -> list[Card]:
        seats = [card.owner if self.owner else card.controller for card in self.cards.select(game, scope)]
        return [PLAYERS[seat] for seat in dict.fromkeys(seats)]


@dataclass(frozen=True, eq=False)
class HeroOf(Selector):
    players: Selector

    def select(self, game: State, scope: Scope) -> list[Card]:
        seats = [card.controller for card in self.players.select(game, scope)]
        return [game.hero(seat) for seat in dict.fromkeys(seats)]


@dataclass(frozen=True, eq=False)
class HostOf(Selector):
    attachments: Selector

    def select(self, game: State, scope: Scope) -> list[Card]:
        return [game.cards[card.host] for card in self.attachments.select(game, scope) if card.host]


@dataclass(frozen=True, eq=False)
class Moved(Selector):
    cards: Selector

    def select(self, game: State, scope: Scope) -> list[Card]:
        found = [successor(game, card) for card in self.cards.select(game, scope)]
        return [card for card in found if card is not NOBODY]


@dataclass(frozen=True, eq=False)
class Those(Selector):
    cards: Selector

    def select(self, game: State, scope: Scope) -> list[Card]:
        return self.cards.select(game, scope)


@dataclass(frozen=True, eq=False)
class Both(Selector):
    parts: tuple[Selector, ...]

    def select(self, game: State, scope: Scope) -> list[Card]:
        return list({card.id: card for part in self.parts for card in part.select(game, scope)}.values())

    def matches(self, game: State, scope: Scope, card: Card) -> bool:
        return any(part.matches(game, scope, card) for part in self.parts)

    def is_description(self) -> bool:
        return all(part.is_description() for part in self.parts)

    def card_kinds(self) -> int:
        found = 0
        for part in self.parts:
            found |= part.card_kinds()
        return found


@dataclass(frozen=True, eq=False)
class Top(Selector):
    count: Amount
    players: Selector

    def select(self, game: State, scope: Scope) -> list[Card]:
        found: list[Card] = []
        count = self.count.value(game, scope)
        if count > 0:
            for player in self.players.select(game, scope):
                found += reversed(game.seats[player.controller].deck[-count:])
        return found


@dataclass(frozen=True, eq=False)
class InDeckAt(Selector):
    """The card at this place from the top, counted from 1, or with 0 the bottom one."""

    place: int
    players: Selector

    def select(self, game: State, scope: Scope) -> list[Card]:
        decks = [game.seats[player.controller].deck for player in self.players.select(game, scope)]
        return [deck[-self.place] for deck in decks if len(deck) >= max(1, self.place)]


@dataclass(frozen=True, eq=False)
class TopUntil(Selector):
    """A deck's cards from the top, down to and with the first that fits."""

    sought: Group
    players: Selector

    def select(self, game: State, scope: Scope) -> list[Card]:
        found: list[Card] = []
        for player in self.players.select(game, scope):
            for card in reversed(game.seats[player.controller].deck):
                found.append(card)
                if self.sought.fits(game, scope, card):
                    break
        return found


@dataclass(frozen=True, eq=False)
class NextOpponent(Selector):
    """The first opponent to a player's left."""

    player: Selector

    def select(self, game: State, scope: Scope) -> list[Card]:
        for player in self.player.select(game, scope):
            seat = player.controller
            for _ in game.seats:
                seat = game.next_seat(seat)
                if game.opposed(seat, player.controller):
                    return [PLAYERS[seat]]
        return []


@dataclass(frozen=True, eq=False)
class Nth(Selector):
    """The first, second or later of several targets or choices, counted from 1."""

    place: int
    cards: Noted

    def select(self, game: State, scope: Scope) -> list[Card]:
        return [game.cards[card] for card in scope.noted(self.cards.name)[self.place - 1 : self.place] if card]


@dataclass(frozen=True, eq=False)
class Rest(Selector):
    """The cards revealed or looked at that are still where they were, and were not chosen."""

    def select(self, game: State, scope: Scope) -> list[Card]:
        chosen = scope.noted(CHOSEN.name)
        return [card for card in REVEALED.select(game, scope) if not card.became and card.id not in chosen]


@dataclass(frozen=True, eq=False)
class Remembered(Selector):
    """What a card noted as it entered play or was completed, or with `remember`."""

    name: str
    holder: Selector

    def select(self, game: State, scope: Scope) -> list[Card]:
        holders = self.holder.select(game, scope)
        return [game.cards[card] for holder in holders for card in holder.notes.get(self.name, notes.NO_IDS) if card]


THIS: Final = This()
"""The card that has the power."""
IT: Final = It()
"""Each card that a modifier, an amount or a `where` is being applied to."""
YOU: Final = You()
"""The power's controller or, inside `by`, the player who is acting."""
YOUR_HERO: Final = YourHero()
"""The hero of `YOU`."""
TURN_PLAYER: Final = TurnPlayer()
HOST: Final = Host()
"""The card that this one is attached to, or is about to be."""
THE_CARD_PLAYED: Final = BeingPaidFor()
"""Within a change to a cost: the card whose cost it is."""
THE_REST: Final = Rest()
"""The cards revealed or looked at that are still where they were, and were not chosen."""

THAT: Final = Noted(notes.THAT)
"""The card that the trigger's event happened to."""
THE_OTHER: Final = Noted(notes.OTHER)
"""The second card of the trigger's event, which `engine/topics.py` gives for each."""
GRANTOR: Final = Noted(notes.GRANTOR)
"""The card that gave this one the power, or imposed the cost."""
THE_TOOL: Final = Noted(notes.TOOLS)
"""The ability or weapons that the trigger's damage was dealt or healed with."""
ITS_SOURCE: Final = Noted(notes.DEALER)
"""The source of the damage that was prevented."""
PAID: Final = Noted(notes.PAID)
"""The resources exhausted to complete a quest: `remembered(PAID, by=THAT)`."""
KEPT: Final = Noted("kept")
"""The cards that `keep` named."""
TARGET: Final = Noted("target")
"""What `target` gave, less the targets that are no longer legal."""
TARGET_2: Final = Noted("target2")
"""What `target` gave with `slot=2`."""
CHOSEN: Final = Noted("chosen")
"""What `choose` gave."""
CHOOSER: Final = Noted("chooser")
"""The player who chose the modes, where `choose_one` is `by` one of several."""
CHOSEN_2: Final = Noted("chosen2")
"""What `choose` gave with `slot=2`."""

# The cards affected "this way", by the latest effect of each kind.
DAMAGED_THIS_WAY: Final = Noted(notes.DAMAGED)
"""The characters that the latest `deal` damaged."""
HEALED_THIS_WAY: Final = Noted(notes.HEALED)
"""The characters that the latest `heal` healed."""
DESTROYED: Final = Noted("destroyed")
"""The cards that the latest `destroy` destroyed, as last known in play."""
DISCARDED: Final = Noted("discarded")
"""The cards that the latest `discard` put into a graveyard."""
REMOVED: Final = Noted("removed")
"""The cards that the latest `remove_from_game` removed."""
PUT: Final = Noted("put")
"""The cards that the latest effect put into a hand, a deck, a graveyard or play."""
REVEALED: Final = Noted("revealed")
"""The cards that were last revealed or looked at."""
FOUND: Final = Noted("found")
"""The cards that the latest `search` found."""
CREATED: Final = Noted("created")
"""The tokens that the latest `create` made."""
EXHAUSTED_THIS_WAY: Final = Noted("exhausted")
"""The cards that the latest `exhaust` exhausted."""
READIED_THIS_WAY: Final = Noted("readied")
"""The cards that the latest `ready` readied."""
TURNED_THIS_WAY: Final = Noted("turned")
"""The cards that the latest effect turned over."""
INTERRUPTED: Final = Noted("interrupted")
"""The cards that the latest `interrupt` stopped, in their graveyards."""


def controller_of(cards: Selector) -> Selector:
    """The players who control these cards."""
    return PlayerOf(cards, False)


def owner_of(cards: Selector) -> Selector:
    """The players who own these cards."""
    return PlayerOf(cards, True)


def hero_of(players: Selector) -> Selector:
    """The hero of these players, or of these cards' controllers."""
    return HeroOf(players)


def host_of(attachments: Selector) -> Selector:
    """The cards that these are attached to."""
    return HostOf(attachments)


def moved(cards: Selector) -> Selector:
    """These cards in the zone that they have just gone to, while they stay there (CR 415.9b)."""
    return Moved(cards)


def those(cards: Selector) -> Selector:
    """The cards that fit now. A lasting modifier flags them, and no others (CR 714.3f)."""
    return Those(cards)


def both(*parts: Selector) -> Selector:
    """All the cards of these parts, each once."""
    return Both(parts)


def top(count: int | Amount = 1, of: Selector = YOU) -> Selector:
    """The top cards of a deck, topmost first."""
    return Top(Fixed(count) if isinstance(count, int) else count, of)


def bottom(of: Selector = YOU) -> Selector:
    """The bottom card of a deck."""
    return InDeckAt(0, of)


def from_the_top(place: int, of: Selector = YOU) -> Selector:
    """The card at this place in a deck, counted from 1."""
    return InDeckAt(place, of)


def top_until(sought: Group, of: Selector = YOU) -> Selector:
    """A deck's cards from the top, down to and with the first that fits."""
    return TopUntil(sought, of)


def next_opponent(of: Selector = YOU) -> Selector:
    """The first opponent to a player's left."""
    return NextOpponent(of)


def nth(place: int, cards: Noted = TARGET) -> Selector:
    """The first, second or a later one of several targets or choices, counted from 1."""
    return Nth(place, cards)


def remembered(note: Noted, by: Selector = THIS) -> Selector:
    """What a card noted as it entered play or was completed, or with `remember`."""
    return Remembered(note.name, by)
