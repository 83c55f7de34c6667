"""A hint for each type of power and modifier."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.reading import phrases
from wowtcg.bots.reading.dispatch import UNKNOWN, on_each, read_action, read_effect, read_power, together
from wowtcg.bots.reading.phrases import size
from wowtcg.bots.valuation import card_impacts as on_cards
from wowtcg.bots.valuation import character_impacts as on_characters
from wowtcg.bots.valuation import hints, impacts
from wowtcg.bots.valuation.hints import NOTHING, ONE, Hint, Size
from wowtcg.bots.valuation.impacts import LONG
from wowtcg.engine import terms, topics
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.modifiers.events import Occurrence
from wowtcg.engine.tree import scope as notes
from wowtcg.engine.tree.nodes import Selector, walk
from wowtcg.engine.tree.power import (
    Continuous,
    Grant,
    ImposedCost,
    Instead,
    Keyword,
    Losing,
    Payment,
    PlayRule,
    Power,
    Reprinting,
    Retagging,
    Triggered,
)
from wowtcg.powers import changes, copying, interposing, replacements, rulings
from wowtcg.powers import references as refs
from wowtcg.powers.deckbuilding import Deckbuilding, Exclusion
from wowtcg.powers.handling import Turn
from wowtcg.powers.harm import Deal
from wowtcg.powers.moves import Move
from wowtcg.powers.triggers import Opening

CONDITIONAL: Final = 0.55  # how often a condition holds
EVERY_ROUND: Final = (topics.TURN_STARTED, topics.TURN_BEGAN, topics.TURN_ENDING, topics.READY_STEP)
ONLY_ONCE: Final = (topics.ENTERED, topics.LEFT, topics.DESTROYED, topics.MOVED, topics.FLIPPED, topics.ATTACHED)

# What a round of each prohibition, duty or permission is worth to its subject. Any other is a small help or harm.
RULINGS: Final = {
    topics.CANT_ATTACK_IT: -0.5,
    topics.CANT_BE_HEALED: -0.2,
    topics.CANT_PLAY: -1.5,
    topics.CANT_PLACE: -1.0,
    topics.CANT_PLACE_UP: -0.3,
    topics.CANT_PLACE_DOWN: -0.5,
    topics.CANT_COMPLETE: -0.6,
    topics.CANT_STRIKE: -0.7,
    topics.SKIPS_DRAW_STEP: -2.0,
    topics.TARGETS_AT_RANDOM: -0.6,
    topics.DISCARDS_AT_RANDOM: -0.2,
    topics.LOSES_INSTANT: -0.2,
    topics.LOSES_FLIP_POWERS: -0.3,
    topics.SHOWS_HAND: -0.1,
    topics.CANT_USE: -0.5,
    topics.CANT_DRAW: -2.0,
    topics.SILENCE: -0.5,
    topics.MUST_ATTACK: -0.3,
    topics.ATTACKS_ONLY: -0.4,
    topics.MAY_STAY_EXHAUSTED: 0.0,
    topics.MAY_PLAY: 1.5,
    topics.MAY_PLAY_FREE: 2.0,
    topics.CANT_BE_DESTROYED: 1.0,
}
SMALL_HELP: Final = 0.35
AN_ATTACK: Final = 1.0  # what a character gives up by exhausting

# What a round of one more point is worth to its subject.
SHIFTS: Final = {
    topics.PLAY_COST: -0.6,
    topics.QUEST_COST: -0.3,
    topics.POWER_COST: -0.3,
    topics.ATTACK_COST: -0.5,
    topics.EXHAUST_COST: -0.2,
    topics.STRIKE_COST: -0.4,
    topics.HAND_SIZE: 0.08,
    topics.RESOURCES_PER_TURN: 0.6,
    topics.TAG_LIMIT: 0.4,
    topics.EXTRA_TOKENS: 0.6,
    topics.EXTRA_REMOVALS: -0.1,
}

reads = read_power.register


def _rounds(span: float) -> float:
    """What lasts only this turn is often of no use."""
    return max(span, 0.4)


def _flat_worth(each_round: float, subject: Selector, span: float, how_much: Size = ONE) -> Hint:
    return on_each(impacts.FlatWorth(each_round * _rounds(span)), subject, how_much)


def read_standing(card: Definition) -> Hint:
    """What the card does for as long as it is in play, but for what shows in its own numbers and keywords."""
    found: list[Hint] = []
    for power in unbundled(card.powers):
        if isinstance(power, Continuous) and power.subject.is_source():
            found += [hints.Scaled(read_power(part, refs.THIS, LONG), 0.4) for part in power.modifiers]
        elif isinstance(power, Payment):
            found.append(Hint(_use_worth(power) * (1.0 if is_spent(power) else LONG * 0.7), []))
        elif isinstance(power, Triggered):
            found.append(NOTHING if is_arrival(power) else _triggered(power, refs.THIS, LONG))
        elif power is not rulings.CANT_ATTACK:
            found.append(read_power(power, refs.THIS, LONG))
    return together(found)


def arrivals(card: Definition) -> Hint:
    found = [power.action for power in unbundled(card.powers) if isinstance(power, Triggered) and is_arrival(power)]
    return together(
        read_action(action)
        if action.condition is None
        else hints.Branching(action.condition, phrases.secrecy(action.condition), read_action(action), NOTHING)
        for action in found
    )


def damage_each_turn(card: Definition) -> Hint:
    """What it is worth depends so much on the table that a rough figure misleads."""
    return together(
        read_action(power.action)
        for power in unbundled(card.powers)
        if isinstance(power, Triggered)
        and power.occurrences[0].topic == topics.TURN_ENDING
        and power.action.condition is None
        and isinstance(power.action.effect, Deal)
        and card.hosting is None
    )


def pays_by_flipping(card: Definition) -> bool:
    costs = [power.payment.action.cost for power in card.kit.payments]
    return any(cost is not None and phrases.mentions(cost, Turn) for cost in costs)


def unbundled(powers: tuple[Power, ...]) -> list[Power]:
    return [part for power in powers for part in (unbundled(power.powers) if isinstance(power, Keyword) else [power])]


def _is_about_source(occurrence: Occurrence) -> bool:
    return occurrence.card is not None and occurrence.card.is_source()


def is_arrival(power: Triggered) -> bool:
    return any(event.topic == topics.ENTERED and _is_about_source(event) for event in power.occurrences)


def is_spent(power: Payment) -> bool:
    cost = power.action.cost
    parts = [] if cost is None else walk(cost)
    return power.reward or any(isinstance(part, (Move, Turn)) and part.what.is_source() for part in parts)


def _use_worth(power: Payment) -> float:
    action = power.action
    gain = read_effect(action.effect).rough * (0.5 if is_spent(power) and not power.reward else 1.0)
    paid = 0.0 if is_spent(power) else read_effect(action.cost).rough
    worth = gain + paid - (0.25 if power.reward else 0.45) * action.resources
    return max(0.2, worth * (1.0 if action.condition is None else 0.8))


def _times(occurrence: Occurrence, span: float) -> float:
    if occurrence.topic in EVERY_ROUND:
        each_turn = occurrence.card is not None and phrases.whose(occurrence.card) == phrases.EVERYONES
        return max(span, 1.0) * (1.6 if each_turn and span else 1.0)
    if occurrence.topic in ONLY_ONCE and _is_about_source(occurrence):
        return 0.5
    return 0.45 * max(span, 1.0)


@reads
def _triggered(power: Triggered, subject: Selector, span: float) -> Hint:
    times = sum(_times(occurrence, span) for occurrence in power.occurrences)
    if power.action.condition is not None:
        times *= CONDITIONAL
    once = read_action(power.action)
    # Nothing is known yet of the event. What it does to a host, though, decides which host is best.
    event = power.occurrences[0]
    for name, cards in ((notes.THAT, event.card), (notes.OTHER, event.other)):
        if cards is not None and phrases.mentions(cards, refs.Host):
            once = hints.ForEach(once.rough, cards, phrases.secrecy(cards), name, once)
    if phrases.mentions(power, refs.Host):
        later = hints.Scaled(once, times * 0.8)
        later.reactive = False
        return later
    return Hint(max(once.rough * times, -impacts.AN_ALLY * 0.4), [], once.vague)


@reads
def _payment(power: Payment, subject: Selector, span: float) -> Hint:
    return Hint(max(0.1, _use_worth(power) - (AN_ATTACK if power.action.activate else 0.0)) * _rounds(span), [])


@reads
def _continuous(power: Continuous, subject: Selector, span: float) -> Hint:
    whole = together(read_power(modifier, power.subject, span) for modifier in power.modifiers)
    return whole if power.condition is None else hints.Scaled(whole, CONDITIONAL)


@reads
def _grant(power: Grant, subject: Selector, span: float) -> Hint:
    found: list[Hint] = []
    for part in power.powers:
        if isinstance(part, Keyword):
            found.append(read_power(part, subject, span))
        else:
            found.append(on_each(impacts.FlatWorth(read_power(part, refs.THIS, span).rough), subject))
    return together(found)


@reads
def _keyword(power: Keyword, subject: Selector, span: float) -> Hint:
    if power.bit == terms.FEROCITY:
        return on_each(on_characters.GiveFerocity(), subject)
    if power.bit in (terms.ELUSIVE, terms.UNTARGETABLE):
        return on_each(on_characters.Hide(span, power.bit == terms.ELUSIVE), subject)
    if power.bit == terms.IMMUNE:
        return on_each(on_characters.Shield(span), subject, Size(terms.UNBOUNDED))
    if power.bit:
        return _flat_worth(-SMALL_HELP if power.bit == terms.CONSPICUOUS else SMALL_HELP, subject, span)
    found: list[Hint] = []
    for part in power.powers:
        if isinstance(part, Continuous) and part.subject.is_source():
            found += [read_power(modifier, subject, span) for modifier in part.modifiers]
        elif isinstance(part, (Continuous, Triggered, Payment)):
            found.append(on_each(impacts.FlatWorth(read_power(part, refs.THIS, span).rough), subject))
        else:
            found.append(read_power(part, subject, span))
    return together(found)


@reads(PlayRule)
@reads(Retagging)
@reads(copying.OwnPowers)
@reads(Deckbuilding)
@reads(Exclusion)
@reads(Opening)
@reads(changes.EveryClass)
def _inert(power: Power, subject: Selector, span: float) -> Hint:
    return NOTHING


@reads
def _stats(power: changes.Stats, subject: Selector, span: float) -> Hint:
    if power.setting:
        printed = sum(phrases.typical(part) - 3 for part in (power.atk, power.health) if part is not None)
        return _flat_worth(0.3 * printed, subject, span)
    changes_made = [on_characters.AddAtk(span), on_characters.AddHealth(span), impacts.FlatWorth(0.5 * _rounds(span))]
    parts = zip(changes_made, (power.atk, power.health, power.defense), strict=True)
    return together(on_each(impact, subject, size(amount)) for impact, amount in parts if amount is not None)


@reads
def _double_stats(power: changes.DoubleStats, subject: Selector, span: float) -> Hint:
    return _flat_worth(0.9 * len(power.numbers), subject, span)


@reads
def _shift(power: changes.Shift, subject: Selector, span: float) -> Hint:
    if power.topic == topics.STRIKE_COST and power.lowers:
        return on_each(on_characters.LowerStrikeCost(span), subject, size(power.amount))
    each = SHIFTS.get(power.topic, SMALL_HELP) * (-1 if power.lowers else 1)
    return _flat_worth(each, subject, span, size(power.amount))


@reads
def _retyped(power: changes.Retyped, subject: Selector, span: float) -> Hint:
    return Hint(0.2 * _rounds(span), [], vague=power.topic == topics.KINDS)


@reads
def _control(power: changes.Control, subject: Selector, span: float) -> Hint:
    return on_each(on_cards.Steal(span), subject)


@reads
def _ruling(power: rulings.Ruling, subject: Selector, span: float) -> Hint:
    topic = power.topic
    if topic in (topics.CANT_ATTACK, topics.CANT_EXHAUST):
        return on_each(on_characters.StopAttacking(span), subject)
    if topic in (topics.CANT_READY, topics.CANT_READY_IN_STEP):
        return hints.Scaled(on_each(on_characters.StopAttacking(span), subject), 0.8)
    if topic == topics.CANT_PROTECT:
        return on_each(on_characters.StopProtecting(span), subject)
    if topic in (topics.CANT_BE_ATTACKED, topics.CANT_BE_TARGETED):
        return on_each(on_characters.Hide(span, topic == topics.CANT_BE_ATTACKED), subject)
    if topic == topics.CANT_BE_DAMAGED:
        return on_each(on_characters.Shield(span), subject, Size(terms.UNBOUNDED))
    if topic == topics.CANT_PLAY:
        return on_each(on_cards.StopPlaying(RULINGS[topic] * _rounds(span)), subject)
    return _flat_worth(RULINGS.get(topic, SMALL_HELP if power.outcome().helps() else -SMALL_HELP), subject, span)


def _is_sweeping(power: replacements.OnPackets) -> bool:
    return power.other is None and not power.kind.types and power.kind.tool is None


@reads
def _adjust(power: replacements.Adjust, subject: Selector, span: float) -> Hint:
    if power.topic == topics.WOULD_BE_DEALT and power.lowers:
        return on_each(on_characters.Shield(span), subject, size(power.amount))
    each = -0.5 if power.topic == topics.WOULD_BE_DEALT else 0.5 if power.topic == topics.WOULD_DEAL else 0.15
    return _flat_worth(-each if power.lowers else each, subject, span, size(power.amount))


@reads
def _double(power: replacements.Double, subject: Selector, span: float) -> Hint:
    each = -1.2 if power.topic == topics.WOULD_BE_DEALT else 1.2 if power.topic == topics.WOULD_DEAL else 0.4
    return _flat_worth(each, subject, span)


@reads
def _prevent(power: replacements.Prevent, subject: Selector, span: float) -> Hint:
    if power.topic == topics.WOULD_DEAL:
        return on_each(on_characters.AddAtk(span), subject, Size(-min(phrases.typical(power.amount), impacts.MOST)))
    impact = on_characters.Shield(min(span, impacts.ROUND) if power.wears_out() else span, power.kind.tool)
    shield = on_each(impact, subject, size(power.amount))
    return shield if _is_sweeping(power) or not span else hints.Scaled(shield, 0.3)


@reads(replacements.Unpreventable)
@reads(replacements.PreventsMore)
@reads(replacements.Recast)
@reads(replacements.Redirect)
def _slight(power: Power, subject: Selector, span: float) -> Hint:
    return _flat_worth(SMALL_HELP, subject, span)


@reads
def _forbid(power: replacements.Forbid, subject: Selector, span: float) -> Hint:
    if power.topic == topics.CANT_PREVENT:
        return _flat_worth(-SMALL_HELP, subject, span)
    return on_each(on_characters.AddAtk(span), subject, Size(-impacts.MOST))


@reads
def _interpose(power: interposing.Interpose, subject: Selector, span: float) -> Hint:
    return Hint(max(SMALL_HELP, read_effect(power.effect).rough) * _rounds(span) * 0.6, [])


@reads
def _losing(power: Losing, subject: Selector, span: float) -> Hint:
    return _flat_worth(-SMALL_HELP, subject, span)


@reads
def _toll(power: ImposedCost, subject: Selector, span: float) -> Hint:
    return _flat_worth(-0.6 if power.topic in (topics.EXTRA_COST, topics.ATTACK_COST) else 0.6, subject, span)


@reads(Reprinting)
@reads(copying.PowersOf)
@reads(changes.SwitchStats)
def _unreadable(power: Power, subject: Selector, span: float) -> Hint:
    return UNKNOWN


@reads
def _becomes(power: copying.Becomes, subject: Selector, span: float) -> Hint:
    return _grant(power.grant, subject, span)


@reads
def _instead(power: Instead, subject: Selector, span: float) -> Hint:
    if power.topic == topics.WOULD_DRAW:
        return Hint(1.0 * _rounds(span), [], vague=True)
    return _flat_worth(-0.1 if power.zone == terms.REMOVED else 0.7, subject, span)
