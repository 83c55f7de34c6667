"""Setting a raid up, and what may not be asked of one (items 13 to 16, 47 and 48)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.catalogue import Catalogue
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.rule_sets import Rules
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import dealing, zones
from wowtcg.engine.rules.duel import empty_table
from wowtcg.engine.terms import ALLIANCE, HORDE
from wowtcg.errors import IllegalSetUp
from wowtcg.message import Message
from wowtcg.raids.base import progress
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.naxxramas import campaign, lists, table
from wowtcg.raids.naxxramas.events import EVENTS
from wowtcg.raids.naxxramas.lair import LAIR
from wowtcg.raids.naxxramas.printing import Place
from wowtcg.raids.naxxramas.variant import RAID

MOST_RAIDERS: Final = 5
MOST_HEROIC_RAIDERS: Final = 3
MOST_RESOURCES: Final = len(EVENTS)  # the Boss's come from the event deck


@dataclass(frozen=True)
class Settings:
    """With a `boss` it is practice against that one, with so many `resources` each."""

    heroic: bool = False
    leader: int | None = None
    route: tuple[Place, ...] = ()
    boss: Definition | None = None
    resources: int = 0


def party_problems(heroes: Sequence[Definition], rules: Rules, heroic: bool = False) -> list[Message]:
    """Every reason why these heroes can't raid together."""
    found = []
    if not 1 <= len(heroes) <= MOST_RAIDERS:
        found.append(Message("A raid takes 1 to {most} raiders, not {count}.", most=MOST_RAIDERS, count=len(heroes)))
    elif heroic and len(heroes) > MOST_HEROIC_RAIDERS:
        found.append(
            Message(
                "A heroic raid takes at most {most} raiders, not {count}.", most=MOST_HEROIC_RAIDERS, count=len(heroes)
            )
        )
    alliance = [hero for hero in heroes if hero.factions & (ALLIANCE | HORDE) == ALLIANCE]
    horde = [hero for hero in heroes if hero.factions & (ALLIANCE | HORDE) == HORDE]
    if alliance and horde:
        found.append(
            Message(
                "Alliance heroes ({alliance}) can't raid with Horde heroes ({horde}).", alliance=alliance, horde=horde
            )
        )
    return found if rules.mixed_raiders else found + _mixed_company(heroes)


def _mixed_company(heroes: Sequence[Definition]) -> list[Message]:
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


def _route_problem(route: Sequence[Place], heroic: bool) -> Message | None:
    for step, place in enumerate(route):
        before = route[:step]
        if LAIR in before:
            return Message("The raid ends in {lair}, so {place} can't follow it.", lair=LAIR.card, place=place.card)
        if place in before:
            return Message("The route names {place} twice.", place=place.card)
        if place not in campaign.open_places([quarter.card.number for quarter in before], heroic):
            if heroic:
                return Message("A heroic raid must clear all four quarters before {lair}.", lair=LAIR.card)
            return Message("A raid must clear a quarter before {lair}.", lair=LAIR.card)
    return None


def settings_problems(settings: Settings, raiders: int) -> list[Message]:
    found = [_route_problem(settings.route, settings.heroic)]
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
    elif not 0 <= settings.resources <= MOST_RESOURCES:
        found.append(
            Message(
                "Practice starts with 0 to {most} resources, not {count}.",
                most=MOST_RESOURCES,
                count=settings.resources,
            )
        )
    return [problem for problem in found if problem is not None]


def convene(heroes: list[Definition], settings: Settings, rules: Rules, catalogue: Catalogue, seed: int) -> State:
    """An empty table, with a leader."""
    problems = party_problems(heroes, rules, settings.heroic)
    problems += settings_problems(settings, len(heroes))
    if problems:
        raise IllegalSetUp(problems[0])
    game = empty_table(RAID, rules, catalogue, seed, [0] + [1] * len(heroes))
    game.remember(progress.LEADER, [settings.leader or (len(heroes) + 1) // 2])
    game.remember(progress.PLAN, [place.card.number for place in settings.route])
    game.remember(progress.HEROIC, [1] if settings.heroic else [])
    game.remember(progress.PRACTICE, [] if settings.boss is None else [settings.boss.number])
    return game


def begin(game: State, raiders: list[lists.Raider], settings: Settings) -> None:
    table.lay_out(game, raiders, [])
    if settings.boss is None:
        lists.keep(game, raiders)
        campaign.ask_the_way(game)
        return
    for seat in game.seats:
        deck = seat.event_deck if seat.index == BOSS_SEAT else seat.deck
        for _ in range(settings.resources):
            zones.put_into_play(game, deck[-1], seat.index, NOBODY, as_resource=True, face_down=True)
    dealing.deal(game, BOSS_SEAT)
    campaign.enter(game, settings.boss)
