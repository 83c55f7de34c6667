"""Modifiers and powers that a subject has: for as long as a card says so, or for a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final, TypeVar

from wowtcg.engine import terms, topics
from wowtcg.engine.rules import lasting
from wowtcg.engine.rules.picking import Noted
from wowtcg.engine.tree import scope as notes
from wowtcg.engine.tree.nodes import Amount, Condition, Fixed, Node, Selector, Variable, walk
from wowtcg.engine.tree.power import (
    Continuous,
    Grant,
    ImposedCost,
    Instead,
    Keyword,
    Kit,
    Losing,
    Modifier,
    Power,
    Tagging,
    Triggered,
)
from wowtcg.powers.amounts import ALL, Arithmetic
from wowtcg.powers.changes import YOU_CONTROL, Control, DoubleStats, Retyped, Shift, Stats, SwitchStats
from wowtcg.powers.conditions import Fits, TurnOf, is_
from wowtcg.powers.durations import Lasting, LoseThisPower
from wowtcg.powers.groups import CARD, PLAYER, Group, Trait
from wowtcg.powers.references import IT as THE_CARD
from wowtcg.powers.references import THIS, YOUR_HERO, Both, Those
from wowtcg.powers.replacements import Forbid, OnPackets, Prevent
from wowtcg.powers.rulings import CANT_READY_IN_READY_STEP, Ruling
from wowtcg.powers.traits import HasTrait, Is, Related, Relation, Status, Where
from wowtcg.powers.triggers import Opening
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Template
from wowtcg.text.rules.amounts import rate
from wowtcg.text.rules.choices import targets_in
from wowtcg.text.rules.cost_shifts import COSTS, shared_discount
from wowtcg.text.rules.damage import agent
from wowtcg.text.rules.events import TIMES
from wowtcg.text.rules.figures import one_for_each, with_figure
from wowtcg.text.rules.flow import in_one_sentence
from wowtcg.text.rules.groups import ADJECTIVE_TAGS, lone_trait, wherever
from wowtcg.text.rules.keywords import keyword
from wowtcg.text.rules.notes import THIS_WAY
from wowtcg.text.rules.packets import damage_kind, is_blanket
from wowtcg.text.rules.reading import (
    IT,
    Bearer,
    Reading,
    Referent,
    Subject,
    alike,
    effect_clause,
    modifier,
    power,
    referent,
)
from wowtcg.text.rules.reading import THIS as THIS_CARD
from wowtcg.text.rules.references import any_of, each_of, just_named, speaks_of_it
from wowtcg.text.rules.triggers import cue_of, trigger
from wowtcg.text.rules.while_clauses import own_state, with_condition

Given = TypeVar("Given", Lasting, Continuous)

CLAUSES: Final = Template("modifiers", "{first} and {last}")
UNLIKE_CLAUSES: Final = Template("modifiers", "{first}, and {last}")
WHOLE_CLAUSES: Final = Template("modifiers", "{first}; also, {last}")

# After a short clause, and before a long one.
DURATIONS: Final = {
    lasting.THIS_COMBAT: (Template("duration", "{clause} this combat"), Template("duration", "this combat, {clause}")),
    lasting.THIS_TURN: (Template("duration", "{clause} this turn"), Template("duration", "this turn, {clause}")),
    lasting.YOUR_NEXT_TURN_STARTS: (
        Template("duration", "{clause} until {you:'s} next turn"),
        Template("duration", "until {you:'s} next turn, {clause}"),
    ),
    lasting.YOUR_NEXT_TURN_ENDS: (
        Template("duration", "{clause} until the end of {you:'s} next turn"),
        Template("duration", "until the end of {you:'s} next turn, {clause}"),
    ),
    lasting.ITS_NEXT_TURN_ENDS: (Template("duration", "{clause} until the end of {its:'s} next turn"),) * 2,
    lasting.ITS_NEXT_READY_STEP: (Template("duration", "{clause} until after {its:'s} next ready step"),) * 2,
    lasting.THE_GAME: (
        Template("duration", "{clause} for the rest of the game"),
        Template("duration", "for the rest of the game, {clause}"),
    ),
}
THAT_TURN: Final = (Template("duration", "{clause} that turn"), Template("duration", "that turn, {clause}"))

# Rulings that speak of each subject's own turn or hand.
ABOUT_ITS_OWN: Final = (topics.STARTS_LATE, topics.SHOWS_HAND)
SHORT_WITH_A_NOUN: Final = (topics.CANT_PLAY, topics.CANT_STRIKE)
DATED_AFTER_A_NOUN: Final = (
    topics.CANT_BE_TARGETED,
    topics.CANT_BE_EXHAUSTED_BY,
    topics.CANT_ATTACK_IT,
    topics.CANT_PLAY,
    topics.MAY_PLAY,
    topics.MAY_PROTECT,
)
PROHIBITIONS: Final = {
    topics.CANT_ATTACK: Template("ruling, after can't", "attack"),
    topics.CANT_PROTECT: Template("ruling, after can't", "protect"),
    topics.CANT_EXHAUST: Template("ruling, after can't", "exhaust"),
}


def its_controller(reading: Reading, about: Referent) -> Referent | parts.Noun:
    if about.head.is_player:
        return about
    if about.plural:
        return parts.Noun(reading.phrase("player", "their controllers"), True)
    return parts.Noun(reading.phrase("player", "its controller"))


def granted(reading: Reading, powers: Sequence[Power], kinds: int, *, after: str = "") -> str:
    """Keywords by name, and other powers in quotation marks, in which "this" and "you" start afresh."""

    def written(part: Power) -> str:
        if isinstance(part, Keyword) and part.about is None:
            with reading.binding(THIS_CARD, reading.bound.get(IT) or reading.bound.get(THIS_CARD)):
                return keyword(reading, part)  # whose number is read for its holder
        inner = Reading(reading.grammar, reading.source, kinds)
        return reading.phrase("power", '"{power}"', power=power(part, inner).replace("\n", reading.grammar.space))

    ordered = sorted(powers, key=lambda part: not (isinstance(part, Keyword) and part.about is None))
    return reading.grammar.series([after] * bool(after) + [written(part) for part in ordered], parts.AND)


@modifier.register
def _grant(node: Grant, reading: Reading, bearer: Bearer) -> str:
    """Outside quotation marks, the card that grants a power needs no name."""
    with reading.binding(notes.GRANTOR, referent(THIS, reading, parts.A)):
        return _granting(node, reading, bearer)


def _granting(node: Grant, reading: Reading, bearer: Bearer) -> str:
    template = (
        Template("modifier", "{who:gain} {powers}") if bearer.lasting else Template("modifier", "{who:have} {powers}")
    )
    clause = partial(
        reading.fill,
        template,
        who=bearer.who,
        powers=partial(granted, reading, node.powers, bearer.referent.head.kinds),
    )
    sized = node.powers[0]
    if len(node.powers) > 1 or not isinstance(sized, Keyword) or sized.number is None:
        return clause()
    if not (rate(sized.number) or one_for_each(sized.number)):
        return clause()

    def with_size(size: parts.Figure) -> str:
        reading.counts[sized] = size
        return clause()

    return with_figure(reading, sized.number, with_size)


def _merged(modifiers: Sequence[Modifier]) -> list[Modifier]:
    """Granted powers share a verb, and come last, since a quoted one ends the sentence.

    Keywords alone come before a ruling, whose "can" would otherwise seem to govern them too.
    """
    powers = tuple(part for grant in modifiers if isinstance(grant, Grant) for part in grant.powers)
    others = [part for part in modifiers if not isinstance(part, Grant)]
    if not any(isinstance(part, Ruling) for part in others):
        others.sort(key=_is_plain_prevention)  # It has no subject for a later "it" to stand for.
    if not powers:
        return others
    grant = Grant(powers, Kit(()))
    comes_first = _are_keywords(powers) and all(isinstance(part, Ruling) or _is_replacement(part) for part in others)
    return [grant, *others] if comes_first else [*others, grant]


def _are_keywords(powers: Sequence[Power]) -> bool:
    return all(isinstance(part, Keyword) and part.about is None for part in powers)


def _is_replacement(part: Modifier) -> bool:
    """Whether it reads "if ... would"."""
    if isinstance(part, Instead):
        return part.unless is None
    return isinstance(part, OnPackets) and not isinstance(part, Forbid) and not _is_plain_prevention(part)


def _runs_on(part: Modifier) -> bool:
    """Whether its clause ends in an outcome or in a "for each"."""
    return _is_replacement(part) or any(isinstance(node, Amount) and rate(node) for node in _visible(part))


def _is_any_card(subject: Selector) -> bool:
    return alike(wherever(subject), CARD)


def _numbers(grant: Grant) -> list[Node]:
    return [node for part in grant.powers if isinstance(part, Keyword) for node in _visible(part)]


def _state_of(reading: Reading, when: Condition, subject: Selector | None) -> str | None:
    """Tried out apart, so that nothing counts as said."""
    return own_state(Reading(reading.grammar, reading.source, reading.kinds), when, subject)


def bearer_of(
    reading: Reading, subject: Selector, modifiers: Sequence[Modifier], when: Condition | None, once: bool
) -> Referent:
    """It is "your allies have", but "each ally has" where "it" must mean each, and "if an ally would"."""
    if once and not subject.is_description():
        return each_of(reading, referent(subject, reading, parts.EACH))  # each has a next time of its own
    if all(map(_is_replacement, modifiers)) or once:
        return any_of(reading, referent(subject, reading, parts.A))
    if not speaks_of_it(*modifiers, when) and (same := just_named(reading, subject)) is not None:
        return same
    plain_state = when is not None and _state_of(reading, when, subject)
    singly = any(isinstance(part, (Instead, OnPackets)) for part in modifiers)
    singly |= any(part is THIS for given in modifiers if isinstance(given, Grant) for part in _numbers(given))
    singly |= subject.is_description() and any(
        isinstance(part, Ruling) and part.topic in ABOUT_ITS_OWN for part in modifiers
    )
    is_uncounted = subject.card_kinds() in (terms.ARMOR, terms.EQUIPMENT)  # "your armor have" reads badly
    if singly or is_uncounted or speaks_of_it(*modifiers, None if plain_state else when):
        return each_of(reading, referent(subject, reading, parts.EACH))
    return referent(subject, reading, parts.IN_GENERAL)


def _sharing_a_verb(bearer: Bearer, modifiers: Sequence[Modifier]) -> tuple[Bearer, Sequence[Modifier]]:
    """As in "has +2 health and Protector"."""
    match _merged(modifiers):
        case [Stats(setting=False) as stats, Grant() as grant] if not bearer.lasting and _are_keywords(grant.powers):
            if all(isinstance(part, (Stats, Fixed)) for part in _visible(stats) + _numbers(grant)):
                return replace(bearer, keywords=grant.powers), [stats]
    return bearer, modifiers


def _prevention_both_ways(reading: Reading, bearer: Bearer, modifiers: Sequence[Modifier]) -> str | None:
    match modifiers:
        case [Prevent(other=None, shield=False) as one, Prevent() as other] if one.amount is ALL and not bearer.once:
            is_mirrored = one.topic != other.topic and alike(replace(one, topic=other.topic), other)
            if is_mirrored and _is_plain_prevention(one):
                template = Template("modifier", "prevent all {damage} that would be dealt to or by {whom}")
                return reading.fill(template, damage=partial(damage_kind, reading, one.kind), whom=bearer.referent)
    return None


def _is_a_noun_gained(node: Tagging) -> bool:
    return node.present and not node.limit and node.tag not in ADJECTIVE_TAGS


def _also_all(reading: Reading, bearer: Bearer, tags: Sequence[Tagging]) -> str:
    """As in "is also a Monster and a Demon"."""
    determiner = parts.ANY_OF if bearer.referent.plural else parts.SOME
    kinds = [reading.noun(parts.Description([part.tag]), determiner).text for part in tags]
    return reading.phrase(
        "modifier", "{who:be} also {kind}", who=bearer.who, kind=reading.grammar.series(kinds, parts.AND)
    )


def _conjunction(modifiers: Sequence[Modifier]) -> Template:
    if any(isinstance(part, ImposedCost) or _is_replacement(part) for part in modifiers):
        return WHOLE_CLAUSES
    return UNLIKE_CLAUSES if any(map(_is_plain_prevention, modifiers)) else CLAUSES


def modified(reading: Reading, bearer: Bearer, modifiers: Sequence[Modifier]) -> str:
    def dated(text: str) -> str:
        return reading.dating()(text)

    def clause(part: Modifier) -> str:
        return reading.defining(lambda: dated(modifier(part, reading, bearer)))

    bearer, modifiers = _sharing_a_verb(bearer, modifiers)
    with reading.binding(IT, bearer.referent):
        if discount := reading.defining(lambda: shared_discount(reading, modifiers, bearer) or ""):
            return discount
        if prevention := _prevention_both_ways(reading, bearer, modifiers):
            return prevention
        last = _conjunction(modifiers)
        prohibited = [
            part for part in modifiers if isinstance(part, Ruling) and part.topic in PROHIBITIONS and not part.other
        ]
        tags = [part for part in modifiers if isinstance(part, Tagging) and _is_a_noun_gained(part)]
        if len(tags) > 1 and len(prohibited) < 2:
            rest = [partial(clause, part) for part in _merged(modifiers) if part not in tags]
            return reading.conjoined([partial(_also_all, reading, bearer, tags), *rest], last)
        if len(prohibited) < 2:
            return reading.conjoined([partial(clause, part) for part in _merged(modifiers)], last)
        actions = reading.grammar.series([reading.fill(PROHIBITIONS[part.topic]) for part in prohibited], parts.OR)
        prohibition = partial(
            reading.fill, Template("ruling", "{who:can't} {actions}"), who=bearer.who, actions=actions
        )
        others = [partial(clause, part) for part in _merged(modifiers) if part not in prohibited]
        return reading.conjoined([prohibition, *others], last)


def in_zones(reading: Reading, zones: int, text: Callable[[], str], *, has_cost: bool = False) -> str:
    """A power that works outside play says where."""
    text = partial(reading.defining, text)
    if zones == terms.PLAY:
        return text()
    reading.in_play = bool(zones & terms.PLAY)
    if zones == terms.EVERYWHERE:
        return reading.phrase("power", "{power}, in any zone", power=text)
    names = [reading.fill(template) for zone, template in OWN_ZONES.items() if zones & zone]
    where = reading.grammar.series(names, parts.OR)
    before_cost = Template("power", "while {card} is {where}: {power}")
    template = before_cost if has_cost else Template("power", "while {card} is {where}, {power}")
    return reading.fill(template, card=THIS, where=where, power=text)


OWN_ZONES: Final = {
    terms.PLAY: Template("place", "in play"),
    terms.HAND: Template("place", "in your hand"),
    terms.DECK: Template("place", "in your deck"),
    terms.GRAVEYARD: Template("place", "in your graveyard"),
    terms.REMOVED: Template("place", "removed from the game"),
    terms.CHAIN: Template("place", "on the chain"),
}


def _hero_trait(node: Continuous) -> str | None:
    """The trait of a power that `for_hero` wrote."""
    when = node.condition
    if not (node.subject is THIS and node.zones == terms.PLAY and isinstance(when, Fits) and when.cards is YOUR_HERO):
        return None
    trait = lone_trait(when.group)
    return trait.word if isinstance(trait, HasTrait) else None


@power.register
def _continuous(node: Continuous, reading: Reading) -> str:
    node = _with_combat_as_condition(node)
    if (trait := _hero_trait(node)) is not None:
        powers = [part for given in node.modifiers for part in (given.powers if isinstance(given, Grant) else [given])]
        lines = [
            line
            for part in powers
            for line in power(part, Reading(reading.grammar, reading.source, reading.kinds)).splitlines()
        ]
        return "\n".join(
            reading.phrase("power", "{trait} Hero: {power}", trait=reading.term(trait), power=line) for line in lines
        )

    def text() -> str:
        about = bearer_of(reading, node.subject, node.modifiers, node.condition, False)
        with reading.binding(IT, about):
            return with_condition(
                reading,
                node.condition,
                partial(modified, reading, Bearer(about, anything=_is_any_card(node.subject)), node.modifiers),
                node.subject,
                brief=not _is_about_damage(node)
                and (node.subject.is_description() or not any(map(_runs_on, node.modifiers))),
            )

    obvious = node.subject.is_source() and all(
        isinstance(part, Ruling) and part.topic in OUT_OF_PLAY for part in node.modifiers
    )
    if obvious:
        reading.in_play = False
    return reading.grammar.sentence(in_zones(reading, terms.PLAY if obvious else node.zones, text))


OUT_OF_PLAY: Final = (topics.CANT_BE_INTERRUPTED, topics.IS_INSTANT)


@power.register
def _bare_modifier(node: Modifier, reading: Reading) -> str:
    return power(Continuous(THIS, (node,)), reading)


def _is_short(node: Lasting) -> bool:
    """Whether "this turn" at its end can't be taken for a part of something else."""
    if node.once or node.remains is not None or len(_merged(node.modifiers)) > 2:
        return False
    if len(node.modifiers) == 1 and _is_plain_prevention(node.modifiers[0]):
        return not any(isinstance(part, Arithmetic) for part in walk(node))
    brief = (Stats, DoubleStats, SwitchStats, Losing, Grant, Ruling, Tagging, Retyped, Control, Fixed, Variable)
    if all(isinstance(part, Ruling) and part.topic in SHORT_WITH_A_NOUN for part in node.modifiers):
        return all(isinstance(part, (Ruling, Group)) for ruling in node.modifiers for part in _visible(ruling))
    return all(isinstance(part, brief) for given in node.modifiers for part in _visible(given))


