"""What `wowtcg deck improve` reads and writes round its search."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from wowtcg.cards.formats import Format
from wowtcg.cli.screen import BadUsage
from wowtcg.decks import bundled, formats, names
from wowtcg.decks.building import adapted
from wowtcg.decks.deck import Deck
from wowtcg.decks.errors import UnreadableDeck
from wowtcg.decks.loading import read_deck
from wowtcg.decks.unresolved import Reason
from wowtcg.engine.model.definition import Definition
from wowtcg.lab import Raid
from wowtcg.message import Message


def usual_field(format: Format) -> list[Deck]:
    return [adapted(entry.deck, format) for entry in bundled.listing(bundled.DUEL)]


def with_usual_party(raid: Raid) -> Raid:
    """The raider gets as many bundled companions as the raid was made for, as a table would seat them."""
    from wowtcg.tables import DeckList, Seat, SetUp  # Slow to import, and duels have no use for it.

    [deck] = raid.decks
    companions = [Seat() for _ in bundled.default_party(raid=raid.raid, options=raid.options)[1:]]
    seats = [Seat(), Seat(deck=DeckList.of(deck)), *companions]
    setup = SetUp(mode="raid", seats=seats, format=raid.format, raid=raid.raid, options=list(raid.options))
    return replace(raid, decks=(deck, *setup.decks()[1:]))


def locked_cards(deck: Deck, written: list[str]) -> set[Definition]:
    locked = set()
    for name in written:
        cards = set(names.named(name)) & set(deck.cards)
        if not cards:
            near = names.nearest(name, deck.cards.__contains__) or list(dict.fromkeys(deck.cards))
            raise BadUsage(Message("The deck has no “{name}” to lock. It has: {cards}.", name=name[:80], cards=near))
        locked |= cards
    return locked


def pool_cards(source: str, lang: str) -> tuple[Definition, ...]:
    """It needs no hero, and may list real cards that this game lacks."""
    reading = read_deck(source, lang)
    if unread := [line.message for line in reading.unresolved if line.reason is not Reason.ABSENT]:
        raise UnreadableDeck(Message("The pool {name} can't be used as it is:", name=source), unread + reading.advice())
    return reading.cards + reading.side


def check_writable(out: str, deck: Deck) -> None:
    """Before the games are played, rather than after."""
    path = Path(out)
    formats.write(deck, path.suffix.lower().removeprefix("."))
    if path.is_dir() or not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise BadUsage(Message("A file can't be written at {path}.", path=out))
