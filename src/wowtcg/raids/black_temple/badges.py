"""What the table shows beside each hero."""

from __future__ import annotations

from typing import Final

from wowtcg.engine.model.state import State
from wowtcg.engine.tree.scope import RULE, Scope
from wowtcg.message import Message
from wowtcg.powers import CHOSEN
from wowtcg.raids.base import progress
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.spec import Badge, BadgeKind
from wowtcg.raids.black_temple.bosses import AKAMA, BETRAYER, COUNCIL, GURTOGG, MEMBERS, STANDING_MEMBER
from wowtcg.raids.black_temple.events import BETRAYER_EVENT, ENRAGES_AT
from wowtcg.raids.black_temple.ghosts import ghost_seats, is_veiled
from wowtcg.raids.black_temple.interlude import events_among
from wowtcg.raids.black_temple.minions import minions_among
from wowtcg.raids.black_temple.threat import threat_level

KINDS: Final = {
    "threat": BadgeKind(
        Message("Threat"),
        Message("A raider who ends their turn with more resources than this destroys the extra ones."),
        "warm",
    ),
    "at_threat": BadgeKind(
        Message("At threat"),
        Message("This raider can place another resource and spend it, but must destroy one as the turn ends."),
        "warm",
    ),
    "over_threat": BadgeKind(
        Message("Over threat"),
        Message(
            "This raider has more resources than the threat level, and destroys the extra ones as their turn ends."
        ),
        "bad",
    ),
    "minions": BadgeKind(
        Message("Minions"),
        Message("So many of the Boss's resources are Minions, which enter play with the next boss."),
    ),
    "events": BadgeKind(
        Message("Events due"),
        Message("So many of the Boss's resources are events, which happen as soon as this boss dies."),
    ),
    "ghost": BadgeKind(
        Message("Ghost"),
        Message("Only ghosts can hit Shadowy Constructs. A ghost and the living can't harm or help each other."),
        "cold",
    ),
    "ghosts": BadgeKind(
        Message("Ghosts"), Message("If every raider is a ghost as the Boss's turn starts, the raid is lost."), "bad"
    ),
    "doomed": BadgeKind(
        Message("Must not die"), Message("If this hero dies this turn, every other hero dies with it."), "bad"
    ),
    "hunted": BadgeKind(
        Message("Hunted"),
        Message("This turn the boss can attack only this hero, with 15 ATK. A Protector can take the blow."),
        "bad",
    ),
    "council": BadgeKind(
        Message("Members down"), Message("The Council is defeated once all four members have fatal damage together.")
    ),
    "enrage": BadgeKind(
        Message("Betrayer events"),
        Message("If all five are in play as the Boss's turn starts, he deals 20 fire damage to every hero."),
        "bad",
    ),
}
MARKS: Final = {AKAMA: "doomed", GURTOGG: "hunted"}  # for the hero that these choose as their turn starts


def _threat(game: State) -> list[Badge]:
    level = threat_level(game)
    if level is None:
        return []
    badges = [Badge(BOSS_SEAT, "threat", level)]
    for seat in progress.living_raiders(game):
        resources = len(game.seats[seat].resources)
        if resources > level or (resources == level and seat == game.turn_seat):
            badges.append(Badge(seat, "at_threat" if resources == level else "over_threat", resources, level))
    return badges


def _to_come(game: State) -> list[Badge]:
    """Everyone saw which deck each resource came from. The Betrayer's are never turned up (R503.3b)."""
    if game.hero(BOSS_SEAT).definition is BETRAYER or progress.is_practice(game):
        return []
    resources = game.seats[BOSS_SEAT].resources
    counts = {"minions": len(minions_among(resources)), "events": len(events_among(resources))}
    return [Badge(BOSS_SEAT, kind, count) for kind, count in counts.items() if count]


def _of_the_boss(game: State) -> list[Badge]:
    boss = progress.current_boss(game)
    scope = Scope(BOSS_SEAT, boss.id, RULE, None)
    if is_veiled(game):
        ghosts = ghost_seats(game)
        count = Badge(BOSS_SEAT, "ghosts", len(ghosts), len(progress.living_raiders(game)))
        return [count, *[Badge(seat, "ghost") for seat in ghosts]]
    if boss.definition in MARKS:
        scopes = [active.scope for active in game.lasting if active.scope.source == boss.id]
        seats = {hero.controller for each in scopes for hero in CHOSEN.select(game, each) if not hero.became}
        return [Badge(seat, MARKS[boss.definition]) for seat in sorted(seats)]
    if boss.definition is COUNCIL:
        return [Badge(BOSS_SEAT, "council", len(MEMBERS) - len(STANDING_MEMBER.select(game, scope)), len(MEMBERS))]
    if boss.definition is BETRAYER:
        return [Badge(BOSS_SEAT, "enrage", len(BETRAYER_EVENT.select(game, scope)), ENRAGES_AT)]
    return []


def badges_of(game: State) -> list[Badge]:
    return [*_of_the_boss(game), *_threat(game), *_to_come(game)]
