"""Prohibitions, duties and permissions. Give them to a subject with `has` or `this_turn`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.in_force import Active
from wowtcg.engine.tree.nodes import Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Modifier
from wowtcg.powers.groups import ANYTHING, CARD, OPPOSING, YOURS, Group, anywhere

__all__ = [
    "ATTACKS_AT_RANDOM",
    "CANT_ATTACK",
    "CANT_BE_ATTACKED",
    "CANT_BE_DAMAGED",
    "CANT_BE_DESTROYED",
    "CANT_BE_EXHAUSTED_BY_OPPONENTS",
    "CANT_BE_HEALED",
    "CANT_BE_INTERRUPTED",
    "CANT_BE_PROTECTED_AGAINST",
    "CANT_BE_REMOVED",
    "CANT_BE_TARGETED_BY_OPPONENTS",
    "CANT_COMPLETE_QUESTS",
    "CANT_DIE_OF_DAMAGE",
    "CANT_DISCARD",
    "CANT_DRAW",
    "CANT_EXHAUST",
    "CANT_LEAVE_GRAVEYARD",
    "CANT_LEAVE_PLAY",
    "CANT_LEAVE_UNHARMED",
    "CANT_PLACE_FACE_DOWN",
    "CANT_PLACE_RESOURCES",
    "CANT_PROTECT",
    "CANT_READY",
    "CANT_READY_IN_READY_STEP",
    "CANT_STRIKE",
    "COUNTS_AS_EXHAUSTED",
    "DISCARDS_AT_RANDOM",
    "IS_INSTANT",
    "KEEPS_FORMS",
    "KEEPS_LOCATIONS",
    "LOSES_FLIP_POWERS",
    "LOSES_INSTANT",
    "LOSES_POWERS",
    "MAY_ACTIVATE_AT_ONCE",
    "MAY_FIX_DIE",
    "MAY_STAY_EXHAUSTED",
    "MUST_ATTACK",
    "MUST_BE_TARGETED",
    "PAYS_AS_RESOURCE",
    "SEES_ELUSIVE",
    "SEES_OPPOSING_TOP_CARDS",
    "SEES_STEALTH",
    "SEES_TOP_CARD",
    "SHOWS_HAND",
    "SHOWS_TOP_CARD",
    "SKIPS_DRAW_STEP",
    "STARTS_LATE",
    "TARGETS_AT_RANDOM",
    "attacks_only",
    "cant_attack",
    "cant_be_healed_by",
    "cant_be_used_by",
    "cant_place_face_up",
    "cant_play",
    "cant_strike_with",
    "may_assail",
    "may_complete",
    "may_place",
    "may_play",
    "may_play_free",
    "may_protect",
    "may_protect_against",
    "may_use_armor",
    "may_use_powers_of",
    "may_wield",
    "pays_for",
]


@dataclass(frozen=True, eq=False)
class Ruling(Modifier):
    """Built as a `Restriction` or a `Benefit`. `engine/topics.py` says what `other` is for each topic."""

    topic: int
    other: Selector | None = None

    def label(self) -> str:
        return topics.NAMES[self.topic]

    def topics(self) -> list[int]:
        return [self.topic]

    def admits(self, game: State, active: Active, other: Card) -> bool:
        return self.other is None or self.other.matches(game, active.scope, other)


@dataclass(frozen=True, eq=False)
class Restriction(Ruling):
    """A ruling that harms its subject."""

    def outcome(self) -> Outcome:
        return Outcome.HINDER


@dataclass(frozen=True, eq=False)
class Benefit(Ruling):
    """A ruling that helps its subject."""

    def outcome(self) -> Outcome:
        return Outcome.AID


CANT_ATTACK: Final = Restriction(topics.CANT_ATTACK)
"""It can't attack."""
CANT_BE_ATTACKED: Final = Benefit(topics.CANT_BE_ATTACKED)
"""It can't be attacked."""
CANT_PROTECT: Final = Restriction(topics.CANT_PROTECT)
"""It can't protect."""
CANT_EXHAUST: Final = Restriction(topics.CANT_EXHAUST)
"""It can't exhaust, and so can't attack or protect either."""
CANT_READY: Final = Restriction(topics.CANT_READY)
"""It can't ready at all."""
CANT_READY_IN_READY_STEP: Final = Restriction(topics.CANT_READY_IN_STEP)
"""It does not ready in its controller's ready step."""
CANT_BE_TARGETED_BY_OPPONENTS: Final = Benefit(topics.CANT_BE_TARGETED, ANYTHING & OPPOSING)
"""Opposing cards and effects can't target it."""
CANT_BE_DAMAGED: Final = Benefit(topics.CANT_BE_DAMAGED)
"""It can't be dealt damage."""
CANT_BE_HEALED: Final = Restriction(topics.CANT_BE_HEALED)
"""It can't be healed."""
CANT_BE_DESTROYED: Final = Benefit(topics.CANT_BE_DESTROYED)
"""It can't be destroyed."""
CANT_BE_INTERRUPTED: Final = Benefit(topics.CANT_BE_INTERRUPTED)
"""It can't be interrupted while it is on the chain. Its effects can."""
CANT_BE_PROTECTED_AGAINST: Final = Benefit(topics.CANT_BE_PROTECTED_AGAINST)
"""Nothing can protect against it."""
CANT_LEAVE_PLAY: Final = Benefit(topics.CANT_LEAVE_PLAY)
"""It can't leave play."""
CANT_LEAVE_UNHARMED: Final = Benefit(topics.CANT_LEAVE_UNHARMED)
"""It can leave play only through fatal damage or 0 health."""
LOSES_POWERS: Final = Restriction(topics.SILENCE)
"""It loses all powers and can't gain any (CR 700.3)."""
MUST_ATTACK: Final = Restriction(topics.MUST_ATTACK)
"""It must attack if able (CR 600.2)."""
ATTACKS_AT_RANDOM: Final = Restriction(topics.ATTACKS_AT_RANDOM)
"""Chance picks its defender, among the legal ones."""
MAY_STAY_EXHAUSTED: Final = Benefit(topics.MAY_STAY_EXHAUSTED)
"""Its controller may leave it exhausted in the ready step."""
IS_INSTANT: Final = Benefit(topics.IS_INSTANT)
"""It can be played whenever its controller has priority."""
PAYS_AS_RESOURCE: Final = Benefit(topics.PAYS_AS_RESOURCE)
"""It can exhaust to pay a cost, as a resource can."""