def _has_room_for_its_date(node: Lasting) -> bool:
    """Whether "this turn" can follow its cue, or stand before its "for each" or "where X is"."""
    part, *rest = _merged(node.modifiers)
    if rest or node.condition or node.remains or node.until not in (lasting.THIS_TURN, lasting.THIS_COMBAT):
        return False
    if isinstance(part, Triggered):
        events = [inner for occurrence in part.occurrences for inner in walk(occurrence)]
        is_plain = not any(occurrence.topic in TIMES or occurrence.provided for occurrence in part.occurrences)
        return node.subject is None and is_plain and not any(map(_has_a_time_of_its_own, events))
    if (
        isinstance(part, (Shift, Ruling, OnPackets))
        and part.other
        and any(map(_has_a_time_of_its_own, walk(part.other)))
    ):
        return False
    if isinstance(part, (Shift, Ruling)):
        return part.topic in (COSTS if isinstance(part, Shift) else DATED_AFTER_A_NOUN)
    if isinstance(part, Grant):
        return _are_keywords(part.powers)
    return not part.setting if isinstance(part, Stats) else _is_replacement(part) or _is_plain_prevention(part)


def _has_a_time_of_its_own(node: Node) -> bool:
    return isinstance(node, Where) or (isinstance(node, Noted) and node.name in THIS_WAY)


