"""Conditions, as the clause after "if" or "while"."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from wowtcg.engine import terms
from wowtcg.engine.nodes import Condition, Fixed, Selector
from wowtcg.engine.picking import Noted
from wowtcg.powers import conditions as words
from wowtcg.powers.amounts import Bound, Comparison, Count, Counters, ThisTurn
from wowtcg.powers.groups import IN_PLAY, YOUR_SIDE, Either, Group, Trait
from wowtcg.powers.references import It
from wowtcg.powers.traits import Is, Related, Where
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Determiner, Form, Mood, Noun, Template
from wowtcg.text.rules import groups
from wowtcg.text.rules.amounts import bound_text, counter_description, opposite, plain_figure
from wowtcg.text.rules.events import happening
from wowtcg.text.rules.reading import IT, Reading, Referent, Subject, alike, condition, quality, referent
from wowtcg.text.rules.references import THIS_WAY, any_of, is_countable, player_of, speaks_of_it, this_way

AND: Final = Template("conditions", "{first} and {last}")
OR: Final = Template("conditions", "{first} or {last}")

QUANTITIES: Final = {
    Comparison.AT_LEAST: Template("determiner", "at least {number} {noun}"),
    Comparison.AT_MOST: Template("determiner", "at most {number} {noun}"),
    Comparison.EXACTLY: Template("determiner", "exactly {number} {noun}"),
    Comparison.MORE_THAN: Template("determiner", "more than {number} {noun}"),
    Comparison.LESS_THAN: Template("determiner", "fewer than {number} {noun}"),
}
RIVALRIES: Final = {
    Comparison.MORE_THAN: Template("condition", "{who:have} more {things} than {rival}"),
    Comparison.LESS_THAN: Template("condition", "{who:have} fewer {things} than {rival}"),
    Comparison.AT_LEAST: Template("condition", "{who:have} at least as many {things} as {rival}"),
    Comparison.AT_MOST: Template("condition", "{who:have} no more {things} than {rival}"),
    Comparison.EXACTLY: Template("condition", "{who:have} exactly as many {things} as {rival}"),
}
PREDICATES: Final = {
    Form.LABEL: Template("condition", "{who:be} {label}"),
    Form.ADJECTIVE: Template("condition", "{who:be} {state}"),
    Form.BEING: Template("condition", "{who:be} {state}"),
    Form.HAVING: Template("condition", "{who:have} {state}"),
    Form.LACKING: Template("condition", "{who:lack} {state}"),
    Form.DONE: Template("condition", "{who} {state}"),
    Form.CLAUSE: Template("condition", "{who:be} one {state}"),
}


def stating(about: Referent, negated: bool = False) -> Subject:
    return Subject(about, Mood.PRESENT_NOT if negated else Mood.PRESENT, main=False)


def _limit(bound: Bound) -> tuple[Comparison, int] | None:
    return (bound.comparison, bound.limit.number) if isinstance(bound.limit, Fixed) else None


def is_some(bound: Bound) -> bool:
    return _limit(bound) in ((Comparison.AT_LEAST, 1), (Comparison.MORE_THAN, 0))


def is_none(bound: Bound) -> bool:
    return _limit(bound) in ((Comparison.EXACTLY, 0), (Comparison.AT_MOST, 0), (Comparison.LESS_THAN, 1))


def _quantity(reading: Reading, bound: Bound) -> Determiner | None:
    if is_some(bound) or is_none(bound):
        return parts.A if is_some(bound) else parts.NO
    limit = plain_figure(bound.limit)
    if limit is None or bound.comparison not in QUANTITIES:
        return None
    return reading.grammar.counted(QUANTITIES[bound.comparison], limit.text if limit.number is None else limit.number)


def _holder(reading: Reading, cards: Selector) -> tuple[Referent, Group] | None:
    """The one player who has the cards, in play or in hand, and what they are."""
    if not isinstance(cards, Group) or cards.zones not in (0, terms.PLAY, terms.HAND) or cards.kinds == terms.PLAYER:
        return None
    if cards.side == YOUR_SIDE and cards.whose is None:
        return reading.you, replace(cards, side=0, zones=0)
    if cards.whose is None or cards.side or cards.whose.is_description():
        return None
    return player_of(reading, cards.whose, parts.A), replace(cards, whose=None, zones=0)


def _held(reading: Reading, things: Group, determiner: Determiner, in_hand: bool) -> Callable[[], Noun]:
    return lambda: reading.noun(replace(groups.describe(reading, things, determiner), as_card=in_hand), determiner)


def _there_are_in(reading: Reading, cards: Group, quantity: Determiner) -> str:
    determiner = parts.ANY_OF if quantity == parts.NO else quantity
    description = groups.describe(reading, cards, determiner)
    things = reading.noun(replace(description, place=""), determiner)
    if quantity == parts.NO:
        template = Template("condition", "there are no {things} {place}")
    elif quantity.plural:
        template = Template("condition", "there are {things} {place}")
    else:
        template = Template("condition", "there is {things} {place}")
    place = description.place or reading.phrase("place", "anywhere")
    return reading.fill(template, things=things, place=place)


def _there_are(reading: Reading, cards: Selector, quantity: Determiner) -> str:
    if isinstance(cards, Group) and quantity in (parts.A, parts.NO) and cards.traits:
        *traits, last = cards.traits
        if isinstance(last, (Where, Is)) and cards.kinds == terms.PLAYER:
            player = referent(replace(cards, traits=tuple(traits)), reading, quantity)
            return _has_trait(reading, stating(player), last, False)
    if type(cards) is Noted and cards.name in THIS_WAY:
        head = referent(cards, reading, quantity).head
        some = Referent(partial(reading.noun, head.description(), quantity), head, quantity.plural, fixed=True)
        state = this_way(reading, cards.name).text
        return reading.phrase("condition", "{who:be} {state}", who=Subject(some, Mood.PAST, False), state=state)
    if (held := _holder(reading, cards)) is not None:
        in_hand = isinstance(cards, Group) and cards.zones == terms.HAND
        things = _held(reading, held[1], parts.ANY_OF if quantity == parts.NO else quantity, in_hand)
        if quantity == parts.NO:
            none = Template("condition", "{who:have} no {things} in hand")
            template = none if in_hand else Template("condition", "{who:control} no {things}")
        else:
            holding = Template("condition", "{who:have} {things} in hand")
            template = holding if in_hand else Template("condition", "{who:control} {things}")
        return reading.fill(template, who=stating(held[0]), things=things)
    if isinstance(cards, Group) and not (cards.zones or cards.within or cards.whose) and cards.kinds != terms.PLAYER:
        cards &= IN_PLAY
    if (
        isinstance(cards, Group)
        and cards.zones
        and (cards.zones & groups.IN_PILES or not groups.holder(reading, cards, quantity))
    ):
        return _there_are_in(reading, cards, quantity)
    if quantity == parts.NO:
        return reading.phrase("condition", "there are no {things}", things=referent(cards, reading, parts.ANY_OF))
    template = (
        Template("condition", "there are {things}") if quantity.plural else Template("condition", "there is {things}")
    )
    return reading.fill(template, things=referent(cards, reading, quantity))


def _rivalry(reading: Reading, cards: Selector, bound: Bound) -> str | None:
    """ "an opponent has more allies than you"."""
    if not isinstance(bound.limit, Count) or bound.comparison not in RIVALRIES:
        return None
    ours, theirs = _holder(reading, cards), _holder(reading, bound.limit.cards)
    if ours is None or theirs is None or not alike(ours[1], theirs[1]):
        return None
    zones = {group.zones or terms.PLAY for group in (cards, bound.limit.cards) if isinstance(group, Group)}
    if len(zones) > 1:
        return None
    things: object = _held(reading, ours[1], parts.IN_GENERAL, zones == {terms.HAND})
    if zones == {terms.HAND}:
        things = reading.phrase("cards", "{cards} in hand", cards=things)
    return reading.fill(RIVALRIES[bound.comparison], who=stating(ours[0]), things=things, rival=theirs[0])


def _counters_on(reading: Reading, counters: Counters, quantity: Determiner) -> str:
    who = stating(referent(counters.cards, reading, parts.IN_GENERAL))
    kind = counter_description(reading, counters.name)
    if quantity == parts.NO:
        return reading.phrase(
            "condition", "{who:have} no {counters}", who=who, counters=reading.noun(kind, parts.ANY_OF)
        )
    return reading.phrase("condition", "{who:have} {counters}", who=who, counters=reading.noun(kind, quantity))


@condition.register
def _compare(node: words.Compare, reading: Reading, negated: bool) -> str:
    amount = node.amount
    bound = (words.ONE_OR_MORE if is_none(node.bound) else opposite(node.bound)) if negated else node.bound
    if bound is not None:
        quantity = _quantity(reading, bound)
        if isinstance(amount, Count) and quantity is not None and is_countable(amount.cards):
            return _there_are(reading, amount.cards, quantity)
        if isinstance(amount, Count) and (rivalry := _rivalry(reading, amount.cards, bound)):
            return rivalry
        if isinstance(amount, Counters) and quantity is not None:
            return _counters_on(reading, amount, quantity)
        if isinstance(amount, ThisTurn) and quantity in (parts.A, parts.NO):
            event = happening(reading, amount.occurrence, Mood.PAST if quantity == parts.A else Mood.PAST_NOT)
            return reading.phrase("condition", "{event} this turn", event=event)
    template = Template("condition", "{amount} is {bound}")
    return reading.fill(template, amount=amount, bound=lambda: bound_text(reading, node.bound, negated))


def _as_subject(noun: Noun) -> str:
    return noun.subject or noun.text


def _has_trait(reading: Reading, who: Subject, trait: Trait, negated: bool) -> str:
    """The subject is named before the quality is written, for the sake of any pronoun in that."""
    about = who.referent
    if isinstance(trait, Where):
        with reading.binding(IT, about):
            return condition(trait.condition, reading, negated)
    named = who
    if reading.continuing is not about:
        noun = reading.mention(about)
        named = replace(who, referent=Referent(lambda: noun, about.head, fixed=True))
    reading.describing = about.head
    found = quality(trait, reading, negated, False)
    is_unsaid = found.form is Form.DONE and named is who
    subject = "" if is_unsaid else _as_subject(named.referent.introduce()) if found.form is Form.DONE else named
    text = reading.fill(PREDICATES[found.form], who=subject, state=found.text, label=found.text).strip()
    reading.topic = about
    if who.main:
        reading.last_subject = about
    return text


def _is_in(reading: Reading, who: Subject, group: Group) -> str:
    def place() -> str:
        return groups.describe(reading, group, parts.A).place

    if group.zones:
        return reading.phrase("condition", "{who:be} {place}", who=who, place=place)
    return reading.phrase(
        "condition", "{who:be} controlled by {player}", who=who, player=groups.holder(reading, group, parts.A)
    )


@condition.register
def _fits(node: words.Fits, reading: Reading, negated: bool) -> str:
    about = any_of(reading, referent(node.cards, reading, parts.A))
    group = node.group
    who = stating(about, negated)
    has_left = about.went_to != 0 and not node.present  # so it answers as last known
    if has_left:
        who = replace(who, mood=Mood.PAST_NOT if negated else Mood.PAST)
    is_placed = not (group.kinds or group.traits or group.within)
    if node.present and is_placed and group.zones in (0, terms.PLAY) and not (group.side or group.whose):
        if group.zones or not about.head.in_pile:
            return reading.phrase("condition", "{who:remain} in play", who=who)
        return reading.phrase("condition", "{who:remain} in that zone", who=who)
    if node.present and not negated and isinstance(trait := groups.lone_trait(group), Is):
        state = quality(trait, reading, False, False)
        if state.form in (Form.ADJECTIVE, Form.BEING):
            return reading.phrase("condition", "{who:remain} {state}", who=who, state=state.text)
    if is_placed and group.zones in (0, terms.PLAY) and (group.side == YOUR_SIDE or group.whose):
        player = groups.holder(reading, group, parts.A) or reading.you
        if node.present:
            return reading.phrase(
                "condition", "{who:keep} control of {cards}", who=stating(player, negated), cards=about
            )
        return reading.phrase("condition", "{who:control} {things}", who=stating(player, negated), things=about)
    if is_placed and (group.zones or group.side or group.whose):
        text = _is_in(reading, who, group)
    elif groups.has_only_traits(group) and group.traits and not groups.has_own_noun(group):
        main = Subject(about, Mood.PAST if has_left else Mood.PRESENT, main=len(group.traits) > 1)
        clauses = [partial(_has_trait, reading, main, trait, negated) for trait in group.traits]
        text = reading.conjoined(clauses, OR if negated else AND)
    elif group.within is not None and not group.traits and not referent(group.within, reading, parts.ALL).plural:
        text = reading.phrase("condition", "{who:be} {kind}", who=who, kind=group.within)
    else:
        kind = groups.group_referent(reading, group, parts.A).introduce
        text = reading.phrase("condition", "{who:be} {kind}", who=who, kind=kind)
    if not node.present:
        return text
    if negated:
        return reading.phrase("condition", "{condition} or is gone", condition=text)
    return reading.phrase("condition", "{condition} and is still there", condition=text)


@condition.register
def _during_combat(node: words.DuringCombat, reading: Reading, negated: bool) -> str:
    if negated:
        return reading.phrase("condition", "no combat is under way")
    return reading.phrase("condition", "a combat is under way")


@condition.register
def _later_turn(node: words.LaterTurn, reading: Reading, negated: bool) -> str:
    if negated:
        return reading.phrase("condition", "it is still this turn")
    return reading.phrase("condition", "it is a later turn than this")


@condition.register
def _turn_of(node: words.TurnOf, reading: Reading, negated: bool) -> str:
    who = player_of(reading, node.players, parts.A)
    if negated:
        return reading.phrase("condition", "it isn't {who:'s} turn", who=who)
    return reading.phrase("condition", "it is {who:'s} turn", who=who)


@condition.register
def _not(node: words.Not, reading: Reading, negated: bool) -> str:
    return condition(node.condition, reading, not negated)


@condition.register(words.AllOf)
@condition.register(words.AnyOf)
def _several(node: words.AllOf | words.AnyOf, reading: Reading, negated: bool) -> str:
    def part(inner: Condition) -> str:
        text = condition(inner, reading, negated)
        nested = isinstance(inner, (words.AllOf, words.AnyOf)) and len(inner.conditions) > 1
        return (
            reading.phrase("condition", "({condition})", condition=text)
            if nested and len(node.conditions) > 1
            else text
        )

    every = isinstance(node, words.AllOf) != negated
    return reading.grammar.series([part(inner) for inner in node.conditions], AND if every else OR, clauses=True)


def unwrapped(when: Condition) -> Condition:
    return unwrapped(when.conditions[0]) if isinstance(when, words.AllOf) and len(when.conditions) == 1 else when


def whilst(reading: Reading, when: Condition | None, clause: Callable[[], str], subject: Selector | None = None) -> str:
    """The clause, for as long as the condition holds."""
    if when is None:
        return clause()
    when = unwrapped(when)
    if isinstance(when, words.TurnOf):
        who = player_of(reading, when.players, parts.A)
        return reading.phrase("while", "during {who:'s} turn, {clause}", who=who, clause=clause)
    if (state := own_state(reading, when, subject)) is not None:
        return reading.phrase("while", "{clause} while {state}", clause=clause, state=state)
    tested = when.condition if isinstance(when, words.Not) else when
    if isinstance(tested, words.Compare) and isinstance(tested.amount, ThisTurn):
        return reading.phrase("while", "{clause} if {condition}", clause=clause, condition=when)
    if speaks_of_it(when):
        return reading.phrase("while", "{clause} while {condition}", clause=clause, condition=when)
    return reading.phrase("while", "while {condition}, {clause}", clause=clause, condition=when)


def own_state(reading: Reading, when: Condition, subject: Selector | None) -> str | None:
    """ "attacking", if the condition says no more than that of the subject."""
    if not isinstance(when, words.Fits) or not (isinstance(when.cards, It) or when.cards is subject):
        return None
    trait = groups.lone_trait(when.group)
    if not isinstance(trait, (Is, Related, Either)) or speaks_of_it(trait):
        return None
    mentioned = list(reading.mentioned)
    state = quality(trait, reading, False, False)
    reading.mentioned = mentioned
    return state.text if state.form in (Form.ADJECTIVE, Form.BEING) else None
