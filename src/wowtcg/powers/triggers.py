"""Triggered powers, and the events that they watch for. `engine.topics` says what `THAT` and `THE_OTHER` are."""

from __future__ import annotations

from dataclasses import dataclass, replace

from wowtcg.engine import topics
from wowtcg.engine.modifiers.events import Occurrence
from wowtcg.engine.rules.steps import action, steps
from wowtcg.engine.tree.nodes import Condition, Effect, Selector, walk
from wowtcg.engine.tree.power import Kit, Power, Triggered
from wowtcg.powers.amounts import FixedByTrigger, exactly
from wowtcg.powers.conditions import FelledBy, LaterTurn, happened
from wowtcg.powers.groups import CARD, IN_GRAVEYARD, IN_REMOVED_ZONE, PLAYER, QUEST, Group, among, anywhere
from wowtcg.powers.references import THIS, YOU
from wowtcg.powers.replacements import ANY_DAMAGE, Damage
from wowtcg.powers.symbols import Zone, bits

__all__ = [
    "as_",
    "attaches",
    "attacks",
    "becomes_exhausted",
    "becomes_ready",
    "card_leaves_hand",
    "changes_control",
    "completes",
    "counters_change",
    "deals_damage",
    "defends",
    "discards",
    "draws",
    "end_of_combat",
    "end_of_next_turn",
    "end_of_turn",
    "enters_combat",
    "enters_graveyard",
    "enters_play",
    "first_each_turn",
    "from_opening_hand",
    "heals",
    "is_dealt_damage",
    "is_destroyed",
    "is_destroyed_by",
    "is_healed",
    "is_inspired",
    "is_removed_from_game",
    "is_revealed",
    "is_targeted",
    "is_turned",
    "joins_party",
    "leaves_play",
    "moves",
    "places",
    "plays",
    "prevents_damage",
    "proposes_attack",
    "protects",
    "provided",
    "sabotages",
    "skips_drawing",
    "start_of_turn",
    "strikes_with",
    "turn_begins",
    "when",
]

Events = Occurrence | list[Occurrence]


@dataclass(frozen=True, eq=False)
class Opening(Power):
    effect: Effect

    def add_to(self, kit: Kit) -> None:
        kit.openings.append(self.effect)


def from_opening_hand(*effects: Effect) -> Power:
    """These happen after the mulligans, without the chain, if this card is in your opening hand."""
    return Opening(steps(*effects))


def _several(events: Events) -> tuple[Occurrence, ...]:
    return tuple(events) if isinstance(events, list) else (events,)


def when(events: Events, *effects: Effect, if_: Condition | None = None, from_zone: Zone = Zone.PLAY) -> Triggered:
    """`if_` is checked as it triggers and again as it resolves (CR 703.2)."""
    link = action(steps(*effects), condition=if_)
    fixed = [node.amount for effect in effects for node in walk(effect) if isinstance(node, FixedByTrigger)]
    return Triggered(_several(events), link, False, bits(from_zone, Zone), fixed[0] if fixed else None)


def as_(events: Events, *effects: Effect, if_: Condition | None = None) -> Triggered:
    """Happens at once, without the chain and without targets (CR 704.1b)."""
    return Triggered(_several(events), action(steps(*effects), condition=if_), True)


def provided(event: Occurrence, condition: Condition) -> Occurrence:
    """The event, but only while the condition holds. It is not checked again."""
    return replace(event, provided=condition)


def first_each_turn(event: Occurrence) -> Occurrence:
    """The event, but only the first time that it happens in a turn."""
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
    """The end phase of one of these players' turns begins. `PLAYER` means each turn."""
    return Occurrence(topics.TURN_ENDING, whose)


def end_of_next_turn(whose: Selector = PLAYER) -> Occurrence:
    """For `next_time`: not of this turn."""
    return provided(end_of_turn(whose), LaterTurn())


def end_of_combat() -> Occurrence:
    """A combat ends."""
    return Occurrence(topics.COMBAT_ENDED, PLAYER)


def enters_play(cards: Selector = THIS) -> Occurrence:
    """One of these cards enters play."""
    return Occurrence(topics.ENTERED, cards)


