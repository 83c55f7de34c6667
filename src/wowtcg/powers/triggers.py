"""Triggered powers, and the events that they watch for. `engine.topics` says what `THAT` and `THE_OTHER` are."""

from __future__ import annotations

from dataclasses import replace

from wowtcg.engine import terms, topics
from wowtcg.engine.modifiers.events import Occurrence
from wowtcg.engine.rules.steps import action, steps
from wowtcg.engine.tree.nodes import Condition, Effect, Selector
from wowtcg.engine.tree.power import Triggered
from wowtcg.powers.amounts import exactly
from wowtcg.powers.conditions import LaterTurn, happened
from wowtcg.powers.groups import CARD, IN_GRAVEYARD, IN_REMOVED_ZONE, PLAYER, QUEST, Group, among, anywhere
from wowtcg.powers.references import THIS, YOU
from wowtcg.powers.replacements import ANY_DAMAGE, Damage

Events = Occurrence | list[Occurrence]


def _several(events: Events) -> tuple[Occurrence, ...]:
    return tuple(events) if isinstance(events, list) else (events,)


def when(events: Events, *effects: Effect, if_: Condition | None = None, from_zone: int = terms.PLAY) -> Triggered:
    """`if_` is checked as it triggers and again as it resolves (CR 703.2)."""
    return Triggered(_several(events), action(steps(*effects), condition=if_), False, from_zone)


def as_(events: Events, *effects: Effect, if_: Condition | None = None) -> Triggered:
    """Happens at once, without the chain and without targets (CR 704.1b)."""
    return Triggered(_several(events), action(steps(*effects), condition=if_), True)


def provided(event: Occurrence, condition: Condition) -> Occurrence:
    """The event, but only while the condition holds. It is not checked again."""
    return replace(event, provided=condition)


def first_each_turn(event: Occurrence) -> Occurrence:
    return provided(event, happened(event, exactly(1)))


def _wherever(cards: Selector | None) -> Selector | None:
    return anywhere(cards) if isinstance(cards, Group) else cards


def start_of_turn(whose: Selector = YOU) -> Occurrence:
    """`THAT` is the turn player. `PLAYER` means each turn."""
    return Occurrence(topics.TURN_STARTED, whose)


def turn_begins(whose: Selector = YOU) -> Occurrence:
    """For `as_`: before anything readies."""
    return Occurrence(topics.TURN_BEGAN, whose)


def end_of_turn(whose: Selector = YOU) -> Occurrence:
    return Occurrence(topics.TURN_ENDING, whose)


def end_of_next_turn(whose: Selector = PLAYER) -> Occurrence:
    """For `next_time`: not of this turn."""
    return provided(end_of_turn(whose), LaterTurn())


def end_of_combat() -> Occurrence:
    return Occurrence(topics.COMBAT_ENDED, PLAYER)


def enters_play(cards: Selector = THIS) -> Occurrence:
    return Occurrence(topics.ENTERED, cards)


def joins_party(cards: Selector) -> list[Occurrence]:
    """By entering play, or by changing controllers."""
    return [enters_play(cards), changes_control(cards)]


def leaves_play(cards: Selector = THIS) -> Occurrence:
    return Occurrence(topics.LEFT, cards)


def is_destroyed(cards: Selector = THIS) -> Occurrence:
    """`THAT` is the card as last known in play, and `moved(THAT)` the card in the graveyard."""
    return Occurrence(topics.DESTROYED, cards)


def enters_graveyard(cards: Selector = THIS) -> Occurrence:
    """From anywhere."""
    return Occurrence(topics.MOVED, IN_GRAVEYARD & (cards if isinstance(cards, Group) else among(cards)))


def is_removed_from_game(cards: Selector = THIS) -> Occurrence:
    return Occurrence(topics.MOVED, IN_REMOVED_ZONE & (cards if isinstance(cards, Group) else among(cards)))


def moves(cards: Group, from_: int, by: Selector | None = None) -> Occurrence:
    """`cards` names the new zone, and `from_` the old. `by` is the source of the effect that moves them."""
    return Occurrence(topics.MOVED, cards, _wherever(by), zones=from_)


def card_leaves_hand(whose: Selector = YOU) -> Occurrence:
    return Occurrence(topics.LEFT_HAND, whose)


def skips_drawing(by: Selector = THIS, who: Selector = YOU) -> Occurrence:
    return Occurrence(topics.SKIPPED_DRAW, who, by)


