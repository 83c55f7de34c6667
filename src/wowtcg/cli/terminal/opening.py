"""Opening a table: a new one, or one that was left."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Final

from wowtcg.bots import LEVELS, make_bot
from wowtcg.cli.options import is_id
from wowtcg.cli.screen import BadUsage, Screen
from wowtcg.cli.terminal.session import Session
from wowtcg.decks.deck import Deck
from wowtcg.message import Message
from wowtcg.tables import HOST, DeckList, SaveFile, Seat, SetUp, Store, Table, seat_names
from wowtcg.tables.outcomes import outcome
from wowtcg.tables.setup import LONGEST_NAME
from wowtcg.tables.store import Heading

STAND_IN: Final = "normal"  # It plays a seat of a user's own bot, if the game is resumed without naming that bot.
NOTHING_LEFT: Final = Message("There is no game to resume. `wowtcg play duel` starts one.")


def seats(words: list[str], decks: Sequence[Deck | None]) -> list[Seat]:
    """The Boss has no deck."""
    if len(words) != len(decks):
        raise BadUsage(
            Message(
                "This game has {count} seats, a raid's Boss first, but {given} are named.",
                count=len(decks),
                given=len(words),
            )
        )
    return [_seat(word, deck) for word, deck in zip(words, decks, strict=True)]


def _seat(word: str, deck: Deck | None) -> Seat:
    player, _, name = word.replace("：", ":").partition(":")
    listed = None if deck is None else DeckList.of(deck)
    if player.lower() in ("me", "我"):
        return Seat(deck=listed, name=name[:LONGEST_NAME])
    if _is_own_bot(word):
        if os.getcwd() not in sys.path:
            sys.path.append(os.getcwd())  # A user's own bot is most likely to be here.
        make_bot(word, 0)  # One that can't be loaded is refused before a table is opened.
        return Seat(player="bot", level=STAND_IN, deck=listed)
    if word.lower() not in LEVELS:
        raise BadUsage(Message("{word} can't take a seat. Write me, or one of: {levels}.", word=word, levels=LEVELS))
    return Seat(player="bot", level=word.lower(), deck=listed)


def _is_own_bot(word: str) -> bool:
    return ":" in word and word.partition(":")[0].lower() not in ("me", "我")


def _own_bots(words: list[str]) -> dict[int, str]:
    return {place: word for place, word in enumerate(words) if _is_own_bot(word)}


def leader(players: list[Seat]) -> int | None:
    """A person leads if one is raiding, so that the route is theirs to choose: the one nearest the middle."""
    people = [place for place, seat in enumerate(players) if place and seat.player == "here"]
    return min(people, key=lambda place: abs(place - len(players) // 2), default=None)


def start(screen: Screen, setup: SetUp, seed: int | None, words: list[str]) -> None:
    if seed is not None:
        setup.seed = seed
    with closing(Store()) as store:
        table = Table.open(store, setup)
        table.own_bots = _own_bots(words)
        if len(_unfinished(store)) > 1:
            screen.tell(Message("This is a new game. `wowtcg play list` shows those that you left unfinished."), "dim")
        Session(screen, table).run()


def resume(screen: Screen, game: str | None, words: list[str]) -> None:
    with closing(Store()) as store:
        if game is None:
            left = [each for each in _unfinished(store) if words or not _has_guests(each)]
            if not left:
                raise BadUsage(NOTHING_LEFT)
            game = left[0].id
        table = Table.resume(store, game) if is_id(game) else SaveFile.read(Path(game)).play_on(store)
        sit_down(screen, table, words)


def sit_down(screen: Screen, table: Table, words: list[str]) -> None:
    """With `words`, the seats change hands."""
    if words:
        players = seats(words, [None] * len(table.setup.seats))
        table.own_bots = _own_bots(words)
        with table.changing() as participants:
            for place, seat in enumerate(players):
                participants.set_bot(HOST, place, seat.level)
                participants.setup.seats[place].name = seat.name or participants.setup.seats[place].name
    Session(screen, table).run()


def list_games(screen: Screen) -> None:
    with closing(Store()) as store:
        headings = _unfinished(store)
    if not headings:
        screen.tell(NOTHING_LEFT)
        return
    rows: list[list[Message | str]] = [
        [
            heading.id,
            f"{datetime.fromtimestamp(heading.updated):%Y-%m-%d %H:%M}",
            Message("turn {turn}", turn=heading.last.turn),
            screen.language.listed(seat_names(heading.participants.setup, screen.language)),
            screen.language.listed([screen.say(fact) for fact in outcome(heading, screen.language)]),
        ]
        for heading in headings
    ]
    screen.show(screen.table([""] * 5, rows))
    screen.tell(Message("To go on with one: wowtcg play resume {id}", id=headings[0].id), "dim")


def _unfinished(store: Store) -> list[Heading]:
    return store.listing(finished=0).headings


def _has_guests(heading: Heading) -> bool:
    return any(seat.player == "link" and not seat.level for seat in heading.participants.setup.seats)