def _is_plain_prevention(node: Node) -> bool:
    return isinstance(node, Prevent) and node.then is None and is_blanket(node)


def _visible(node: Node) -> list[Node]:
    """A keyword's own powers are not written out."""
    if isinstance(node, Keyword):
        return [] if node.number is None else walk(node.number)
    return [node, *(part for _, child in node.children() for part in _visible(child))]


def for_a_time(reading: Reading, node: Lasting, about: Referent | None, clause: Callable[[], str]) -> str:
    if node.remains is not None:
        template = Template("duration", "{clause} for as long as {condition}")
        clause = partial(reading.fill, template, clause=clause, condition=node.remains)
    if node.ending is not None:
        template = Template("duration", "{clause}; this ends {cue}")
        whole = partial(for_a_time, reading, replace(node, ending=None, remains=None), about, clause)
        if node.until == lasting.THE_GAME:
            whole = partial(reading.text, clause)
        return reading.fill(template, clause=whole, cue=partial(cue_of, reading, node.ending))
    is_open_ended = (
        node.subject is None or node.subject.is_description() or (about is not None and about.head.is_player)
    )
    if node.until == lasting.THE_GAME and (node.once or node.remains is not None or not is_open_ended):
        return clause()
    opens_with_while = node.condition is not None and (
        _is_about_damage(node) or not _state_of(reading, node.condition, node.subject)
    )
    short = _is_short(node) and node.subject is not None and not opens_with_while
    templates = THAT_TURN if node.until == lasting.THIS_TURN and reading.in_a_later_turn else DURATIONS[node.until]
    if not short and not reading.grammar.describes_first and _has_room_for_its_date(node):
        reading.date = templates[0]
        return clause()
    if not short:
        reading.continuing = None
    its = about and its_controller(reading, about)
    return reading.fill(templates[not short], clause=clause, you=reading.you, its=its or reading.you)


