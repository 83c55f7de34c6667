"""The words that raid cards add to the card language. Those about tokens are in `pile`, and Gothik's in `sides`."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import Final

from wowtcg.engine import terms
from wowtcg.engine.card import PLAYERS, Card
from wowtcg.engine.modifiers import Active
from wowtcg.engine.nodes import Condition, Effect, Selector
from wowtcg.engine.picking import Pick
from wowtcg.engine.power import Kit, Modifier, Power
from wowtcg.engine.scope import Scope
from wowtcg.engine.state import State
from wowtcg.powers import ABILITY, ALLY, CHARACTER, EQUIPMENT, HERO, PLAYER, ROLL, roll_die, target
from wowtcg.powers.changes import DOUBLES
from wowtcg.powers.groups import Group, Trait, having
from wowtcg.raid import progress
from wowtcg.raid.progress import BOSS_SEAT

MOST_RAIDERS: Final = 5


@dataclass(frozen=True, eq=False)
class Raiding(Trait):
    """A raider, or a raider's card, whoever controls the card that says so. A `seat` narrows it to that raider."""

    seat: int | None = None

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return card.controller != BOSS_SEAT if self.seat is None else card.controller == self.seat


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
class OnePerRaider(Selector):
    """Up to one target that fits `group` in each raider's party."""

    group: Group
    targets: tuple[Pick, ...]

    def select(self, game: State, scope: Scope) -> list[Card]:
        return [card for pick in self.targets for card in pick.select(game, scope)]


@dataclass(frozen=True, eq=False)
class InPlace(Condition):
    """The raid is in the quarter or lair of this name."""

    name: str

    def holds(self, game: State, scope: Scope) -> bool:
        return progress.current_place(game).definition.name == self.name


@dataclass(frozen=True, eq=False)
class TookLastTurn(Condition):
    def holds(self, game: State, scope: Scope) -> bool:
        return game.last_turn_seat == scope.you


@dataclass(frozen=True, eq=False)
class RollOff(Effect):
    """Each player rolls a die. Each raider who beats the Boss player does `higher`, and each who is beaten `lower`."""

    higher: Effect
    lower: Effect

    def perform(self, game: State, scope: Scope) -> None:
        bar = ROLL.value(game, _having_rolled(game, scope, BOSS_SEAT))
        for seat in progress.living_raiders(game):
            theirs = _having_rolled(game, scope, seat)
            roll = ROLL.value(game, theirs)
            if roll != bar:
                (self.higher if roll > bar else self.lower).perform(game, theirs)


def _having_rolled(game: State, scope: Scope, seat: int) -> Scope:
    theirs = scope.copy()
    theirs.you = seat
    roll_die().perform(game, theirs)
    return theirs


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


@dataclass(frozen=True, eq=False)
class AsSoonAs(Power):
    """A boss's power that waits for a state of the game, however it comes about, and does not use the chain."""

    condition: Condition
    effect: Effect

    def add_to(self, kit: Kit) -> None:
        """The campaign looks for it on the boss, in each wave of checks."""


def one_per_raider(group: Group) -> Selector:
    seats = range(1, MOST_RAIDERS + 1)
    return OnePerRaider(group, tuple(target(group & having(Raiding(seat)), up_to=1, slot=seat) for seat in seats))


THE_BOSS: Final = Holder(Role.BOSS)
BOSS_PLAYER: Final = Holder(Role.BOSS_PLAYER)
LEADER: Final = Holder(Role.LEADER)
TOOK_LAST_TURN: Final = TookLastTurn()

RAIDING: Final = having(Raiding())
RAIDER: Final = PLAYER & RAIDING
RAIDING_HERO: Final = HERO & RAIDING
RAIDING_ALLY: Final = ALLY & RAIDING
RAIDING_CHARACTER: Final = CHARACTER & RAIDING
RAIDING_ABILITY: Final = ABILITY & RAIDING
RAIDING_EQUIPMENT: Final = EQUIPMENT & RAIDING
MARK: Final = Group(terms.MARK)
EVENT: Final = Group(terms.EVENT)
