"""Prohibitions, duties and permissions. Give them to a subject with `has` or `this_turn`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.in_force import Active
from wowtcg.engine.tree.nodes import Selector
from wowtcg.engine.tree.power import Modifier
from wowtcg.powers.groups import ANYTHING, CARD, OPPOSING, YOURS, Group, anywhere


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
LOSES_POWERS: Final = Ruling(topics.SILENCE)
MUST_ATTACK: Final = Ruling(topics.MUST_ATTACK)
MAY_STAY_EXHAUSTED: Final = Ruling(topics.MAY_STAY_EXHAUSTED)
IS_INSTANT: Final = Ruling(topics.IS_INSTANT)
PAYS_AS_RESOURCE: Final = Ruling(topics.PAYS_AS_RESOURCE)

CANT_DIE_OF_DAMAGE: Final = Ruling(topics.CANT_DIE_OF_DAMAGE)  # can't be destroyed by fatal damage
CANT_BE_REMOVED: Final = Ruling(topics.CANT_BE_REMOVED)
CANT_LEAVE_GRAVEYARD: Final = Ruling(topics.CANT_LEAVE_GRAVEYARD)
CANT_BE_EXHAUSTED_BY_OPPONENTS: Final = Ruling(topics.CANT_BE_EXHAUSTED_BY, ANYTHING & OPPOSING)
MUST_BE_TARGETED: Final = Ruling(topics.MUST_BE_TARGETED)
SEES_ELUSIVE: Final = Ruling(topics.SEES_ELUSIVE)
SEES_STEALTH: Final = Ruling(topics.SEES_STEALTH)
MAY_ACTIVATE_AT_ONCE: Final = Ruling(topics.MAY_ACTIVATE_AT_ONCE)
LOSES_INSTANT: Final = Ruling(topics.LOSES_INSTANT)
LOSES_FLIP_POWERS: Final = Ruling(topics.LOSES_FLIP_POWERS)
COUNTS_AS_EXHAUSTED: Final = Ruling(topics.COUNTS_AS_EXHAUSTED)

# For players.
CANT_DRAW: Final = Ruling(topics.CANT_DRAW)
CANT_PLACE_RESOURCES: Final = Ruling(topics.CANT_PLACE)
CANT_PLACE_FACE_DOWN: Final = Ruling(topics.CANT_PLACE_DOWN)
CANT_COMPLETE_QUESTS: Final = Ruling(topics.CANT_COMPLETE)
CANT_STRIKE: Final = Ruling(topics.CANT_STRIKE)
CANT_DISCARD: Final = Ruling(topics.CANT_DISCARD)
SKIPS_DRAW_STEP: Final = Ruling(topics.SKIPS_DRAW_STEP)
TARGETS_AT_RANDOM: Final = Ruling(topics.TARGETS_AT_RANDOM)
DISCARDS_AT_RANDOM: Final = Ruling(topics.DISCARDS_AT_RANDOM, ANYTHING & YOURS)  # when your cards make them discard
MAY_FIX_DIE: Final = Ruling(topics.MAY_FIX_DIE)
KEEPS_FORMS: Final = Ruling(topics.KEEPS_FORMS)
STARTS_LATE: Final = Ruling(topics.STARTS_LATE)
SHOWS_HAND: Final = Ruling(topics.SHOWS_HAND)
SHOWS_TOP_CARD: Final = Ruling(topics.SHOWS_TOP)
SEES_TOP_CARD: Final = Ruling(topics.SEES_TOP)


def cant_attack(defenders: Selector) -> Modifier:
    return Ruling(topics.CANT_ATTACK_IT, defenders)


def attacks_only(defenders: Selector) -> Modifier:
    """It can attack only these, if able (CR 601.2c)."""
    return Ruling(topics.ATTACKS_ONLY, defenders)


def may_protect(friends: Selector) -> Modifier:
    return Ruling(topics.MAY_PROTECT, friends)


def may_protect_against(attackers: Selector) -> Modifier:
    return Ruling(topics.MAY_PROTECT_AGAINST, attackers)


def may_assail(friends: Selector) -> Modifier:
    """It can attack these as though they were opposing allies."""
    return Ruling(topics.MAY_ASSAIL, friends)


def cant_be_used_by(players: Selector) -> Modifier:
    """Its payment powers."""
    return Ruling(topics.CANT_USE, players)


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


def cant_place_face_up(cards: Group) -> Modifier:
    """For a player, like all that follow."""
    return Ruling(topics.CANT_PLACE_UP, anywhere(cards))


def may_place(cards: Selector, face_down_only: bool = False) -> Modifier:
    """Cards in a graveyard, removed from the game, or on top of a deck."""
    return Ruling(topics.MAY_PLACE_DOWN if face_down_only else topics.MAY_PLACE, cards)


def may_complete(quests: Selector) -> Modifier:
    """Another player's, or from another zone. One not in play is removed from the game as an additional cost."""
    return Ruling(topics.MAY_COMPLETE, quests)


def may_use_powers_of(cards: Selector) -> Modifier:
    return Ruling(topics.MAY_USE, cards)