def _delayed(reading: Reading, node: Lasting) -> str:
    triggers = [part for part in node.modifiers if isinstance(part, Triggered)]
    reading.continuing = None
    clause = partial(
        reading.conjoined, [partial(trigger, reading, part, once=node.once, nested=True) for part in triggers], CLAUSES
    )
    is_dated = node.once and all(
        occurrence.topic == topics.TURN_ENDING and occurrence.card is PLAYER and occurrence.provided is None
        for part in triggers
        for occurrence in part.occurrences
    )
    return clause() if is_dated else for_a_time(reading, node, None, clause)


def _is_about_combat(trait: Trait) -> bool:
    if isinstance(trait, Related):
        return trait.relation in (Relation.ATTACKING, Relation.IN_COMBAT_WITH)
    return isinstance(trait, Is) and trait.status in (Status.ATTACKING, Status.DEFENDING, Status.IN_COMBAT)


def _is_about_damage(node: Lasting | Continuous) -> bool:
    return any(isinstance(part, OnPackets) for part in node.modifiers)


def _with_combat_as_condition(node: Given) -> Given:
    """Without a "while", "attacking allies" would seem to mean only those that are attacking now."""
    group = node.subject
    if not isinstance(group, Group) or node.condition is not None or _is_about_damage(node):
        return node
    states = tuple(filter(_is_about_combat, group.traits))
    if len(states) != 1 or (isinstance(node, Lasting) and node.once):
        return node
    if isinstance(node, Continuous) and (isinstance(states[0], Is) or any(map(_runs_on, node.modifiers))):
        return node  # It is as clear as it stands, and shorter.
    others = replace(group, traits=tuple(trait for trait in group.traits if trait not in states))
    return replace(node, subject=others, condition=is_(THE_CARD, Group(traits=states)))


