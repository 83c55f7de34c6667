"""Prohibitions, duties and permissions. Give them to a subject with `has` or `this_turn`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.card import Card
from wowtcg.engine.modifiers import Active
from wowtcg.engine.nodes import Selector
from wowtcg.engine.power import Modifier
from wowtcg.engine.state import State
from wowtcg.powers.groups import ANYTHING, CARD, OPPOSING, Group, anywhere


@dataclass(frozen=True, eq=False)
class Ruling(Modifier):
    """`engine.topics` says what `other` is for each topic."""

    topic: int
    other: Selector | None = None

    def label(self) -> str:
        return topics.NAMES[self.topic]

    def topics(self) -> list[int]:
        return [self.topic]

    def admits(self, game: State, active: Active, other: Card) -> bool:
        return self.other is None or self.other.matches(game, active.scope, other)


CANT_ATTACK: Final = Ruling(topics.CANT_ATTACK)
CANT_BE_ATTACKED: Final = Ruling(topics.CANT_BE_ATTACKED)
CANT_PROTECT: Final = Ruling(topics.CANT_PROTECT)
CANT_EXHAUST: Final = Ruling(topics.CANT_EXHAUST)
CANT_READY: Final = Ruling(topics.CANT_READY)
CANT_READY_IN_READY_STEP: Final = Ruling(topics.CANT_READY_IN_STEP)
CANT_BE_TARGETED_BY_OPPONENTS: Final = Ruling(topics.CANT_BE_TARGETED, ANYTHING & OPPOSING)
CANT_BE_DAMAGED: Final = Ruling(topics.CANT_BE_DAMAGED)
CANT_BE_HEALED: Final = Ruling(topics.CANT_BE_HEALED)
CANT_BE_DESTROYED: Final = Ruling(topics.CANT_BE_DESTROYED)
CANT_BE_INTERRUPTED: Final = Ruling(topics.CANT_BE_INTERRUPTED)
CANT_BE_PROTECTED_AGAINST: Final = Ruling(topics.CANT_BE_PROTECTED_AGAINST)
CANT_LEAVE_PLAY: Final = Ruling(topics.CANT_LEAVE_PLAY)
CANT_LEAVE_UNHARMED: Final = Ruling(topics.CANT_LEAVE_UNHARMED)
CANT_USE_POWERS: Final = Ruling(topics.CANT_USE)
LOSES_POWERS: Final = Ruling(topics.SILENCE)
MUST_ATTACK: Final = Ruling(topics.MUST_ATTACK)
MAY_STAY_EXHAUSTED: Final = Ruling(topics.MAY_STAY_EXHAUSTED)
IS_INSTANT: Final = Ruling(topics.IS_INSTANT)
PAYS_AS_RESOURCE: Final = Ruling(topics.PAYS_AS_RESOURCE)

# For players.
CANT_DRAW: Final = Ruling(topics.CANT_DRAW)
CANT_PLACE_RESOURCES: Final = Ruling(topics.CANT_PLACE)


def cant_attack(defenders: Selector) -> Modifier:
    return Ruling(topics.CANT_ATTACK_IT, defenders)


def cant_be_attacked_by(attackers: Selector) -> Modifier:
    return Ruling(topics.CANT_BE_ATTACKED, attackers)


def cant_be_targeted_by(sources: Group) -> Modifier:
    return Ruling(topics.CANT_BE_TARGETED, anywhere(sources))


def attacks_only(defenders: Selector) -> Modifier:
    """It can attack only these, if able (CR 601.2c)."""
    return Ruling(topics.ATTACKS_ONLY, defenders)


def may_protect(friends: Selector) -> Modifier:
    return Ruling(topics.MAY_PROTECT, friends)


def may_wield(weapons: Selector) -> Modifier:
    """For an ally (CR 303.2d)."""
    return Ruling(topics.MAY_WIELD, weapons)


def may_use_armor(armor: Selector) -> Modifier:
    """For an ally (CR 717.2c)."""
    return Ruling(topics.MAY_USE_ARMOR, armor)


def cant_play(cards: Group = CARD) -> Modifier:
    """For a player."""
    return Ruling(topics.CANT_PLAY, anywhere(cards))


def may_play(cards: Selector) -> Modifier:
    """For a player: cards in a graveyard, removed from the game, or on top of a deck."""
    return Ruling(topics.MAY_PLAY, cards)


def may_play_free(cards: Selector) -> Modifier:
    """For a player: without paying their cost."""
    return Ruling(topics.MAY_PLAY_FREE, cards)
