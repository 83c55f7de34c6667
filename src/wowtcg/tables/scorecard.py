"""Why a game ended, and who did what in it. It is read from the public log, so a game of any version has one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final

from wowtcg.message import Message
from wowtcg.raids import BOSS_SEAT
from wowtcg.raids.base.announcements import CONCEDED, DECKED
from wowtcg.tables.model import Json
from wowtcg.tables.steps import Step, reporting_damage
from wowtcg.text import find_definition

BEST_CARDS: Final = 3


@dataclass
class Totals:
    """One seat's damage to its opponents and its healing, by the key of the card that did it."""

    damage: Counter[str] = field(default_factory=Counter)
    healing: Counter[str] = field(default_factory=Counter)

    def best_cards(self) -> list[str]:
        return [key for key, _ in (self.damage + self.healing).most_common(BEST_CARDS + 1) if key][:BEST_CARDS]


@dataclass
class Scorecard:
    """A raid's totals include the tries that wiped."""

    is_raid: bool
    seats: list[Totals]
    winners: list[int] = field(default_factory=list)
    losses: dict[int, str] = field(default_factory=dict)  # why each seat last went out
    last_boss: str = ""

    def reasons(self, names: list[str]) -> list[Message]:
        if self.is_raid and self.winners and BOSS_SEAT not in self.winners and self.losses.get(BOSS_SEAT) != CONCEDED:
            return [Message("{boss} was defeated.", boss=find_definition(self.last_boss))] if self.last_boss else []
        return [_why_out(names[seat], cause) for seat, cause in self.losses.items() if seat not in self.winners]

    def count(self, entry: Json, keys: dict[int, str]) -> None:
        card, source = entry["card"], entry["other"]
        keys.update({each["id"]: each["card"] for each in (card, source) if each and each.get("card")})
        if entry["event"] == "lost":
            self.losses[card["player"]] = entry["word"]
        elif entry["event"] in ("damaged", "healed") and source and "seat" in source:
            # A hero deals the damage of its abilities and weapons, but it is they that a player would credit.
            key = next((keys[tool] for tool in entry.get("tools", []) if tool in keys), source["card"] or "")
            totals = self.seats[source["seat"]]
            if entry["event"] == "healed":
                totals.healing[key.removesuffix("/back")] += entry["amount"]
            elif source["seat"] != card["seat"] and (not self.is_raid or BOSS_SEAT in (source["seat"], card["seat"])):
                totals.damage[key.removesuffix("/back")] += entry["amount"]


def scorecard(steps: Iterable[Step], seats: int, is_raid: bool) -> Scorecard | None:
    """Of the latest game among the steps that has ended."""
    ended, card = None, Scorecard(is_raid, [])
    keys: dict[int, str] = {}
    with reporting_damage():
        for step in steps:
            if step.kind == "deal" or not card.seats:
                card = Scorecard(is_raid, [Totals() for _ in range(seats)])
            elif step.kind == "retry":
                ended = None
                card.losses.clear()
            for seen in step.log:
                card.count(seen.entry, keys)
            card.last_boss = step.boss or card.last_boss
            if step.over:
                ended, card.winners = card, step.results[-1]
    return ended


def _why_out(name: str, cause: str) -> Message:
    if cause == CONCEDED:
        return Message("{name} conceded.", name=name)
    if cause == DECKED:
        return Message("{name} ran out of cards.", name=name)
    return Message("{name} fell.", name=name)
