"""The words that only the cards of Onyxia's Lair use."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine.model import decision
from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.picking import Noted, affected
from wowtcg.engine.tree.nodes import Amount, Effect
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Frame, Scope
from wowtcg.message import Message
from wowtcg.powers import CHARACTER, HERO, OPPOSING, ROLL
from wowtcg.powers.one_off import OneOffAmount, OneOffCondition, OneOffEffect
from wowtcg.raids.base import decks, event_step, progress
from wowtcg.raids.base.progress import BOSS_SEAT

NEW_STAGE: Final = "onyxia.stage"  # The word of an announcement. card: Onyxia; amount: the stage
DIE_DECISION: Final = "onyxia.die"  # subject: the hero that the die is for

VICTIM: Final = Noted("victim")  # the character that `ROLL` is for


def stage_of(game: State) -> int:
    """R203.1a. Each of her cards has its stage for a number."""
    return game.hero(BOSS_SEAT).definition.number


@dataclass(frozen=True, eq=False)
class Stage(OneOffAmount):
    doubled: bool = False

    def value(self, game: State, scope: Scope) -> int:
        return stage_of(game) * (2 if self.doubled else 1)

    def wording(self) -> Message:
        return Message("twice the current stage") if self.doubled else Message("the current stage")

    def is_public(self) -> bool:
        return True


@dataclass(frozen=True, eq=False)
class InStage(OneOffCondition):
    stage: int

    def holds(self, game: State, scope: Scope) -> bool:
        return stage_of(game) == self.stage

    def wording(self) -> Message:
        return Message("it is stage {stage}", stage=self.stage)

    def is_public(self) -> bool:
        return True


def reveal_event(game: State) -> None:
    event = decks.top_of(game, progress.raid_in(game).spec.side_decks[0])
    if event is not NOBODY:
        event_step.reveal(game, event)


@dataclass(frozen=True, eq=False)
class AnotherEvent(OneOffEffect):
    def perform(self, game: State, scope: Scope) -> None:
        reveal_event(game)

    def outcome(self) -> Outcome:
        return Outcome.GAIN

    def wording(self) -> Message:
        return Message("Another event follows this one. Both become resources.")


@dataclass(frozen=True, eq=False)
class EventsAsResources(OneOffEffect):
    count: Amount
    text: Message

    def perform(self, game: State, scope: Scope) -> None:
        for _ in range(self.count.value(game, scope)):
            decks.add_resource(game, progress.raid_in(game).spec.side_decks[0])

    def outcome(self) -> Outcome:
        return Outcome.GAIN

    def wording(self) -> Message:
        return self.text


@dataclass(frozen=True, eq=False)
class DieForEach(OneOffEffect):
    """`blow` is done to each opposing character in turn. `picked` holds those whose turn has yet to come."""

    blow: Effect

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        if frame.stage == 0:
            frame.stage = 1
            frame.picked = [card.id for card in affected(game, scope, CHARACTER & OPPOSING)]
        if not frame.picked:
            game.finish(frame)
            return
        scope.note(VICTIM.name, frame.picked[:1])
        frame.picked = frame.picked[1:]
        self.blow.perform(game, scope)

    def outcome(self) -> Outcome:
        return Outcome.DAMAGE

    def wording(self) -> Message:
        return Message(
            "Each opposing hero and ally gets a die roll of its own, and takes that much fire damage from the Boss."
        )


ROLLING: Final = 0
SHARING: Final = 1
STRIKING: Final = 2
DICE: Final = "dice"  # A note of the dice that no hero has yet.


@dataclass(frozen=True, eq=False)
class ShareOutDice(OneOffEffect):
    """`count` is the dice thrown, and later the blows struck. `picked` holds each hero's die, in the heroes' order."""

    die: Effect
    blow: Effect

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        heroes = affected(game, scope, HERO & OPPOSING)
        if frame.stage == ROLLING:
            self._roll(game, frame, len(heroes))
        elif frame.stage == SHARING and scope.noted(DICE):
            options = [Option(decision.NUMBER, 0, roll) for roll in sorted(set(scope.noted(DICE)))]
            hero = heroes[len(frame.picked)]
            game.ask(frame, Decision(scope.you, DIE_DECISION, options, scope.source, self, hero.id))
        elif frame.count < min(len(heroes), len(frame.picked)):
            frame.stage = STRIKING
            scope.note(VICTIM.name, [heroes[frame.count].id])
            scope.note(ROLL.name, [frame.picked[frame.count]])
            frame.count += 1
            self.blow.perform(game, scope)
        else:
            game.finish(frame)

    def _roll(self, game: State, frame: Frame, dice: int) -> None:
        scope = frame.scope
        if frame.count:
            scope.note(DICE, [*scope.noted(DICE), ROLL.value(game, scope)])
        if frame.count < dice:
            frame.count += 1
            self.die.perform(game, scope)
        else:
            frame.stage, frame.count = SHARING, 0

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        dice = frame.scope.noted(DICE).copy()
        dice.remove(option.number)
        frame.scope.note(DICE, dice)
        frame.picked = [*frame.picked, option.number]

    def outcome(self) -> Outcome:
        return Outcome.DAMAGE

    def wording(self) -> Message:
        return Message(
            "Roll a die for each opposing hero, and then share the dice out among those heroes. "
            "The Boss deals each of them melee damage equal to its die."
        )


STAGE: Final = Stage()
