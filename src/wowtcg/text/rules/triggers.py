"""Triggered powers."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Final

from wowtcg.engine import terms, topics
from wowtcg.engine.modifiers.events import Occurrence
from wowtcg.engine.tree import scope as notes
from wowtcg.engine.tree.nodes import walk
from wowtcg.engine.tree.power import Keyword, Triggered
from wowtcg.powers.amounts import Counters
from wowtcg.powers.conditions import Compare, Fits, LaterTurn
from wowtcg.powers.durations import Lasting
from wowtcg.powers.groups import PLAYER, YOUR_SIDE, Group
from wowtcg.powers.handling import ArriveExhausted
from wowtcg.powers.moves import destroy
from wowtcg.powers.references import HOST, THAT, THIS, Both
from wowtcg.powers.traits import UNDAMAGED
from wowtcg.powers.triggers import end_of_turn, joins_party
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Mood, Noun, Template
from wowtcg.text.rules import events
from wowtcg.text.rules.amounts import counter_description
from wowtcg.text.rules.counting import is_none
from wowtcg.text.rules.events import Parties
from wowtcg.text.rules.flow import effect, in_one_sentence, is_simple, parts_of
from wowtcg.text.rules.heads import Head
from wowtcg.text.rules.reading import YOU, Reading, Referent, Subject, alike, referent
from wowtcg.text.rules.references import already_known

OR: Final = Template("events", "{first} or {last}")

# What the two cards of an event are called, where "that ally" would not tell them apart or nothing has named them.
ATTACKER: Final = Template("role", "the attacker")
DEFENDER: Final = Template("role", "the defender")
DAMAGED: Final = Template("role", "the damaged character")
FIRST: Final = Template("role", "the former")
SECOND: Final = Template("role", "the latter")
ROLES: Final = {
    **dict.fromkeys(events.TIMES, (Template("player", "the turn player"), SECOND)),
    topics.ATTACKED: (ATTACKER, DEFENDER),
    topics.PROPOSED: (ATTACKER, DEFENDER),
    topics.DEFENDED: (DEFENDER, ATTACKER),
    topics.PROTECTED: (Template("role", "the protector"), Template("role", "the protected character")),
    topics.ENTERED_COMBAT: (FIRST, Template("role", "the other character in that combat")),
    topics.STRUCK: (Template("role", "that weapon"), Template("role", "its wielder")),
    topics.DAMAGED: (DAMAGED, Template("role", "the source of that damage")),
    topics.PREVENTED: (Template("role", "the spared character"), Template("role", "the card that prevented it")),
    topics.HEALED: (Template("role", "the healed character"), Template("role", "the healer")),
    topics.SABOTAGED: (Template("role", "the saboteur"), Template("role", "what it sabotaged")),
    topics.ATTACHED: (Template("role", "the attachment"), Template("role", "the host")),
    topics.TARGETED: (Template("role", "the targeted card"), Template("role", "the card that targeted it")),
    topics.DESTROYED: (Template("role", "the destroyed card"), Template("role", "the card that destroyed it")),
    topics.CONTROL_CHANGED: (Template("role", "that card"), Template("role", "its former controller")),
}
ANY_ROLES: Final = (Template("role", "that card"), Template("role", "the card that caused it"))


def in_role(reading: Reading, role: Template, about: Referent | None) -> Referent:
    def label() -> Noun:
        if role == DAMAGED and about is not None and about.head.kinds == terms.HERO:
            return Noun(reading.phrase("role", "the damaged hero"))
        return Noun(reading.fill(role), long=len(role.english.split()) > 3)

    if about is None:
        return Referent(label, Head(), named=True)
    says_more = role.context == "player" if about.head.is_player else role != ANY_ROLES[0]
    if about.label is None and says_more:
        about.label = label
    return about


def _common(reading: Reading, several: list[Referent | None]) -> Referent | None:
    """What "that card" means after "when this or that happens"."""
    if len(set(several)) == 1:
        return several[0]
    heads = {about.head if about else Head() for about in several}
    return already_known(reading, heads.pop() if len(heads) == 1 else Head())


def _has_none_left(occurrence: Occurrence) -> bool:
    when = occurrence.provided
    if not (isinstance(when, Compare) and isinstance(when.amount, Counters) and is_none(when.bound)):
        return False
    return when.amount.name == occurrence.word and when.amount.cards in (occurrence.card, THAT)


def _leaves_none(occurrence: Occurrence) -> bool:
    when = occurrence.provided
    return isinstance(when, Fits) and when.cards in (occurrence.card, THAT) and alike(when.group, UNDAMAGED)


def _happens(reading: Reading, occurrence: Occurrence, named: Parties, once: bool) -> str:
    if occurrence.topic == topics.TURN_ENDING and isinstance(occurrence.provided, LaterTurn):
        if occurrence.card in (None, PLAYER):
            return reading.phrase("time", "at the end of the next turn")
        return reading.phrase("time", "at the end of {who:'s} next turn", who=named.card)
    if occurrence.topic == topics.COUNTERS_CHANGED and _has_none_left(occurrence):
        counter = reading.noun(counter_description(reading, occurrence.word), parts.ONE_KIND)
        return reading.phrase("event", "the last {counter} is removed from {card}", counter=counter, card=named.card)
    if occurrence.topic == topics.HEALED and occurrence.other is None and _leaves_none(occurrence):
        return reading.phrase("event", "the last damage is healed from {card}", card=named.card)
    if occurrence.topic in events.TIMES:
        text = events.moment(reading, occurrence, named.card, next_only=once)
    else:
        text = events.clause(reading, occurrence, named, Mood.PRESENT, main=True)
    return events.provided(reading, text, occurrence)


def _victim(reading: Reading, node: Triggered) -> Referent | None:
    """What a saboteur sabotages, which its keyword tells."""
    victims = [keyword.about for keyword in reading.source.kit.keywords if keyword.name == "Sabotage"]
    victims = victims or [
        part.about for part in walk(reading.source) if isinstance(part, Keyword) and part.name == "Sabotage"
    ]
    if len(victims) != 1 or any(occurrence.topic != topics.SABOTAGED for occurrence in node.occurrences):
        return None
    victim = victims[0]
    head = referent(victim, reading, parts.A).head if isinstance(victim, Group) else Head(terms.PLAYER, noun="Opponent")
    return Referent(lambda: reading.noun(head.description(), parts.A), head)


def _named(reading: Reading, node: Triggered) -> list[Parties]:
    """Events that describe a card alike speak of the same one: "when an ally attacks or defends"."""
    named: list[Parties] = []
    for occurrence in node.occurrences:
        card, other = events.parties(reading, occurrence)
        for earlier, pair in zip(node.occurrences, named, strict=False):
            card = pair.card if card and occurrence.card and alike(earlier.card, occurrence.card) else card
            other = pair.other if other and occurrence.other and alike(earlier.other, occurrence.other) else other
        named.append(Parties(card, other))
    return named


def _joining(reading: Reading, node: Triggered, about: Referent | None) -> str | None:
    """The two events of `joins_party`, as one."""
    cards = node.occurrences[0].card
    if about is None or cards is None or not alike(node.occurrences, tuple(joins_party(cards))):
        return None
    several = cards.parts if isinstance(cards, Both) else (cards,)
    if not all(part is THIS or (isinstance(part, Group) and part.side == YOUR_SIDE) for part in several):
        return reading.phrase("event", "{who:join} a party", who=Subject(about))
    anyones = tuple(replace(part, side=0) if isinstance(part, Group) else part for part in several)
    about.introduce = referent(Both(anyones), reading, parts.A).introduce
    return reading.phrase("event", "{who:join} {you:'s} party", who=Subject(about), you=reading.you)


def _cue(reading: Reading, node: Triggered, named: list[Parties], once: bool) -> str:
    cues = [
        (occurrence.topic in events.TIMES, partial(_happens, reading, occurrence, pair, once))
        for occurrence, pair in zip(node.occurrences, named, strict=True)
    ]
    if (joining := _joining(reading, node, named[0].card)) is not None:
        cues = [(False, partial(str, joining))]
    written = []
    if happenings := [cue for is_time, cue in cues if not is_time]:
        if once:
            template = Template("trigger", "the next time {event}")
        else:
            template = Template("trigger", "as {event}") if node.immediate else Template("trigger", "when {event}")
        written.append(reading.fill(template, event=partial(reading.conjoined, happenings, OR)))
    written += [cue() for is_time, cue in cues if is_time]
    reading.last_subject = None
    return reading.grammar.series(written, OR if happenings else Template("times", "{first} and {last}"), clauses=True)


def cue_of(reading: Reading, node: Triggered) -> str:
    """Its "when ..." alone."""
    named = _named(reading, node)
    return _cue(reading, replace(node, immediate=False), named, False)


def _arriving_exhausted(reading: Reading, node: Triggered, *, once: bool) -> str | None:
    """As in "opposing allies enter play exhausted", if the trigger does no more."""
    first, *rest = node.occurrences
    if not (node.immediate and isinstance(node.action.effect, ArriveExhausted)) or node.action.condition or once:
        return None
    if rest or first.provided or first.other or (cards := events.party(reading, first.card, parts.IN_GENERAL)) is None:
        return None
    return reading.phrase("effect", "{who:enter} play exhausted", who=Subject(cards))


def trigger(reading: Reading, node: Triggered, *, once: bool = False, nested: bool = False) -> str:
    """One that is `nested` in an effect keeps to one sentence, so that it is plain where it ends."""
    action = node.action
    assert action.effect is not None
    dated = reading.dating()
    if (arrival := _arriving_exhausted(reading, node, once=once)) is not None:
        return dated(arrival)
    named = _named(reading, node)
    if (victim := _victim(reading, node)) is not None:
        named = [Parties(pair.card, pair.other or victim) for pair in named]
    roles = {ROLES.get(occurrence.topic, ANY_ROLES) for occurrence in node.occurrences}
    card_role, other_role = roles.pop() if len(roles) == 1 else ANY_ROLES
    that = in_role(reading, card_role, _common(reading, [pair.card for pair in named]))
    other = in_role(reading, other_role, _common(reading, [pair.other for pair in named]))
    steps = parts_of(action.effect)
    reading.opening_step = None if node.immediate or action.condition else steps[0]
    is_brief = is_simple(action.effect) and len(steps) <= 2 and not any(isinstance(step, Lasting) for step in steps)
    if all(map(events.is_discard, node.occurrences)) and not that.named:
        that.head, that.lies_in = that.head._replace(in_pile=True), terms.GRAVEYARD
    if all(occurrence.topic in (topics.PLAYED, topics.USED) for occurrence in node.occurrences):
        reading.that_amount = Template("amount", "its X")
    outcome = (
        in_one_sentence(reading, action.effect)
        if nested or is_brief or action.condition
        else partial(effect, reading, action.effect)
    )
    if all(occurrence.topic == topics.DESTROYED for occurrence in node.occurrences):
        that.went_to = terms.GRAVEYARD
        if node.occurrences[0].card is HOST:  # its attachments follow it
            referent(THIS, reading, parts.A).went_to = terms.GRAVEYARD
    with reading.binding(notes.THAT, that), reading.binding(notes.OTHER, other):
        cue = dated(_cue(reading, node, named, once))
        if not nested and alike(node.occurrences, (end_of_turn(PLAYER),)) and alike(action.effect, destroy(THIS)):
            cue = reading.phrase("time", "at end of turn")  # there will be no second one
        is_put_off = nested and once and node.occurrences[0].topic in (topics.TURN_BEGAN, topics.TURN_STARTED)
        with reading.binding(YOU, reading.controller), reading.putting_off(is_put_off):
            if action.condition is None:
                return reading.phrase("trigger", "{cue}, {effect}", cue=cue, effect=outcome)
            template = Template("trigger", "{cue}, if {condition}, {effect}")
            return reading.fill(template, cue=cue, condition=action.condition, effect=outcome)