def counters_change(name: str, on: Selector = THIS) -> Occurrence:
    return Occurrence(topics.COUNTERS_CHANGED, on, word=name)


def proposes_attack(attacker: Selector) -> Occurrence:
    """`THE_OTHER` is the proposed defender."""
    return Occurrence(topics.PROPOSED, attacker)


def plays(cards: Selector = CARD, who: Selector = YOU) -> Occurrence:
    return Occurrence(topics.PLAYED, _wherever(cards), who)


def places(cards: Selector = CARD, who: Selector = YOU) -> Occurrence:
    """A resource. One placed face down has no type."""
    return Occurrence(topics.PLACED, _wherever(cards), who)


def completes(quests: Selector = QUEST, who: Selector = YOU) -> Occurrence:
    return Occurrence(topics.COMPLETED, None if quests is QUEST else quests, who)


def draws(who: Selector = YOU) -> Occurrence:
    return Occurrence(topics.DREW, None, who)


def discards(cards: Selector = CARD, who: Selector = YOU) -> Occurrence:
    return Occurrence(topics.DISCARDED, _wherever(cards), who)


def attacks(attacker: Selector = THIS, defender: Selector | None = None) -> Occurrence:
    return Occurrence(topics.ATTACKED, attacker, defender)


def defends(defender: Selector = THIS, against: Selector | None = None) -> Occurrence:
    return Occurrence(topics.DEFENDED, defender, against)


def protects(protector: Selector = THIS, friend: Selector | None = None) -> Occurrence:
    return Occurrence(topics.PROTECTED, protector, friend)


def enters_combat(cards: Selector = THIS, with_: Selector | None = None) -> Occurrence:
    return Occurrence(topics.ENTERED_COMBAT, cards, with_)


def strikes_with(weapons: Selector = THIS) -> Occurrence:
    return Occurrence(topics.STRUCK, weapons)


def sabotages(saboteur: Selector = THIS) -> Occurrence:
    """`THE_OTHER` is the victim, or the player whose zone it is."""
    return Occurrence(topics.SABOTAGED, saboteur)


def deals_damage(source: Selector = THIS, to: Selector | None = None, kind: Damage = ANY_DAMAGE) -> Occurrence:
    """`THAT` takes the damage, `THE_OTHER` deals it, and it is `THAT_MUCH`."""
    return Occurrence(topics.DAMAGED, to, source, kind)


def is_dealt_damage(cards: Selector = THIS, kind: Damage = ANY_DAMAGE) -> Occurrence:
    return Occurrence(topics.DAMAGED, cards, None, kind)


def heals(healer: Selector = THIS, from_: Selector | None = None, kind: Damage = ANY_DAMAGE) -> Occurrence:
    return Occurrence(topics.HEALED, from_, healer, kind)


def is_healed(cards: Selector = THIS) -> Occurrence:
    return Occurrence(topics.HEALED, cards)


def prevents_damage(source: Selector = THIS, to: Selector | None = None) -> Occurrence:
    """The source is an armor, or the card whose modifier prevents it."""
    return Occurrence(topics.PREVENTED, to, _wherever(source))


def becomes_exhausted(cards: Selector = THIS) -> Occurrence:
    return Occurrence(topics.EXHAUSTED, cards)


def becomes_ready(cards: Selector = THIS) -> Occurrence:
    return Occurrence(topics.READIED, cards)


def is_inspired(cards: Selector, by: Selector | None = None) -> Occurrence:
    return Occurrence(topics.INSPIRED, cards, by)


def is_turned(cards: Selector = THIS) -> Occurrence:
    """Either way. A card's power sees it only on the side that it turns to."""
    return Occurrence(topics.FLIPPED, cards)


def is_targeted(cards: Selector = THIS, by: Selector | None = None) -> Occurrence:
    return Occurrence(topics.TARGETED, cards, _wherever(by))


def is_revealed(cards: Selector = THIS, by: Selector | None = None) -> Occurrence:
    return Occurrence(topics.REVEALED, _wherever(cards), _wherever(by))


def attaches(cards: Selector = THIS, to: Selector | None = None) -> Occurrence:
    return Occurrence(topics.ATTACHED, cards, to)


def changes_control(cards: Selector = THIS, from_: Selector | None = None) -> Occurrence:
    return Occurrence(topics.CONTROL_CHANGED, cards, from_)