def joins_party(cards: Selector) -> list[Occurrence]:
    """By entering play, or by changing controllers."""
    return [enters_play(cards), changes_control(cards)]


def leaves_play(cards: Selector = THIS) -> Occurrence:
    """One of these cards leaves play. `THAT` is the card as last known there."""
    return Occurrence(topics.LEFT, cards)


def is_destroyed(cards: Selector = THIS) -> Occurrence:
    """`THAT` is the card as last known in play, and `moved(THAT)` the card in the graveyard."""
    return Occurrence(topics.DESTROYED, cards)


def is_destroyed_by(cards: Selector, kind: Damage, from_: Selector | None = None) -> Occurrence:
    """Such damage destroys one of these, rather than an effect or a loss of health (CR 410.6a)."""
    return provided(is_destroyed(cards), FelledBy(Occurrence(topics.DAMAGED, None, from_, kind)))


def enters_graveyard(cards: Selector = THIS) -> Occurrence:
    """From anywhere."""
    return Occurrence(topics.MOVED, IN_GRAVEYARD & (cards if isinstance(cards, Group) else among(cards)))


def is_removed_from_game(cards: Selector = THIS) -> Occurrence:
    """One of these cards is removed from the game, from any zone."""
    return Occurrence(topics.MOVED, IN_REMOVED_ZONE & (cards if isinstance(cards, Group) else among(cards)))


def moves(cards: Group, from_: Zone, by: Selector | None = None) -> Occurrence:
    """`cards` names the new zone, and `from_` the old. `by` is the source of the effect that moves them."""
    return Occurrence(topics.MOVED, cards, _wherever(by), zones=bits(from_, Zone))


def card_leaves_hand(whose: Selector = YOU) -> Occurrence:
    """A card leaves the hand of one of these players, who is `THAT`."""
    return Occurrence(topics.LEFT_HAND, whose)


def skips_drawing(by: Selector = THIS, who: Selector = YOU) -> Occurrence:
    """A player skips drawing a card because this card lets them."""
    return Occurrence(topics.SKIPPED_DRAW, who, by)


def counters_change(name: str, on: Selector = THIS) -> Occurrence:
    """Counters of this name are added to or removed from one of these cards."""
    return Occurrence(topics.COUNTERS_CHANGED, on, word=name)


def proposes_attack(attacker: Selector) -> Occurrence:
    """`THE_OTHER` is the proposed defender."""
    return Occurrence(topics.PROPOSED, attacker)


def plays(cards: Selector = CARD, who: Selector = YOU) -> Occurrence:
    """A player plays one of these cards. `THAT` is the card on the chain, and `THE_OTHER` the player."""
    return Occurrence(topics.PLAYED, _wherever(cards), who)


def places(cards: Selector = CARD, who: Selector = YOU) -> Occurrence:
    """A player places one of these cards as a resource. One placed face down has no type."""
    return Occurrence(topics.PLACED, _wherever(cards), who)


def completes(quests: Selector = QUEST, who: Selector = YOU) -> Occurrence:
    """A player completes one of these quests. `THAT` is the quest, and `THE_OTHER` the player."""
    return Occurrence(topics.COMPLETED, None if quests is QUEST else quests, who)


def draws(who: Selector = YOU) -> Occurrence:
    """One of these players draws a card. `THAT` is the card, and `THE_OTHER` the player."""
    return Occurrence(topics.DREW, None, who)


def discards(cards: Selector = CARD, who: Selector = YOU) -> Occurrence:
    """A player discards one of these cards. `THAT` is the card in the graveyard, and `THE_OTHER` the player."""
    return Occurrence(topics.DISCARDED, _wherever(cards), who)


def attacks(attacker: Selector = THIS, defender: Selector | None = None) -> Occurrence:
    """One of these attacks. `THE_OTHER` is the proposed defender."""
    return Occurrence(topics.ATTACKED, attacker, defender)


def defends(defender: Selector = THIS, against: Selector | None = None) -> Occurrence:
    """One of these becomes the defender. `THE_OTHER` is the attacker."""
    return Occurrence(topics.DEFENDED, defender, against)