CANT_DIE_OF_DAMAGE: Final = Benefit(topics.CANT_DIE_OF_DAMAGE)
"""Fatal damage does not destroy it."""
CANT_BE_REMOVED: Final = Benefit(topics.CANT_BE_REMOVED)
"""It can't be removed from the game."""
CANT_LEAVE_GRAVEYARD: Final = Restriction(topics.CANT_LEAVE_GRAVEYARD)
"""It can't leave the graveyard that it is in."""
CANT_BE_EXHAUSTED_BY_OPPONENTS: Final = Benefit(topics.CANT_BE_EXHAUSTED_BY, ANYTHING & OPPOSING)
"""Opposing cards and effects can't exhaust it."""
MUST_BE_TARGETED: Final = Restriction(topics.MUST_BE_TARGETED)
"""Opposing links must target it if able (CR 706.4)."""
SEES_ELUSIVE: Final = Benefit(topics.SEES_ELUSIVE)
"""It can attack Elusive characters."""
SEES_STEALTH: Final = Benefit(topics.SEES_STEALTH)
"""It can protect against attackers with Stealth."""
MAY_ACTIVATE_AT_ONCE: Final = Benefit(topics.MAY_ACTIVATE_AT_ONCE)
"""It can use activated powers on the turn that it joins a party."""
LOSES_INSTANT: Final = Restriction(topics.LOSES_INSTANT)
"""It is not instant."""
LOSES_FLIP_POWERS: Final = Restriction(topics.LOSES_FLIP_POWERS)
"""It can't be flipped to pay for its own powers."""
COUNTS_AS_EXHAUSTED: Final = Restriction(topics.COUNTS_AS_EXHAUSTED)
"""It fits `EXHAUSTED`, even while it is ready."""

