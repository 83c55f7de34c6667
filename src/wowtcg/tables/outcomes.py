"""How a table stands or ended, for a list of games."""

from __future__ import annotations

from contextlib import suppress

from wowtcg.message import Message
from wowtcg.tables import match
from wowtcg.tables.names import seat_names
from wowtcg.tables.store import Heading
from wowtcg.text import Language, find_definition


def outcome(heading: Heading, language: Language) -> list[Message]:
    """The winner, a match's score and a raid's boss, as far as the table has them."""
    setup, last = heading.participants.setup, heading.last
    facts = []
    if heading.finished and last.results:
        winners = [seat for seat in last.results[-1] if seat < len(setup.seats)]
        if not winners:
            facts.append(Message("A draw"))
        elif setup.mode == "raid" and winners[0] in setup.deck_seats():
            facts.append(Message("The raiders won"))
        else:
            facts.append(Message("{name} won", name=seat_names(setup, language)[winners[0]]))
    if setup.match:
        first, second = match.wins(last.results)
        facts.append(Message("Score {first} : {second}", first=first, second=second))
    with suppress(KeyError):  # A duel has no boss, and a file may name one that this version lacks.
        facts.append(Message("At {boss}", boss=find_definition(last.boss)))
    return facts
