"""Powers that several cards of Wrathgate and Icecrown share."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine import terms
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.tree.nodes import Condition
from wowtcg.engine.tree.power import Power
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.flow import Effects
from wowtcg.powers.groups import Group, having
from wowtcg.powers.one_off import OneOffTrait

ALLIANCE_RACES = terms.ALLIANCE_RACES
HORDE_RACES = terms.HORDE_RACES
DRUID_CARD = (ALLY & tagged("Druid")) | ((ABILITY | EQUIPMENT) & with_class_icon(DRUID))
LICH_KING = [
    when(start_of_turn(PLAYER), put_into_play(target(ALLY & IN_GRAVEYARD & of(THAT)))),
    has(ALLY & YOURS, also_tagged("Scourge")),
]


@dataclass(frozen=True, eq=False)
class WasQuest(OneOffTrait):
    """A resource is blank by the time that anything sees it turn face down."""

    def wording(self) -> Message:
        return Message("that was a quest")

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return card.definition.kinds & terms.QUEST != 0


def discard_flip(hero_class: str, effect: Effects, only: Condition | None = None) -> Power:
    return power(FLIP, discard(choose(tagged(hero_class) & IN_YOUR_HAND)), effect=effect, only=only)


def graveyard_flip(removed: Group, effect: Effects, only: Condition | None = None) -> Power:
    return power(FLIP, remove_from_game(choose(removed & IN_YOUR_GRAVEYARD)), effect=effect, only=only)


def follower(*classes: str) -> Group:
    return ~HERO & tagged(*classes) & YOURS


def taught_by(hero_class: str) -> Power:
    return alternate_cost(exhaust(choose(follower(hero_class), for_cost=True)))


def gunship(victim: Group) -> list[Power]:
    return [
        when(is_turned(RESOURCE & YOURS & FACE_DOWN & having(WasQuest())), add_counters("cannonball")),
        power(1, ACTIVATE, remove_counters("cannonball", 2), effect=deal(4, RANGED, target(victim)), only=YOUR_TURN),
    ]


def crusader_deck(hero_class: HeroClass, talent: str) -> Power:
    return deckbuilding(
        including(either_faction=True),
        including(classes=hero_class, talent=talent),
        including(neutral=True),
        including(reputation="Argent Crusade"),
    )


def scourge_deck(hero_class: HeroClass, talent: str) -> Power:
    return deckbuilding(
        including(either_faction=True),
        including(classes=hero_class, talent=talent),
        including(neutral=True),
        including(CARD, "Scourge"),
    )


def classless_deck(abilities: HeroClass, equipment: HeroClass) -> Power:
    return deckbuilding(
        including(ABILITY, classes=abilities),
        including(EQUIPMENT, classes=equipment),
        including(ALLY, "Death Knight"),
        including(QUEST | LOCATION, neutral=True),
        including(CARD, "Scourge"),
    )
