"""The host's wins and losses, and the bosses that they have defeated, from the games that are stored."""

from __future__ import annotations

import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from wowtcg.errors import WowtcgError
from wowtcg.raids import raid_named
from wowtcg.raids.base.progress import DEFEATED
from wowtcg.tables.participants import HOST
from wowtcg.tables.steps import inflate, reporting_damage
from wowtcg.tables.store import Heading, Store

EVERY_GAME = 2**31 - 1


class Side(NamedTuple):
    """A deck, and who played it: a bot of some level, or a person with or without a name."""

    hero: str
    deck: str
    level: str | None = None
    person: str = ""


@dataclass
class Records:
    """Outcomes are "wins", "losses" or "draws". A boss's marks are "defeated", "no_retry" and a raid's options."""

    duels: Counter[tuple[Side, Side, str]] = field(default_factory=Counter)
    bosses: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, store: Store, heading: Heading) -> None:
        """Games that the host only watched, played on both sides, or opened from a file do not count."""
        participants = heading.participants
        setup, own = participants.setup, participants.people[HOST].seats
        if participants.copied or not own:
            return
        if setup.mode == "duel" and len(own) == 1:
            self._add_duels(heading, own[0])
        elif setup.mode == "raid" and setup.boss is None and all(seat in setup.deck_seats() for seat in own):
            with suppress(WowtcgError):  # The list of games tells of one that is damaged.
                self._add_raid(store, heading)

    def _add_duels(self, heading: Heading, seat: int) -> None:
        mine, theirs = (heading.participants.setup.seats[place] for place in (seat, 1 - seat))
        if mine.deck and theirs.deck:
            level = theirs.level if theirs.player == "bot" else None
            sides = Side(mine.deck.hero, mine.deck.name), Side(theirs.deck.hero, theirs.deck.name, level, theirs.name)
            for winners in heading.last.results:
                self.duels[*sides, "wins" if seat in winners else "losses" if winners else "draws"] += 1

    def _add_raid(self, store: Store, heading: Heading) -> None:
        setup = heading.participants.setup
        bosses = raid_named(setup.raid).spec.bosses_by_number
        marks = ["defeated", *[option.name for option in setup.raid_options()]]
        with reporting_damage():
            for number in _defeated(store.last_snapshot(heading.id)):
                self.bosses.update((bosses[number].key, mark) for mark in marks)
            for number in _defeated(store.last_snapshot(heading.id, before_retries=True)):
                self.bosses[bosses[number].key, "no_retry"] += 1


def _defeated(snapshot: str) -> list[int]:
    """The game is not loaded, so that one whose cards have since changed still counts."""
    return list(json.loads(inflate(snapshot)).get("memory", {}).get(DEFEATED, [])) if snapshot else []