CANT_DRAW: Final = Restriction(topics.CANT_DRAW)
"""For a player: they can't draw cards."""
CANT_PLACE_RESOURCES: Final = Restriction(topics.CANT_PLACE)
"""For a player: they can't place resources."""
CANT_PLACE_FACE_DOWN: Final = Restriction(topics.CANT_PLACE_DOWN)
"""For a player: they can't place resources face down."""
CANT_COMPLETE_QUESTS: Final = Restriction(topics.CANT_COMPLETE)
"""For a player: they can't complete quests."""
CANT_STRIKE: Final = Restriction(topics.CANT_STRIKE)
"""For a player: they can't strike with weapons."""
CANT_DISCARD: Final = Benefit(topics.CANT_DISCARD)
"""For a player: they can't discard."""
SKIPS_DRAW_STEP: Final = Restriction(topics.SKIPS_DRAW_STEP)
"""For a player: they skip their draw step."""
TARGETS_AT_RANDOM: Final = Restriction(topics.TARGETS_AT_RANDOM)
"""For a player: chance picks their targets (CR 706.5)."""
DISCARDS_AT_RANDOM: Final = Restriction(topics.DISCARDS_AT_RANDOM, ANYTHING & YOURS)
"""For a player: when your cards make them discard, chance picks the cards."""
MAY_FIX_DIE: Final = Benefit(topics.MAY_FIX_DIE)
"""For a player: they may change anyone's roll of 1."""
KEEPS_FORMS: Final = Benefit(topics.KEEPS_FORMS)
"""For a player: the abilities that they play do not destroy their Forms."""
KEEPS_LOCATIONS: Final = Benefit(topics.KEEPS_LOCATIONS)
"""For a player: they can control any number of locations."""
STARTS_LATE: Final = Restriction(topics.STARTS_LATE)
"""For a player: what would trigger at the start of their turn triggers at its end."""
SHOWS_HAND: Final = Restriction(topics.SHOWS_HAND)
"""For a player: everyone sees their hand."""
SHOWS_TOP_CARD: Final = Restriction(topics.SHOWS_TOP)
"""For a player: everyone sees the top card of their deck."""
SEES_OPPOSING_TOP_CARDS: Final = Benefit(topics.SEES_OPPOSING_TOPS)
"""For a player: they may look at the top card of each opponent's deck."""
SEES_TOP_CARD: Final = Benefit(topics.SEES_TOP)
"""For a player: they may look at the top card of their deck."""


def cant_attack(defenders: Selector) -> Modifier:
    """It can't attack these."""
    return Restriction(topics.CANT_ATTACK_IT, defenders)


def attacks_only(defenders: Selector) -> Modifier:
    """It can attack only these, if able (CR 601.2c)."""
    return Restriction(topics.ATTACKS_ONLY, defenders)


def may_protect(friends: Selector) -> Modifier:
    """It can protect these characters, as though it had Protector."""
    return Benefit(topics.MAY_PROTECT, friends)


def may_protect_against(attackers: Selector) -> Modifier:
    """It can protect against these attackers, as though it had Protector."""
    return Benefit(topics.MAY_PROTECT_AGAINST, attackers)


def may_assail(friends: Selector) -> Modifier:
    """It can attack these as though they were opposing allies."""
    return Benefit(topics.MAY_ASSAIL, friends)


def cant_be_used_by(players: Selector) -> Modifier:
    """These players can't use its payment powers."""
    return Restriction(topics.CANT_USE, players)


def may_wield(weapons: Selector) -> Modifier:
    """For an ally: it can strike with these weapons (CR 303.2d)."""
    return Benefit(topics.MAY_WIELD, weapons)


def may_use_armor(armor: Selector) -> Modifier:
    """For an ally: it can exhaust this armor to prevent damage, as a hero can (CR 717.2c)."""
    return Benefit(topics.MAY_USE_ARMOR, armor)


def cant_play(cards: Group = CARD) -> Modifier:
    """For a player: they can't play these cards."""
    return Restriction(topics.CANT_PLAY, anywhere(cards))


def cant_strike_with(weapons: Selector) -> Modifier:
    """For a player: they can't strike with these weapons."""
    return Restriction(topics.CANT_STRIKE, weapons)


def may_play(cards: Selector) -> Modifier:
    """For a player: they may play these cards from a graveyard, the removed zone or the top of a deck."""
    return Benefit(topics.MAY_PLAY, cards)


def may_play_free(cards: Selector) -> Modifier:
    """For a player: they may play these cards without paying their cost. Outside a hand, that is the only way."""
    return Benefit(topics.MAY_PLAY_FREE, cards)


def cant_place_face_up(cards: Group) -> Modifier:
    """For a player: they can't place these cards face up."""
    return Restriction(topics.CANT_PLACE_UP, anywhere(cards))


def may_place(cards: Selector, face_down_only: bool = False) -> Modifier:
    """For a player: they may place these cards from a graveyard, the removed zone or the top of a deck."""
    return Benefit(topics.MAY_PLACE_DOWN if face_down_only else topics.MAY_PLACE, cards)


def may_complete(quests: Selector) -> Modifier:
    """For a player: they may complete these quests, though another's. One not in play is removed from the game."""
    return Benefit(topics.MAY_COMPLETE, quests)


def may_use_powers_of(cards: Selector) -> Modifier:
    """For a player: they may use the payment powers of these cards, though another controls them."""
    return Benefit(topics.MAY_USE, cards)


def cant_be_healed_by(healers: Selector) -> Modifier:
    """These can't heal it."""
    return Restriction(topics.CANT_BE_HEALED, healers)


def pays_for(cards: Group) -> Modifier:
    """It can exhaust to pay the cost of these cards, as a resource can. It does so before any resource."""
    return Benefit(topics.PAYS_FOR, anywhere(cards))
