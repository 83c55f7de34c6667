"""Conditions, as the clause after "if" or "while"."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Final

from wowtcg.engine import terms
from wowtcg.engine.tree.nodes import Condition
from wowtcg.powers import conditions as words
from wowtcg.powers.amounts import Count
from wowtcg.powers.groups import YOUR_SIDE, Group, Trait
from wowtcg.powers.references import DAMAGED_THIS_WAY, REVEALED
from wowtcg.powers.traits import HasTrait, Is, Measured, Where
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Description, Form, Mood, Noun, Template
from wowtcg.text.rules import groups
from wowtcg.text.rules.bounds import least_damage
from wowtcg.text.rules.notes import done_this_way
from wowtcg.text.rules.reading import IT, Reading, Referent, Subject, alike, condition, quality, referent
from wowtcg.text.rules.references import any_of, player_of

AND: Final = Template("conditions", "{first} and {last}")
OR: Final = Template("conditions", "{first} or {last}")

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


def _as_subject(noun: Noun) -> str:
    return noun.subject or noun.text


def has_trait(reading: Reading, who: Subject, trait: Trait, negated: bool) -> str:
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
    template, state = PREDICATES[found.form], found.text
    if isinstance(trait, Measured) and found.form is Form.HAVING and least_damage(trait) is None:
        template = Template("condition, of a stat", "{who:have} {state}")
    elif isinstance(trait, HasTrait) and trait.word in terms.CLASS_NAMES.values() and not negated:
        template = Template("condition", "{who:be} {kind}")
        state = reading.noun(Description([trait.word]), parts.SOME).text
    elif found.form is Form.LABEL and about.head.in_pile:
        template = Template("condition", "{who:be} {kind}")
        state = reading.noun(Description(["Card"], qualities=[found]), parts.SOME).text
    text = reading.fill(template, who=subject, state=state, label=state, kind=state).strip()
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
    if done_this_way(reading, node.cards) == DAMAGED_THIS_WAY.name and node.group.kinds and not negated:
        victim = groups.group_referent(reading, node.group, parts.SOME).introduce
        return reading.phrase("condition", "{who} was dealt damage this way", who=victim)
    treatment = done_this_way(reading, node.cards)
    if treatment == REVEALED.name and node.group.kinds and not negated and reading.shown and reading.shown.plural:
        card = reading.noun(replace(groups.describe(reading, node.group, parts.SOME), as_card=True), parts.SOME)
        return reading.phrase("condition", "{card} was revealed this way", card=card)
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
    if is_placed and node.present and not negated and group.zones == terms.REMOVED and not (group.side or group.whose):
        return reading.phrase("condition", "{who:remain} removed from the game", who=who)
    if is_placed and (group.zones or group.side or group.whose):
        text = _is_in(reading, who, group)
    elif groups.has_only_traits(group) and group.traits and not groups.has_own_noun(group):
        main = Subject(about, Mood.PAST if has_left else Mood.PRESENT, main=len(group.traits) > 1)
        clauses = [partial(has_trait, reading, main, trait, negated) for trait in group.traits]
        text = reading.conjoined(clauses, OR if negated else AND)
    elif group.within is not None and not group.traits and not referent(group.within, reading, parts.ALL).plural:
        text = reading.phrase("condition", "{who:be} {kind}", who=who, kind=group.within)
    else:
        kind = groups.group_referent(reading, group, parts.SOME).introduce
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
    who = player_of(reading, node.players, parts.SOME)
    if negated:
        return reading.phrase("condition", "it isn't {who:'s} turn", who=who)
    return reading.phrase("condition", "it is {who:'s} turn", who=who)


@condition.register
def _not(node: words.Not, reading: Reading, negated: bool) -> str:
    return condition(node.condition, reading, not negated)


def _controlled(when: Condition) -> Group | None:
    """What the condition asks that you control, if it asks no more."""
    if not (
        isinstance(when, words.Compare) and isinstance(when.amount, Count) and alike(when.bound, words.ONE_OR_MORE)
    ):
        return None
    cards = when.amount.cards
    return replace(cards, side=0) if isinstance(cards, Group) and cards.side == YOUR_SIDE and not cards.zones else None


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
    held = [cards for inner in node.conditions if (cards := _controlled(inner)) is not None]
    if len(held) == len(node.conditions) > 1 and not negated:
        things = [reading.text(referent(cards, reading, parts.SOME)) for cards in held]
        reading.mention_in_passing()
        listed = reading.grammar.series(things, parts.AND if every else parts.OR)
        return reading.phrase("condition", "{who:control} {things}", who=stating(reading.you), things=listed)
    return reading.grammar.series([part(inner) for inner in node.conditions], AND if every else OR, clauses=True)


@condition.register
def _basic(node: words.Basic, reading: Reading, negated: bool) -> str:
    if negated:
        return reading.phrase("condition", "you could not play a non-instant card")
    return reading.phrase("condition", "you could play a non-instant card")


@condition.register
def _entered_graveyard(node: words.EnteredGraveyard, reading: Reading, negated: bool) -> str:
    card, player = referent(node.cards, reading, parts.SOME), referent(node.players, reading, parts.A)
    if negated and node.cards.is_description():
        card = referent(node.cards, reading, parts.ONE_KIND)
        template = parts.Template("condition", "no {card} entered {player:'s} graveyard this turn")
    elif negated:
        template = parts.Template("condition", "{card} didn't enter {player:'s} graveyard this turn")
    else:
        template = parts.Template("condition", "{card} entered {player:'s} graveyard this turn")
    return reading.fill(template, card=card, player=player)
