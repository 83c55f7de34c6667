"""The words that raid cards add to the card language. Those about tokens are in `pile`, and sides in `sides`."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import Final

from wowtcg.engine import terms
from wowtcg.engine.model.card import PLAYERS, Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.in_force import Active
from wowtcg.engine.rules.picking import Together
from wowtcg.engine.tree.nodes import Condition, Effect, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Kit, Modifier, Power
from wowtcg.engine.tree.scope import Frame, Scope
from wowtcg.powers import (
    ABILITY,
    ALLY,
    ATTACKING,
    CARD,
    CHARACTER,
    EQUIPMENT,
    HERO,
    PLAYER,
    ROLL,
    cant_attack,
    has,
    is_,
    stats,
)
from wowtcg.powers.amounts import Number
from wowtcg.powers.changes import DOUBLES
from wowtcg.powers.groups import Group, Trait, having
from wowtcg.raids.base import progress
from wowtcg.raids.base.progress import BOSS_SEAT


@dataclass(frozen=True, eq=False)
class Raiding(Trait):
    """A raider, or a raider's card, whoever controls the card that says so."""

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return card.controller != BOSS_SEAT


class Role(Enum):
    BOSS = "boss"
    BOSS_PLAYER = "boss_player"
    LEADER = "leader"


@dataclass(frozen=True, eq=False)
class Holder(Selector):
    """The boss, the Boss player or the raid leader."""

    role: Role

    def select(self, game: State, scope: Scope) -> list[Card]:
        if self.role is Role.BOSS:
            return [game.hero(BOSS_SEAT)]
        return [PLAYERS[progress.leader(game) if self.role is Role.LEADER else BOSS_SEAT]]


@dataclass(frozen=True, eq=False)
class OnePerParty(Together):
    def admits(self, game: State, scope: Scope, picked: list[Card], card: Card) -> bool:
        return all(other.controller != card.controller for other in picked)


@dataclass(frozen=True, eq=False)
class InPlace(Condition):
    """The raid is in the place whose card has this name."""

    name: str

    def holds(self, game: State, scope: Scope) -> bool:
        return progress.current_place(game).definition.name == self.name


@dataclass(frozen=True, eq=False)
class RollOff(Effect):
    """Each player rolls a die. Each raider who beats the Boss player does `higher`, and each who is beaten `lower`."""

    higher: Effect
    lower: Effect
    die: Effect

    def resume(self, game: State, frame: Frame) -> None:
        """`stage` counts the dice thrown, and `picked` holds their rolls."""
        scope = frame.scope
        seats = [BOSS_SEAT, *progress.living_raiders(game)]
        if frame.stage:
            frame.picked = [*frame.picked, ROLL.value(game, scope)]
        if frame.stage < len(seats):
            scope.you = seats[frame.stage]
            frame.stage += 1
            self.die.perform(game, scope)
            return
        game.finish(frame)
        for seat, roll in zip(seats, frame.picked, strict=True):
            if roll != frame.picked[0]:
                scope.you = seat
                (self.higher if roll > frame.picked[0] else self.lower).perform(game, scope)
        scope.you = scope.controller

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class Pinned(Modifier):
    """Its ATK or its controller is `value`, whatever else would change it."""

    topic: int
    value: int

    def topics(self) -> list[int]:
        return [self.topic]

    def rank(self) -> int:
        return DOUBLES + 1

    def change(self, game: State, active: Active, value: int) -> int:
        return self.value

    def outcome(self) -> Outcome:
        return Outcome.TRANSFORM


@dataclass(frozen=True, eq=False)
class AsSoonAs(Power):
    """A boss's power that waits for a state of the game, however it comes about, and does not use the chain."""

    condition: Condition
    effect: Effect

    def add_to(self, kit: Kit) -> None:
        """The raid looks for it on the boss, in each wave of checks."""


THE_BOSS: Final = Holder(Role.BOSS)
BOSS_PLAYER: Final = Holder(Role.BOSS_PLAYER)
LEADER: Final = Holder(Role.LEADER)
ONE_PER_PARTY: Final = OnePerParty()

RAIDING: Final = having(Raiding())
RAIDER: Final = PLAYER & RAIDING
RAIDING_HERO: Final = HERO & RAIDING
RAIDING_ALLY: Final = ALLY & RAIDING
RAIDING_CHARACTER: Final = CHARACTER & RAIDING
RAIDING_ABILITY: Final = ABILITY & RAIDING
RAIDING_EQUIPMENT: Final = EQUIPMENT & RAIDING
MARK: Final = Group(terms.MARK)
EVENT: Final = Group(terms.EVENT)
ONLY_HEROES: Final = cant_attack(CARD & ~HERO)


def while_attacking(boss: Selector, more: Number) -> Power:
    """It has so much more ATK while it is attacking, which is how most bosses have any."""
    return has(boss, stats(more), while_=is_(boss, ATTACKING))
