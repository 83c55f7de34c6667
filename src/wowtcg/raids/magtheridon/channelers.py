"""The five Channelers who hold Magtheridon, and the Abyssals that two of them summon."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine.model.card import Card
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.picking import Noted
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Power
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import (
    ACTIVATE,
    ALL,
    ALLY,
    CHARACTER,
    DECK,
    FIRE,
    FRIENDLY,
    GRAVEYARD,
    HAND,
    PLAY,
    REMOVED_ZONE,
    SHADOW,
    THAT,
    THE_OTHER,
    THIS,
    YOUR_TURN,
    as_,
    changes_control,
    create,
    deal,
    diverted,
    has,
    heal,
    leaves_play,
    of,
    per,
    power,
    tagged,
    target,
)
from wowtcg.powers.one_off import OneOffEffect, OneOffSelector
from wowtcg.raids.base import progress
from wowtcg.raids.base.words import ONLY_HEROES, RAIDER, while_attacking
from wowtcg.raids.magtheridon.blood import BOX

ABYSSAL: Final = BOX.ally("Abyssal", 33, "Abyssal", token=True, atk=6, health=6, deals=FIRE)
CHANNELER: Final = ALLY & tagged("Channeler")
WARLOCK_ALLY: Final = ALLY & tagged("Warlock")


def _departures(seat: int) -> str:
    """The name under which the game remembers the Warlocks that have left this seat's party."""
    return f"magtheridon.departures.{seat}"


@dataclass(frozen=True, eq=False)
class WarlocksGone(OneOffSelector):
    def select(self, game: State, scope: Scope) -> list[Card]:
        return [game.cards[card] for card in game.recall(_departures(scope.you))]

    def wording(self) -> Message:
        return Message("the Warlocks that have left your party")


@dataclass(frozen=True, eq=False)
class NoteDeparture(OneOffEffect):
    """`whose` is the player whose party the Warlock was in, or the Warlock as last known there."""

    whose: Noted

    def perform(self, game: State, scope: Scope) -> None:
        for card in self.whose.select(game, scope):
            progress.record(game, _departures(card.controller), scope.number(THAT.name))

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL

    def wording(self) -> Message:
        return Message("A Warlock has left a party.")


def _channeler(name: str, number: int, own: Power) -> Definition:
    powers = [ONLY_HEROES, while_attacking(THIS, 1), while_attacking(THIS, per(1, WarlocksGone())), own]
    return BOX.ally(name, number, "Warlock", "Channeler", health=4, deals=SHADOW, powers=powers)


def _summoner(number: int) -> Definition:
    return _channeler("Summoner Channeler", number, power(3, ACTIVATE, effect=create(ABYSSAL), only=YOUR_TURN))


def _shadow(number: int) -> Definition:
    volley = deal(1, SHADOW, CHARACTER & of(target(RAIDER)))
    return _channeler("Shadow Channeler", number, power(3, ACTIVATE, effect=volley, only=YOUR_TURN))


MENDER: Final = _channeler(
    "Dark Mending Channeler", 36, power(ACTIVATE, effect=heal(ALL, target(ALLY & FRIENDLY)), only=YOUR_TURN)
)
SUMMONERS: Final = (_summoner(34), _summoner(35))
CHANNELERS: Final = (*SUMMONERS, MENDER, _shadow(37), _shadow(38))

RULES: Final[dict[str, Power]] = {
    "channelers_vanish": has(CHANNELER, diverted(REMOVED_ZONE, PLAY, GRAVEYARD | HAND | DECK)),  # R402.1a
    "warlock_left_play": as_(leaves_play(WARLOCK_ALLY), NoteDeparture(THAT)),
    "warlock_changed_sides": as_(changes_control(WARLOCK_ALLY), NoteDeparture(THE_OTHER)),
}