@effect_clause.register
def _lasting(node: Lasting, reading: Reading, who: Subject) -> str:
    node = _with_combat_as_condition(node)
    if node.subject is None:
        return _delayed(reading, node)
    targets = [pick for pick in targets_in(node.subject) if not reading.picks[pick].introduced]
    if node.once and isinstance(node.subject, Both) and targets:
        both = referent(node.subject, reading, parts.ALL)
        naming = partial(reading.fill, Template("effect", "{who:choose} {cards}"), who=who, cards=both)
        return reading.sentences(naming, partial(_lasting_for, reading, node, each_of(reading, both), who))
    if isinstance(node.subject, Those) and node.modifiers == (YOU_CONTROL,) and node.until == lasting.THE_GAME:
        cards = referent(node.subject.cards, reading, parts.ALL)
        return reading.phrase("effect", "{who:gain} control of {cards}", who=who, cards=cards)
    return _lasting_for(reading, node, bearer_of(reading, node.subject, node.modifiers, node.condition, node.once), who)


def _lasting_for(reading: Reading, node: Lasting, about: Referent, who: Subject) -> str:
    assert node.subject is not None
    bearer = Bearer(about, agent(about, who).mood, lasting=True, once=node.once, anything=_is_any_card(node.subject))
    if node.until == lasting.ITS_NEXT_READY_STEP and node.modifiers == (CANT_READY_IN_READY_STEP,):
        template = Template("effect", "{who:can't} ready during {its:'s} next ready step")
        return reading.fill(template, who=bearer.who, its=its_controller(reading, about))

    def clause() -> str:
        if node.modifiers == (YOU_CONTROL,):
            return reading.phrase("effect", "{who:gain} control of {cards}", who=who, cards=about)
        return modified(reading, bearer, node.modifiers)

    with reading.binding(IT, about):
        if node.until == lasting.ITS_NEXT_TURN_ENDS and isinstance(node.condition, TurnOf):
            template = Template("duration", "{clause} during {its:'s} next turn")
            return reading.fill(template, clause=clause, its=its_controller(reading, about))
        brief = not _is_about_damage(node)
        whole = partial(with_condition, reading, node.condition, clause, node.subject, brief=brief)
        return for_a_time(reading, node, about, whole)


@power.register
def _triggered(node: Triggered, reading: Reading) -> str:
    text = partial(trigger, reading, node)
    watches_itself_arrive = all(
        occurrence.topic in (topics.MOVED, topics.PLAYED) for occurrence in node.occurrences
    ) and any(part is THIS for occurrence in node.occurrences for part in walk(occurrence))
    return reading.grammar.sentence(in_zones(reading, terms.PLAY if watches_itself_arrive else node.zones, text))


@effect_clause.register
def _lose_this_power(node: LoseThisPower, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:lose} this power", who=agent(referent(THIS, reading, parts.A), who))


@power.register
def _opening(node: Opening, reading: Reading) -> str:
    reading.in_play = False
    template = Template("power", "if {card} is in your opening hand, {effect}")
    return reading.grammar.sentence(reading.fill(template, card=THIS, effect=in_one_sentence(reading, node.effect)))
