"""Onyxia's three cards, her Whelps, and the change from one stage to the next (R202)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Power
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import (
    FIRE,
    FLIP,
    HERO,
    LONG_RANGE,
    OPPOSING,
    RESOURCE,
    THIS,
    YOUR_TURN,
    YOURS,
    count,
    create,
    declare_tags,
    destroy,
    has,
    instead_of_destruction,
    power,
    target,
)
from wowtcg.powers.amounts import Number
from wowtcg.powers.one_off import OneOffCondition, OneOffEffect
from wowtcg.raids.base import bosses, progress
from wowtcg.raids.base.printing import Box
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.words import THE_BOSS, while_attacking
from wowtcg.raids.onyxia import assumed
from wowtcg.raids.onyxia.words import NEW_STAGE, stage_of

declare_tags("Onyxia")

BOX: Final = Box("ONY")
WHELP: Final = BOX.ally("Onyxian Whelp", "T1", "Dragonkin", token=True, atk=1, health=1, deals=FIRE)  # R203.3a

KILLS_ONE: Final = 10  # The costs of the flips that destroy heroes.
KILLS_ALL: Final = 20


def whelps(number: Number) -> Effect:
    return create(WHELP, number)


def _stage(stage: int, health: int, flip: Power, *keywords: Power) -> Definition:
    always = [*keywords, while_attacking(THIS, stage)]
    return BOX.boss(
        "Onyxia", stage, "Black Dragon", front=[*always, flip], back=always, health=health, deals=assumed.DAMAGE_TYPE
    )


STAGES: Final = (
    _stage(1, 20, power(KILLS_ONE, FLIP, effect=destroy(target(HERO & OPPOSING)))),
    _stage(2, 30, power(2, FLIP, effect=whelps(count(RESOURCE & YOURS)), only=YOUR_TURN), LONG_RANGE),
    _stage(3, 50, power(KILLS_ALL, FLIP, effect=destroy(HERO & OPPOSING))),
)


@dataclass(frozen=True, eq=False)
class StageToCome(OneOffCondition):
    """Practice ends with the stage that it began in."""

    def holds(self, game: State, scope: Scope) -> bool:
        return stage_of(game) < len(STAGES) and not progress.is_practice(game)

    def wording(self) -> Message:
        return Message("another stage is to come")


@dataclass(frozen=True, eq=False)
class NextStage(OneOffEffect):
    def perform(self, game: State, scope: Scope) -> None:
        """R202.1."""
        stage = stage_of(game)
        progress.record(game, progress.DEFEATED, stage)
        bosses.meet(game, STAGES[stage])
        onyxia = bosses.swap(game, STAGES[stage], exhausted=game.hero(BOSS_SEAT).exhausted)
        emit(game, topics.ANNOUNCED, onyxia, NOBODY, stage + 1, NEW_STAGE)

    def outcome(self) -> Outcome:
        return Outcome.TRANSFORM

    def wording(self) -> Message:
        return Message("The next stage begins.")


# It is a rule, and no power of hers, so nothing can take it from her.
SURVIVAL: Final = has(THE_BOSS, instead_of_destruction(NextStage()), while_=StageToCome())
