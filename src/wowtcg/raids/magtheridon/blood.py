"""Magtheridon's Blood, in play and as resources (R402.2). The pile never runs out."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import zones
from wowtcg.engine.terms import ASIDE, GRAVEYARD
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Power
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import at_least, compare, declare_tags, play_only
from wowtcg.powers.one_off import OneOffAmount, OneOffEffect
from wowtcg.raids.base.printing import Box
from wowtcg.raids.base.progress import BOSS_SEAT

declare_tags("Channeler", "Cube")

BOX: Final = Box("MAG")
BLOOD: Final = BOX.mark("Magtheridon's Blood", 41, "Blood", front=[])


def bloods(game: State) -> list[Card]:
    return [card for card in game.seats[BOSS_SEAT].party if card.definition is BLOOD]


def gain_blood(game: State, source: Card) -> None:
    """R402.2b."""
    zones.put_new_into_play(game, BLOOD, BOSS_SEAT, source)


def add_resource(game: State) -> None:
    """R402.2a. Face down, it is no longer a Blood."""
    zones.stock(game, [BLOOD], BOSS_SEAT, ASIDE)
    zones.put_into_play(game, game.seats[BOSS_SEAT].aside[-1], BOSS_SEAT, NOBODY, as_resource=True, face_down=True)


@dataclass(frozen=True, eq=False)
class Bloods(OneOffAmount):
    def value(self, game: State, scope: Scope) -> int:
        return len(bloods(game))

    def wording(self) -> Message:
        return Message("the number of Bloods in play")

    def is_public(self) -> bool:
        return True


@dataclass(frozen=True, eq=False)
class GainBlood(OneOffEffect):
    def perform(self, game: State, scope: Scope) -> None:
        gain_blood(game, game.cards[scope.source])

    def outcome(self) -> Outcome:
        return Outcome.GAIN

    def wording(self) -> Message:
        return Message("Gain a Blood.")


@dataclass(frozen=True, eq=False)
class SpendBlood(OneOffEffect):
    """R402.2c. One Blood is like another, so nobody is asked which."""

    count: int

    def possible(self, game: State, scope: Scope) -> bool:
        return scope.you == BOSS_SEAT and len(bloods(game)) >= self.count

    def perform(self, game: State, scope: Scope) -> None:
        zones.move_all(game, bloods(game)[-self.count :], GRAVEYARD, game.cards[scope.source])

    def outcome(self) -> Outcome:
        return Outcome.LOSS

    def wording(self) -> Message:
        return Message("Destroy a Blood.") if self.count == 1 else Message("Destroy {count} Bloods.", count=self.count)


BLOODS: Final = Bloods()


def needs_blood(least: int) -> Power:
    return play_only(compare(BLOODS, at_least(least)))
