"""How one raid is to be played, and what may not be asked of any (R100.1)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from wowtcg.cards.formats import Format
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.terms import ALLIANCE, HORDE
from wowtcg.message import Message
from wowtcg.raids.base.spec import MOST_RAIDERS, Place, RaidOption, Spec


@dataclass(frozen=True)
class Settings:
    """With a `boss` it is practice against that one, with so many `resources` each."""

    options: tuple[RaidOption, ...] = ()
    leader: int | None = None
    route: tuple[Place, ...] = ()
    boss: Definition | None = None
    resources: int = 0


def tightened(format: Format, options: Sequence[RaidOption]) -> Format:
    """What the raiders' decks may hold, with these options on."""
    return format.singleton() if any(option.singleton for option in options) else format


def party_problems(heroes: Sequence[Definition], options: Sequence[RaidOption]) -> list[Message]:
    count = len(heroes)
    if 1 <= count <= MOST_RAIDERS:
        found = [
            Message(
                "With {option} on, a raid takes at most {most} raiders, not {count}.",
                option=option.title,
                most=option.most_raiders,
                count=count,
            )
            for option in options
            if count > option.most_raiders
        ]
    else:
        found = [Message("A raid takes 1 to {most} raiders, not {count}.", most=MOST_RAIDERS, count=count)]
    alliance = [hero for hero in heroes if hero.factions & (ALLIANCE | HORDE) == ALLIANCE]
    horde = [hero for hero in heroes if hero.factions & (ALLIANCE | HORDE) == HORDE]
    if alliance and horde:
        found.append(
            Message(
                "Alliance heroes ({alliance}) can't raid with Horde heroes ({horde}).", alliance=alliance, horde=horde
            )
        )
    return found


def settings_problems(spec: Spec, settings: Settings, raiders: int) -> list[Message]:
    found = []
    if settings.leader is not None and not 1 <= settings.leader <= raiders:
        found.append(
            Message(
                "The leader must be a raider, in seats 1 to {last}, not seat {seat}.",
                last=raiders,
                seat=settings.leader,
            )
        )
    if settings.boss is not None and settings.route:
        found.append(Message("Practice against one boss has no route."))
    if settings.boss is None and settings.resources:
        found.append(Message("Starting resources are only for practice against one boss."))
    elif not 0 <= settings.resources <= spec.most_resources:
        found.append(
            Message(
                "Practice starts with 0 to {most} resources, not {count}.",
                most=spec.most_resources,
                count=settings.resources,
            )
        )
    return found
