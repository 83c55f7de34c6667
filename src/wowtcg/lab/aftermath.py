"""What a finished raid came to: how far the party got, and what hurt it."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from wowtcg.engine import topics
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.terms import HERO
from wowtcg.game import Game
from wowtcg.raids import BOSS_SEAT


class Aftermath(NamedTuple):
    """A raider is counted each time that they go out. `killers` has None for a death that no one card caused."""

    met: list[Definition]
    defeated: list[Definition]
    cleared: int  # of the places that are dealt afresh
    damage: Counter[Definition]
    killers: Counter[Definition | None]
    decked: int


def aftermath_of(game: Game) -> Aftermath | None:
    """From the game's log. A duel has none."""
    standing = game.standing
    if standing is None:
        return None
    damage: Counter[Definition] = Counter()
    killers: Counter[Definition | None] = Counter()
    decked = 0
    last_blow: dict[int, Definition | None] = {}
    fallen: dict[int, Definition | None] = {}
    named: dict[int, Definition] = {}  # Ids start again at a reset, so the game's own cards would not do.
    for record in game.state.log or []:
        event, seat = record.event, record.card.controller
        named[record.card.id] = record.card.definition
        if seat == BOSS_SEAT:
            continue
        if event.topic == topics.LOST and seat in fallen:
            killers[fallen.pop(seat)] += 1
        elif event.topic == topics.LOST:
            decked += 1
        elif event.topic == topics.DAMAGED and record.card.kinds & HERO:
            packet = event.packet
            assert packet is not None
            # A boss deals the damage of its abilities and events, but it is their names that a player can act on.
            source = _known(*[named.get(tool) for tool in packet.tools], record.other.definition)
            last_blow[seat] = source if packet.fatal else None
            if source is not None:
                damage[source] += event.amount
        elif event.topic == topics.DESTROYED and record.card.kinds & HERO:
            fallen[seat] = _known(record.other.definition, last_blow.pop(seat, None))
    cleared = sum(place.resets for place in standing.cleared)
    return Aftermath(standing.met, standing.defeated, cleared, damage, killers, decked)


def _known(*suspects: Definition | None) -> Definition | None:
    return next((card for card in suspects if card is not None and card.name), None)
