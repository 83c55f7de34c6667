"""Magtheridon's two cards, and his unleashing (R402.1)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules import zones
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Power
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import (
    CANT_ATTACK,
    CANT_BE_DAMAGED,
    FLIP,
    RESOURCE,
    THIS,
    UNTARGETABLE,
    YOURS,
    any_of,
    as_,
    at_least,
    compare,
    enters_play,
    exactly,
    is_turned,
    not_,
    per,
    provided,
    say,
    tagged,
    there_is,
    turn_begins,
    when,
)
from wowtcg.powers.one_off import OneOffCondition, OneOffEffect
from wowtcg.raids.base import bosses, progress
from wowtcg.raids.base.privileges import never_interrupted
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.words import BOSS_PLAYER, MARK, AsSoonAs, while_attacking
from wowtcg.raids.magtheridon import assumed, blood
from wowtcg.raids.magtheridon.blood import BLOODS, BOX
from wowtcg.raids.magtheridon.channelers import CHANNELER
from wowtcg.raids.magtheridon.lair import CUBE, CUBE_COUNT, LAIR

BREAKS_FREE: Final = "magtheridon.unleashed"  # The word of an announcement. card: Magtheridon
RESOURCES_TO_BREAK_FREE: Final = 5
BLOODS_TO_FLIP: Final = 10


def is_unleashed(game: State) -> bool:
    return game.hero(BOSS_SEAT).definition is UNLEASHED


def furnish_the_lair(game: State) -> None:
    """Bring all that comes with Unleashed Magtheridon."""
    boss = game.hero(BOSS_SEAT)
    blood.gain_blood(game, boss)
    cards = [zones.new_arrival(game, card, BOSS_SEAT, 0) for card in (*[CUBE] * CUBE_COUNT, LAIR)]
    zones.announce_arrivals(game, cards, boss)


@dataclass(frozen=True, eq=False)
class IsUnleashed(OneOffCondition):
    def holds(self, game: State, scope: Scope) -> bool:
        return is_unleashed(game)

    def wording(self) -> Message:
        return Message("Magtheridon is Unleashed")

    def is_public(self) -> bool:
        return True


@dataclass(frozen=True, eq=False)
class Unleash(OneOffEffect):
    def perform(self, game: State, scope: Scope) -> None:
        if is_unleashed(game):
            return  # A copy of the effect has nothing left to do.
        say().perform(game, scope)
        furnish_the_lair(game)
        progress.record(game, progress.DEFEATED, CHAINED.number)
        bosses.meet(game, UNLEASHED)
        emit(game, topics.ANNOUNCED, bosses.swap(game, UNLEASHED), word=BREAKS_FREE)

    def outcome(self) -> Outcome:
        return Outcome.TRANSFORM

    def wording(self) -> Message:
        return Message(
            "Gain a Blood. The five Cubes enter play, and so does the Lair, on its Cooldown side. "
            "Unleashed Magtheridon then takes this card's place."
        )


@dataclass(frozen=True, eq=False)
class BloodRises(OneOffEffect):
    def perform(self, game: State, scope: Scope) -> None:
        blood.add_resource(game)
        if is_unleashed(game):
            blood.gain_blood(game, game.hero(BOSS_SEAT))

    def outcome(self) -> Outcome:
        return Outcome.GAIN

    def wording(self) -> Message:
        return Message("The Boss player gains a resource, and a Blood if Magtheridon is Unleashed.")


def _magtheridon(number: int, front: list[Power], back: list[Power]) -> Definition:
    return BOX.boss("Magtheridon", number, "Pit Lord", front=front, back=back, health=100, deals=assumed.DAMAGE_TYPE)


CHAINS_FAIL: Final = any_of(
    not_(there_is(CHANNELER & YOURS)), there_is(RESOURCE & YOURS, at_least(RESOURCES_TO_BREAK_FREE))
)
A_BLOOD: Final = MARK & tagged("Blood")
TENTH_BLOOD: Final = provided(enters_play(A_BLOOD), compare(BLOODS, exactly(BLOODS_TO_FLIP)))

UNLEASHING: Final = when(is_turned(), Unleash())
CHAINED: Final = _magtheridon(
    1,
    [UNTARGETABLE, CANT_ATTACK, CANT_BE_DAMAGED, AsSoonAs(CHAINS_FAIL, FLIP)],
    [UNLEASHING],
)
UNLEASHED: Final = _magtheridon(
    2, [while_attacking(THIS, per(1, A_BLOOD)), when(TENTH_BLOOD, FLIP)], [while_attacking(THIS, per(2, A_BLOOD))]
)

IS_UNLEASHED: Final = IsUnleashed()
RULES: Final[dict[str, Power]] = {
    "blood_rises": as_(turn_begins(BOSS_PLAYER), BloodRises()),  # R401.1a
    "he_breaks_free": never_interrupted(UNLEASHING.action),  # R402.1a
}
