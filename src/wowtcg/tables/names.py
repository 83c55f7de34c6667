"""What seats and people are called."""

from __future__ import annotations

from wowtcg.cards.pool import POOL
from wowtcg.message import Message
from wowtcg.raids import BOSS_SEAT
from wowtcg.tables.participants import HOST, Participants
from wowtcg.tables.setup import Seat, SetUp
from wowtcg.text import Language

LEVEL_NAMES = {
    "random": Message("Random"),
    "easy": Message("Easy"),
    "normal": Message("Normal"),
    "hard": Message("Hard"),
}


def hero_name(seat: Seat, language: Language) -> str:
    try:
        return language.card_name(POOL.definition(seat.deck.hero)) if seat.deck else ""
    except KeyError:  # a file may name a hero that this version lacks
        return ""


def seat_names(setup: SetUp, language: Language) -> list[str]:
    """A seat that nobody has named goes by its hero. Those that come out alike are numbered."""
    names = [
        seat.name
        or hero_name(seat, language)
        or language.say(
            Message("The Boss") if setup.mode == "raid" and place == BOSS_SEAT else Message("Player"),
        )
        for place, seat in enumerate(setup.seats)
    ]
    return [
        name if names.count(name) == 1 else f"{name} {names[: place + 1].count(name)}"
        for place, name in enumerate(names)
    ]


def person_name(participants: Participants, person: int, language: Language) -> str:
    if seats := participants.people[person].seats:
        return seat_names(participants.setup, language)[seats[0]]
    return language.say(Message("The host") if person == HOST else Message("A spectator"))
