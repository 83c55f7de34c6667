"""Conditions that compare a number: "you control two allies", "you drew a card this turn"."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from wowtcg.engine import terms, topics
from wowtcg.engine.rules.picking import Noted
from wowtcg.engine.tree.nodes import Fixed, Selector
from wowtcg.powers import conditions as words
from wowtcg.powers.amounts import DAMAGE_DEALT, Bound, Comparison, Count, Counters, Different, MostOfOneRace, ThisTurn
from wowtcg.powers.groups import IN_PLAY, OPPONENT, OPPOSING_SIDE, YOUR_SIDE, YOURS, Group, Trait
from wowtcg.powers.references import IT
from wowtcg.powers.traits import Is, Related, Relation, Where, same_name_as
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Description, Determiner, Form, Mood, Noun, Quality, Template
from wowtcg.text.rules import groups
from wowtcg.text.rules.amounts import aspects_text, counter_description, plain_figure
from wowtcg.text.rules.bounds import bound_text, least_of, opposite
from wowtcg.text.rules.conditions import has_trait, stating
from wowtcg.text.rules.events import EVENTS, happening, leader
from wowtcg.text.rules.notes import THIS_WAY, is_countable, this_way
from wowtcg.text.rules.packets import damage_kind
from wowtcg.text.rules.reading import Reading, Referent, alike, condition, referent
from wowtcg.text.rules.references import player_of

QUANTITIES: Final = {
    Comparison.AT_LEAST: Template("determiner", "at least {number} {noun}"),
    Comparison.AT_MOST: Template("determiner", "at most {number} {noun}"),
    Comparison.EXACTLY: Template("determiner", "exactly {number} {noun}"),
    Comparison.MORE_THAN: Template("determiner", "more than {number} {noun}"),
    Comparison.LESS_THAN: Template("determiner", "fewer than {number} {noun}"),
}
THERE_IS: Final = (Template("condition", "there is {things}"), Template("condition", "there is {things} {place}"))
THERE_ARE: Final = (Template("condition", "there are {things}"), Template("condition", "there are {things} {place}"))
THERE_ARE_NO: Final = (
    Template("condition", "there are no {things}"),
    Template("condition", "there are no {things} {place}"),
)
MORE_OR_FEWER: Final = {
    Comparison.MORE_THAN: Template("condition", "there are more {these} than {those}"),
    Comparison.LESS_THAN: Template("condition", "there are fewer {these} than {those}"),
}
RIVALRIES: Final = {
    Comparison.MORE_THAN: Template("condition", "{who:have} more {things} than {rival}"),
    Comparison.LESS_THAN: Template("condition", "{who:have} fewer {things} than {rival}"),
    Comparison.AT_LEAST: Template("condition", "{who:have} at least as many {things} as {rival}"),
    Comparison.AT_MOST: Template("condition", "{who:have} no more {things} than {rival}"),
    Comparison.EXACTLY: Template("condition", "{who:have} exactly as many {things} as {rival}"),
}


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


def _after_a_verb(quantity: Determiner, things: Selector) -> Determiner:
    """The verb says "no" itself. Chinese counts "another", but not what need only be there."""
    if quantity == parts.NO:
        return parts.ANY_OF
    traits = things.traits if isinstance(things, Group) else ()
    is_another = any(isinstance(trait, Related) and trait.relation is Relation.OTHER_THAN for trait in traits)
    return parts.SOME if quantity == parts.A and not is_another else quantity


def _namesakes(reading: Reading, things: Group) -> Determiner | None:
    """How many of your cards must share a name, if that is all that is asked of one."""
    trait = groups.lone_trait(things)
    when = trait.condition if isinstance(trait, Where) else None
    if isinstance(when, words.Compare) and alike(when.amount, Count(YOURS & same_name_as(IT))):
        return _quantity(reading, when.bound)
    return None


def _is_an_opponents(cards: Group) -> bool:
    return cards.side == OPPOSING_SIDE and not (
        cards.zones or cards.whose or cards.within or cards.kinds & terms.PLAYER
    )


def _existing(reading: Reading, cards: Selector, quantity: Determiner) -> str:
    determiner = _after_a_verb(quantity, cards)
    if isinstance(cards, Group) and quantity == parts.A and _is_an_opponents(cards) and reading.you is reading.reader:
        things = reading.noun(groups.describe(reading, replace(cards, side=0), determiner), determiner)
        opponent = stating(referent(OPPONENT, reading, parts.SOME))
        return reading.phrase("condition", "{who:control} {things}", who=opponent, things=things)
    if isinstance(cards, Group) and quantity in (parts.A, parts.NO) and groups.raid_name(reading, cards):
        card = stating(referent(cards, reading, parts.A), quantity == parts.NO)
        return reading.phrase("condition", "{who:be} in play", who=card)
    alone, with_place = THERE_ARE_NO if quantity == parts.NO else THERE_ARE if quantity.plural else THERE_IS
    if not isinstance(cards, Group) or cards.within is not None:
        return reading.fill(alone, things=referent(cards, reading, determiner))
    if not (cards.zones or cards.whose) and cards.kinds != terms.PLAYER:
        cards &= IN_PLAY
    description = groups.describe(reading, cards, determiner)
    is_somewhere = cards.zones & groups.IN_PILES or not (cards.side == YOUR_SIDE or cards.whose)
    if not (description.place and is_somewhere):
        return reading.fill(alone, things=reading.noun(description, determiner))
    things = reading.noun(replace(description, place=""), determiner)
    return reading.fill(with_place, things=things, place=description.place)


def _is_a_negative_rivalry(trait: Trait) -> bool:
    """After "no opponent", its "no more than" would be a second negative."""
    when = trait.condition if isinstance(trait, Where) else None
    if not (isinstance(when, words.Compare) and isinstance(when.bound.limit, Count)):
        return False
    return when.bound.comparison in (Comparison.AT_LEAST, Comparison.AT_MOST)


def _host(cards: Group) -> Selector | None:
    """The one card to which they are attached, if no more than their type is asked besides."""
    match cards.traits:
        case [Related(relation=Relation.ATTACHED_TO, to=host)] if not (cards.side or cards.whose):
            return None if host.is_description() else host
    return None


def _there_are(reading: Reading, cards: Selector, quantity: Determiner) -> str:
    if isinstance(cards, Group) and quantity in (parts.A, parts.NO) and cards.traits:
        *traits, last = cards.traits
        if quantity == parts.NO and _is_a_negative_rivalry(last) and cards.kinds == terms.PLAYER:
            player = referent(replace(cards, traits=tuple(traits)), reading, parts.EACH)
            return has_trait(reading, stating(player), last, True)
        if quantity == parts.A and (host := _host(cards)) is not None:
            who = stating(referent(host, reading, parts.A))
            attachment = _held(reading, replace(cards, traits=(), zones=0), parts.SOME, False)
            return reading.phrase("condition", "{who:have} {card} attached", who=who, card=attachment)
        if isinstance(last, (Where, Is)) and cards.kinds == terms.PLAYER:
            player = referent(
                replace(cards, traits=tuple(traits)), reading, parts.SOME if quantity == parts.A else quantity
            )
            return has_trait(reading, stating(player), last, False)
    if type(cards) is Noted and cards.name in THIS_WAY:
        head = referent(cards, reading, quantity).head
        some = reading.noun(head.description(), parts.SOME if quantity == parts.A else quantity)
        were = Template("condition", "{cards} were {treated}")
        was = (
            Template("condition, of none", "{cards} was {treated}")
            if quantity == parts.NO
            else Template("condition", "{cards} was {treated}")
        )
        return reading.fill(were if quantity.plural else was, cards=some, treated=this_way(reading, cards.name).text)
    if (held := _holder(reading, cards)) is not None:
        in_hand = isinstance(cards, Group) and cards.zones == terms.HAND
        things = _held(reading, held[1], _after_a_verb(quantity, held[1]), in_hand)
        if quantity == parts.A and (least := _namesakes(reading, held[1])) is not None:
            things = partial(
                reading.noun,
                Description(["Card"], qualities=[Quality(Form.HAVING, reading.phrase("quality", "the same name"))]),
                least,
            )
        if quantity == parts.NO:
            none = Template("condition", "{who:have} no {things} in hand")
            template = none if in_hand else Template("condition", "{who:control} no {things}")
        else:
            holding = Template("condition", "{who:have} {things} in hand")
            template = holding if in_hand else Template("condition", "{who:control} {things}")
        return reading.fill(template, who=stating(held[0]), things=things)
    return _existing(reading, cards, quantity)


def _rivalry(reading: Reading, cards: Selector, bound: Bound) -> str | None:
    """As in "an opponent has more allies than you"."""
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
    return reading.phrase(
        "condition",
        "{who:have} {counters}",
        who=who,
        counters=reading.noun(kind, parts.SOME if quantity == parts.A else quantity),
    )


def _this_turn(reading: Reading, amount: ThisTurn, bound: Bound, quantity: Determiner | None) -> str | None:
    occurrence = amount.occurrence
    subject = leader(occurrence) if occurrence.topic in EVENTS else None
    is_of_any_card = subject is not None and subject.is_description()
    if quantity in (parts.A, parts.NO):
        event = happening(reading, occurrence, Mood.PAST if quantity == parts.A else Mood.PAST_NOT)
        of_any = Template("condition, of any card", "{event} this turn")
        template = of_any if is_of_any_card and quantity == parts.A else Template("condition", "{event} this turn")
        return reading.fill(template, event=event)
    if subject is None or is_of_any_card or occurrence.provided or (least := least_of(bound)) is None:
        return None
    if occurrence.topic == topics.PLAYED and not amount.total and isinstance(occurrence.card, Group) and quantity:
        event = happening(reading, occurrence, Mood.PAST, so_many=quantity)
        return reading.phrase("condition", "{event} this turn", event=event)
    if occurrence.topic == topics.DAMAGED and amount.total and None in (occurrence.card, occurrence.other):
        event, damage = (
            happening(reading, occurrence, Mood.PAST, of_what=False),
            damage_kind(reading, occurrence.damage),
        )
        return reading.phrase(
            "condition", "{event} {n} or more {damage} this turn", event=event, n=least, damage=damage
        )
    return None


@condition.register
def _compare(node: words.Compare, reading: Reading, negated: bool) -> str:
    amount = node.amount
    bound = (words.ONE_OR_MORE if is_none(node.bound) else opposite(node.bound)) if negated else node.bound
    if bound is not None:
        quantity = _quantity(reading, bound)
        if isinstance(amount, Count) and quantity is not None and is_countable(amount.cards):
            text = _there_are(reading, amount.cards, quantity)
            if quantity != parts.NO and isinstance(amount.cards, Group) and amount.cards.kinds != terms.PLAYER:
                reading.mention_in_passing()
            return text
        if isinstance(amount, Count) and (rivalry := _rivalry(reading, amount.cards, bound)):
            return rivalry
        if isinstance(amount, Count) and isinstance(bound.limit, Count) and bound.comparison in MORE_OR_FEWER:
            these, those = (referent(side.cards, reading, parts.COUNTED) for side in (amount, bound.limit))
            return reading.fill(MORE_OR_FEWER[bound.comparison], these=these, those=those)
        if isinstance(amount, Counters) and quantity is not None:
            return _counters_on(reading, amount, quantity)
        if isinstance(amount, MostOfOneRace) and quantity is not None and (least_of(bound) or 0) > 1:
            allies = referent(amount.cards, reading, quantity)
            return reading.phrase("condition", "{cards} share a standard race", cards=allies)
        if isinstance(amount, Different) and (least := least_of(bound) or 0) > 1:
            return reading.fill(
                Template("condition", "there are at least {number} different {aspects} among {cards}"),
                number=reading.grammar.number_word(least),
                aspects=aspects_text(reading, amount, plural=True),
                cards=referent(amount.cards, reading, parts.COUNTED),
            )
        if amount is DAMAGE_DEALT and quantity == parts.A:
            return reading.phrase("condition", "damage was dealt this way")
        if isinstance(amount, ThisTurn) and (event := _this_turn(reading, amount, bound, quantity)):
            return event
    template = Template("condition", "{amount} is {bound}")
    return reading.fill(template, amount=amount, bound=lambda: bound_text(reading, node.bound, negated))
