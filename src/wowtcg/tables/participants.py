"""The people at a table: who holds which seats by which link, what they have said, and what they have asked."""

from __future__ import annotations

import secrets
import time
from typing import Annotated, Final, Literal

from pydantic import AfterValidator, Field

from wowtcg.decks.folding import one_line
from wowtcg.message import Message
from wowtcg.tables.errors import Refused
from wowtcg.tables.faults import Fault
from wowtcg.tables.model import Model
from wowtcg.tables.setup import Name, SetUp, check_level
from wowtcg.tables.stops import Stops
from wowtcg.tables.team_orders import Order

# A person is named by their place in `Participants.people`. These two are always there.
HOST: Final = 0
SPECTATORS: Final = 1

LONGEST_CHAT: Final = 500
CHAT_KEPT: Final = 100

ChatText = Annotated[str, Field(max_length=LONGEST_CHAT), AfterValidator(one_line)]


def new_key() -> str:
    return secrets.token_urlsafe(16)


class Person(Model):
    key: str
    seats: list[int] = Field(default_factory=list)
    stops: Stops = Field(default_factory=Stops)
    rematch: str = ""  # their key at the table that followed this one
    home: str = ""  # the path of their page of the event or adventure that this table belongs to


class ChatLine(Model):
    number: int
    person: int
    text: ChatText
    time: int
    name: Name = ""  # of someone with no seat; spectators share one link, so each line brings its own
    saved: bool = False  # in place of any text: this person took the file of a game that had secrets from them


class Request(Model):
    """Going back to a step, which waits for the other people's consent."""

    what: Literal["undo", "retry"]
    asker: int
    step: int
    waiting: list[int]
    asked_at: int = 0  # how many steps there were; an undo lapses once there are others
    pause: bool = False  # after a retry, wait for a person to go on


class Participants(Model):
    setup: SetUp
    people: list[Person] = Field(min_length=2)
    starter: int | None = None  # of a match's next game
    request: Request | None = None
    chat: list[ChatLine] = Field(default_factory=list)
    faults: list[Fault] = Field(default_factory=list)
    copied: bool = False  # from a file or a replay, and not played on since, so that it holds no secret
    paused: bool = False
    order: Order | None = None  # to the raid's bots

    @staticmethod
    def gather(setup: SetUp) -> Participants:
        """The host holds the seats that are here, and each seat by link has a guest of its own."""
        here = [place for place, seat in enumerate(setup.seats) if seat.player == "here"]
        guests = [
            Person(key=new_key(), seats=[place]) for place, seat in enumerate(setup.seats) if seat.player == "link"
        ]
        return Participants(setup=setup, people=[Person(key=new_key(), seats=here), Person(key=new_key()), *guests])

    def holder(self, seat: int) -> int | None:
        return next((place for place, person in enumerate(self.people) if seat in person.seats), None)

    def played_by(self, person: int) -> list[int]:
        """Their seats, but for those that they have handed to a bot."""
        return [seat for seat in self.people[person].seats if self.setup.seats[seat].level is None]

    def stops_at(self, seat: int) -> Stops | None:
        """None while a bot plays the seat."""
        holder = self.holder(seat)
        return None if holder is None or self.setup.seats[seat].level else self.people[holder].stops

    def others_playing(self, person: int) -> list[int]:
        return [other for other in range(len(self.people)) if other != person and self.played_by(other)]

    def shares_screen(self, person: int) -> bool:
        """Whether opponents take turns at this person's screen."""
        seats = self.people[person].seats
        return any(self.setup.are_opposed(seat, other) for seat in seats for other in seats)

    def has_guests(self) -> bool:
        return any(person.seats for person in self.people[SPECTATORS + 1 :])

    def open_to_host(self, finished: bool) -> list[int] | None:
        """The seats whose hidden cards a replay may show. It is None if no other person has a secret left."""
        if finished or self.copied:
            return None
        if self.shares_screen(HOST):
            return []
        return self.people[HOST].seats if self.has_guests() else None

    def open_hands(self, person: int, viewpoint: int) -> list[int]:
        """The teammates whose hands a person sees from one of their seats."""
        return [
            place
            for place, seat in enumerate(self.setup.seats)
            if place != viewpoint
            and not self.setup.are_opposed(place, viewpoint)
            and (seat.shows_hand or place in self.people[person].seats)
        ]

    def require_seat(self, person: int, seat: int, *, or_host: bool = False) -> None:
        if seat not in (range(len(self.setup.seats)) if or_host and person == HOST else self.people[person].seats):
            raise Refused(Message("That seat is not yours."))

    def require_player(self, person: int) -> list[int]:
        if not self.people[person].seats:
            raise Refused(Message("Only someone with a seat can do that."))
        return self.people[person].seats

    def set_bot(self, person: int, seat: int, level: str | None) -> None:
        """With None, the seat goes back to its holder, or to the host if it has none."""
        self.require_seat(person, seat, or_host=True)
        check_level(level)
        self.setup.seats[seat].level = level
        if level is None and self.holder(seat) is None:
            self.setup.seats[seat].player = "here"
            self.people[HOST].seats = sorted([*self.people[HOST].seats, seat])

    def issue_link(self, person: int, seat: int | None) -> None:
        if person != HOST:
            raise Refused(Message("Only the host can do that."))
        if seat is not None:
            self.require_seat(person, seat, or_host=True)
        holder = SPECTATORS if seat is None else self.holder(seat)
        if holder is not None and holder != HOST:
            self.people[holder].key = new_key()
        elif seat is not None:
            self.people[HOST].seats = [held for held in self.people[HOST].seats if held != seat]
            self.people.append(Person(key=new_key(), seats=[seat]))
            self.setup.seats[seat].player = "link"
            self.setup.seats[seat].level = None

    def show_hand(self, person: int, seat: int, shown: bool) -> None:
        """A raider may also ask it of a teammate that is a bot and nobody's."""
        raiders = self.setup.deck_seats() if self.setup.mode == "raid" else ()
        is_raider = any(held in raiders for held in self.people[person].seats)
        if not (is_raider and seat in raiders and self.holder(seat) in (person, None)):
            raise Refused(Message("Only raiders show each other their hands, and each decides for their own."))
        self.setup.seats[seat].shows_hand = shown

    def rename(self, person: int, name: str) -> None:
        self.setup.seats[self.require_player(person)[0]].name = name

    def say(self, person: int, text: str, *, name: str = "", saved: bool = False) -> None:
        number = self.chat[-1].number + 1 if self.chat else 1
        line = ChatLine(number=number, person=person, text=text, time=int(time.time()), name=name, saved=saved)
        if line.text or saved:
            self.chat = [*self.chat[1 - CHAT_KEPT :], line]
