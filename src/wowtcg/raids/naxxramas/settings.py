"""What may not be asked of Naxxramas (items 13 to 16, 47 and 48)."""

from __future__ import annotations

from collections.abc import Sequence

from wowtcg.engine.model.definition import Definition
from wowtcg.message import Message
from wowtcg.raids.base.spec import Place
from wowtcg.raids.naxxramas import campaign
from wowtcg.raids.naxxramas.lair import LAIR


def mixing_problems(heroes: Sequence[Definition]) -> list[Message]:
    found = []
    loyal = [hero for hero in heroes if "Traitor" not in hero.tags]
    if 0 < len(loyal) < len(heroes):
        found.append(
            Message("By the rulebook, a Traitor raids only with Traitors, and these are not: {heroes}.", heroes=loyal)
        )
    mortal = [hero for hero in heroes if "Demon" not in hero.tags]
    if 0 < len(mortal) < len(heroes):
        found.append(
            Message("By the rulebook, a Demon raids only with Demons, and these are not: {heroes}.", heroes=mortal)
        )
    return found


def route_problem(route: Sequence[Place], heroic: bool) -> Message | None:
    for step, place in enumerate(route):
        before = route[:step]
        if LAIR in before:
            return Message("The raid ends in {lair}, so {place} can't follow it.", lair=LAIR.card, place=place.title)
        if place in before:
            return Message("The route names {place} twice.", place=place.title)
        if place not in campaign.open_places([quarter.number for quarter in before], heroic):
            if heroic:
                return Message("A heroic raid must clear all four quarters before {lair}.", lair=LAIR.card)
            return Message("A raid must clear a quarter before {lair}.", lair=LAIR.card)
    return None
