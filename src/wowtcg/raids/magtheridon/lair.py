"""The five Cubes, and the Lair card with its Nova (R402.3, R402.4)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import zones
from wowtcg.engine.rules.picking import affected
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import (
    CHARACTER,
    CHOSEN,
    FIRE,
    HOST,
    OPPOSING,
    THIS,
    YOUR_TURN,
    YOURS,
    as_,
    becomes_ready,
    choose,
    deal,
    end_of_turn,
    exhaust,
    flip,
    is_turned,
    named,
    power,
    put_damage,
    start_of_turn,
    tagged,
    when,
)
from wowtcg.powers.groups import having
from wowtcg.powers.one_off import OneOffCondition, OneOffEffect, OneOffTrait
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.words import MARK, RAIDER, THE_BOSS
from wowtcg.raids.magtheridon.blood import BOX

CUBE_COUNT: Final = 5
NOVA_DAMAGE: Final = 10
CUBE_DAMAGE: Final = 2


def cubes(game: State) -> list[Card]:
    return [card for card in game.seats[BOSS_SEAT].party if card.definition is CUBE]


def holders(game: State) -> list[int]:
    """The ids of the characters that have a Cube."""
    return [cube.host for cube in cubes(game) if cube.host]


def is_nova_up(game: State) -> bool:
    return any(card.definition is LAIR and card.face_down for card in game.seats[BOSS_SEAT].party)


@dataclass(frozen=True, eq=False)
class WithCube(OneOffTrait):
    has_one: bool

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return (card.id in holders(game)) == self.has_one

    def wording(self) -> Message:
        return Message("with a Cube") if self.has_one else Message("without a Cube")


@dataclass(frozen=True, eq=False)
class CubeIsFree(OneOffCondition):
    def holds(self, game: State, scope: Scope) -> bool:
        return not all(cube.host for cube in cubes(game))

    def wording(self) -> Message:
        return Message("any Cube is unattached")

    def is_public(self) -> bool:
        return True


@dataclass(frozen=True, eq=False)
class TakeCube(OneOffEffect):
    def perform(self, game: State, scope: Scope) -> None:
        for character in affected(game, scope, CHOSEN):
            if character.exhausted and character.id not in holders(game):
                zones.reattach(game, game.cards[scope.source], character)

    def outcome(self) -> Outcome:
        return Outcome.MIXED

    def wording(self) -> Message:
        return Message("Attach this Cube to that character.")


@dataclass(frozen=True, eq=False)
class Detach(OneOffEffect):
    every_cube: bool

    def perform(self, game: State, scope: Scope) -> None:
        for cube in cubes(game) if self.every_cube else [game.cards[scope.source]]:
            cube.host = 0

    def outcome(self) -> Outcome:
        return Outcome.MIXED

    def wording(self) -> Message:
        return Message("Detach every Cube.") if self.every_cube else Message("Detach this Cube.")


@dataclass(frozen=True, eq=False)
class FlipTheLair(OneOffEffect):
    def perform(self, game: State, scope: Scope) -> None:
        flip(THE_LAIR).perform(game, scope)

    def outcome(self) -> Outcome:
        return Outcome.MIXED

    def wording(self) -> Message:
        return Message("Flip the Lair.")


CUBES: Final = MARK & tagged("Cube")
THE_LAIR: Final = MARK & named("Magtheridon's Lair")

TAKING: Final = power(
    exhaust(choose(CHARACTER & YOURS & having(WithCube(False)))), effect=TakeCube(), users=RAIDER, only=YOUR_TURN
)
CUBE: Final = BOX.mark("Manticron Cube", 42, "Cube", front=[TAKING, as_(becomes_ready(HOST), Detach(False))])

# Its front is the Cooldown side, and its back the Nova side.
LAIR: Final = BOX.mark(
    "Magtheridon's Lair",
    43,
    front=[
        when(is_turned(), put_damage(CUBE_DAMAGE, CHARACTER & having(WithCube(True))), Detach(True)),
        when(end_of_turn(), flip(THIS)),
    ],
    back=[
        when(start_of_turn(), deal(NOVA_DAMAGE, FIRE, CHARACTER & OPPOSING, by=THE_BOSS), if_=CubeIsFree()),
        when(end_of_turn(), flip(THIS)),
    ],
)