def protects(protector: Selector = THIS, friend: Selector | None = None) -> Occurrence:
    """One of these protects. `THE_OTHER` is the character protected."""
    return Occurrence(topics.PROTECTED, protector, friend)


def enters_combat(cards: Selector = THIS, with_: Selector | None = None) -> Occurrence:
    """One of these enters combat, on either side. `THE_OTHER` is what it is in combat with."""
    return Occurrence(topics.ENTERED_COMBAT, cards, with_)


def strikes_with(weapons: Selector = THIS, by: Selector | None = None) -> Occurrence:
    """Somebody strikes with one of these weapons. `THE_OTHER` is its wielder."""
    return Occurrence(topics.STRUCK, weapons, by)


def sabotages(saboteur: Selector = THIS) -> Occurrence:
    """`THE_OTHER` is the victim, or the player whose zone it is."""
    return Occurrence(topics.SABOTAGED, saboteur)


def deals_damage(source: Selector = THIS, to: Selector | None = None, kind: Damage = ANY_DAMAGE) -> Occurrence:
    """`THAT` takes the damage, `THE_OTHER` deals it, and it is `THAT_MUCH`."""
    return Occurrence(topics.DAMAGED, to, source, kind)


def is_dealt_damage(cards: Selector = THIS, kind: Damage = ANY_DAMAGE) -> Occurrence:
    """One of these is dealt such damage. `THE_OTHER` deals it, and it is `THAT_MUCH`."""
    return Occurrence(topics.DAMAGED, cards, None, kind)


def heals(healer: Selector = THIS, from_: Selector | None = None, kind: Damage = ANY_DAMAGE) -> Occurrence:
    """One of these heals damage. `THAT` is healed, `THE_OTHER` heals, and it is `THAT_MUCH`."""
    return Occurrence(topics.HEALED, from_, healer, kind)


def is_healed(cards: Selector = THIS) -> Occurrence:
    """Damage is healed from one of these. `THE_OTHER` heals it, and it is `THAT_MUCH`."""
    return Occurrence(topics.HEALED, cards)


def prevents_damage(source: Selector = THIS, to: Selector | None = None) -> Occurrence:
    """The source is an armor, or the card whose modifier prevents it."""
    return Occurrence(topics.PREVENTED, to, _wherever(source))


def becomes_exhausted(cards: Selector = THIS) -> Occurrence:
    """One of these cards becomes exhausted."""
    return Occurrence(topics.EXHAUSTED, cards)


def becomes_ready(cards: Selector = THIS) -> Occurrence:
    """One of these cards becomes ready."""
    return Occurrence(topics.READIED, cards)


def is_inspired(cards: Selector, by: Selector | None = None) -> Occurrence:
    """Inspire readies one of these cards. `THE_OTHER` is the card with Inspire."""
    return Occurrence(topics.INSPIRED, cards, by)


def is_turned(cards: Selector = THIS) -> Occurrence:
    """Either way. A card's power sees it only on the side that it turns to."""
    return Occurrence(topics.FLIPPED, cards)


def is_targeted(cards: Selector = THIS, by: Selector | None = None) -> Occurrence:
    """One of these cards becomes a target. `THE_OTHER` is the source of the link."""
    return Occurrence(topics.TARGETED, cards, _wherever(by))


def is_revealed(cards: Selector = THIS, by: Selector | None = None) -> Occurrence:
    """One of these cards is revealed. `THE_OTHER` is what reveals it."""
    return Occurrence(topics.REVEALED, _wherever(cards), _wherever(by))


def attaches(cards: Selector = THIS, to: Selector | None = None, by_you: bool = False) -> Occurrence:
    """One of these cards becomes attached or, with `by_you`, you attach it. `THE_OTHER` is its host."""
    return Occurrence(topics.ATTACHED, cards, to, by_you=by_you)


def changes_control(cards: Selector = THIS, from_: Selector | None = None) -> Occurrence:
    """One of these cards changes controllers. `THE_OTHER` is its former one."""
    return Occurrence(topics.CONTROL_CHANGED, cards, from_)
