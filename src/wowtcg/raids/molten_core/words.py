"""The words that several of Molten Core's cards share."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine.model.card import Card
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.tree.nodes import Condition
from wowtcg.engine.tree.power import Kit, Modifier, Power
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import (
    ABILITY,
    ALLY,
    ANYTHING,
    CHARACTER,
    EQUIPMENT,
    FIRE,
    HERO,
    OPPOSING,
    ROLL,
    THIS,
    YOUR_HERO,
    YOURS,
    cant_deal,
    damage,
    declare_tags,
    has,
    is_,
    named,
    tagged,
)
from wowtcg.powers.one_off import OneOffCondition
from wowtcg.raids.base.printing import Box
from wowtcg.raids.base.progress import BOSS_SEAT, current_boss
from wowtcg.raids.base.words import MARK

declare_tags("Flamewaker", "Molten Core", "Ragnaros")

BOX: Final = Box("MC")
RAGNAROS_NUMBER: Final = 10

HEROES: Final = HERO & OPPOSING
ALLIES: Final = ALLY & OPPOSING
CHARACTERS: Final = CHARACTER & OPPOSING
HOLDING: Final = ABILITY | ALLY | EQUIPMENT
YOUR_RUNE: Final = MARK & tagged("Rune") & YOURS


@dataclass(frozen=True, eq=False)
class Fireproof(Power):
    """The rules put `ban` on whatever would deal the damage, but a player reads it as this card's own."""

    ban: Power

    def add_to(self, kit: Kit) -> None:
        self.ban.add_to(kit)


FIREPROOF: Final = Fireproof(has(ANYTHING, cant_deal(damage(FIRE), THIS)))


def runes(game: State) -> list[Card]:
    return [card for card in game.seats[BOSS_SEAT].party if "Rune" in card.definition.tags and card.kinds & MARK.kinds]


def hero_is(boss: Definition) -> Condition:
    """Between two bosses, your hero is the last that left play (R302.3)."""
    return is_(YOUR_HERO, named(boss.name))


def is_submerged(game: State) -> bool:
    """His Submerged side is the front of his card."""
    boss = current_boss(game)
    return boss.definition.number == RAGNAROS_NUMBER and not boss.face_down


@dataclass(frozen=True, eq=False)
class Submerged(OneOffCondition):
    is_so: bool = True

    def holds(self, game: State, scope: Scope) -> bool:
        return is_submerged(game) == self.is_so

    def wording(self) -> Message:
        return Message("Ragnaros is Submerged") if self.is_so else Message("Ragnaros is not Submerged")

    def is_public(self) -> bool:
        return True


@dataclass(frozen=True, eq=False)
class Rolled(OneOffCondition):
    one: int
    other: int

    def holds(self, game: State, scope: Scope) -> bool:
        return ROLL.value(game, scope) in (self.one, self.other)

    def wording(self) -> Message:
        return Message("the roll is {one} or {other}", one=self.one, other=self.other)


def is_in_force(game: State, modifier: Modifier) -> bool:
    return any(active.modifier is modifier for active in game.lasting)
