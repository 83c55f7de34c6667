"""Things that happen, as the clause after "when", or in the past tense."""

from __future__ import annotations

from dataclasses import replace
from typing import Final, NamedTuple

from wowtcg.engine import terms, topics
from wowtcg.engine.modifiers.events import Occurrence
from wowtcg.engine.tree import scope as notes
from wowtcg.engine.tree.nodes import Condition, Fixed, Selector, walk
from wowtcg.powers.amounts import Comparison, ThisTurn
from wowtcg.powers.conditions import AllOf, Compare, FelledBy, Fits, TurnOf, is_, not_
from wowtcg.powers.groups import ANYTHING, CARD, CHARACTER, PLAYER, QUEST, YOUR_SIDE, Group, among
from wowtcg.powers.references import THAT, THE_OTHER
from wowtcg.powers.traits import Is, Status
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Mood, Template
from wowtcg.text.rules.groups import PILES, describe, lone_trait, wherever
from wowtcg.text.rules.packets import by_its_tool, damage_kind
from wowtcg.text.rules.reading import Reading, Referent, Subject, alike, condition, no_text, quality, referent
from wowtcg.text.rules.references import ORDINALS, player_of


class Event(NamedTuple):
    """How an event reads when it names its card alone, and when it names the other too. `who` is the subject."""

    alone: Template | None
    both: Template | None = None
    by_other: bool = False  # in `both`, the other is the subject
    other_alone: Template | None = None
    unnamed: Group = CARD  # stands for a card that the occurrence leaves open


def _by_player(both: Template, unnamed: Group = CARD) -> Event:
    return Event(None, both, True, None, unnamed)


EVENTS: Final = {
    topics.PLAYED: _by_player(Template("event", "{who:play} {whom}")),
    topics.PLACED: _by_player(Template("event", "{who:place} {whom} face up")),
    topics.USED: _by_player(Template("event", "{who:use} a power of {whom}")),
    topics.COMPLETED: _by_player(Template("event", "{who:complete} {whom}"), QUEST),
    topics.DISCARDED: _by_player(Template("event", "{who:discard} {whom}")),
    topics.DREW: _by_player(Template("event", "{who:draw} {whom}")),
    topics.ENTERED: Event(Template("event", "{who:enter} play"), Template("event", "{who:put} {whom} into play"), True),
    topics.LEFT: Event(Template("event", "{who:leave} play"), Template("event", "{who:leave} play because of {whom}")),
    topics.DESTROYED: Event(Template("event", "{who:be} destroyed"), Template("event", "{who:destroy} {whom}"), True),
    topics.ATTACKED: Event(Template("event", "{who:attack}"), Template("event", "{who:attack} {whom}")),
    topics.DEFENDED: Event(Template("event", "{who:defend}"), Template("event", "{who:defend} against {whom}")),
    topics.PROTECTED: Event(Template("event", "{who:protect}"), Template("event", "{who:protect} {whom}")),
    topics.STRUCK: Event(
        Template("event", "{who:be} used to strike"), Template("event", "{who:strike} with {whom}"), True
    ),
    topics.DAMAGED: Event(
        Template("event", "{who:be} dealt {damage}"),
        Template("event", "{who:deal} {damage} to {whom}"),
        True,
        Template("event", "{who:deal} {damage}"),
    ),
    topics.HEALED: Event(
        Template("event", "{who:be} healed of {damage}"),
        Template("event", "{who:heal} {damage} from {whom}"),
        True,
        Template("event", "{who:heal} {damage}"),
    ),
    topics.PREVENTED: Event(
        Template("event", "{who:have} {damage} to it prevented"),
        Template("event", "{who:prevent} {damage} to {whom}"),
        True,
        Template("event", "{who:prevent} {damage}"),
    ),
    topics.FLIPPED: Event(Template("event", "{who:flip}"), Template("event", "{who:flip} {whom}"), True),
    topics.TARGETED: Event(Template("event", "{who:be} targeted"), Template("event", "{who:be} targeted by {whom}")),
    topics.TRIGGERED: Event(Template("event", "{who:have} a power trigger")),
    topics.INTERRUPTED: Event(
        Template("event", "{who:be} interrupted"), Template("event", "{who:interrupt} {whom}"), True
    ),
    topics.MOVED: Event(Template("event", "{who:change} zones"), Template("event", "{who:be} moved by {whom}")),
    topics.REVEALED: Event(Template("event", "{who:be} revealed"), Template("event", "{who:be} revealed by {whom}")),
    topics.EXHAUSTED: Event(Template("event", "{who:become} exhausted")),
    topics.READIED: Event(Template("event", "{who:become} ready")),
    topics.INSPIRED: Event(Template("event", "{who:be} inspired"), Template("event", "{who:inspire} {whom}"), True),
    topics.ATTACHED: Event(
        Template("event", "{who:become} attached"), Template("event", "{who:become} attached to {whom}")
    ),
    topics.CONTROL_CHANGED: Event(
        Template("event", "{who:change} controllers"), Template("event", "{who:lose} control of {whom}"), True
    ),
    topics.PROPOSED: Event(
        Template("event", "{who:be} proposed as an attacker"),
        Template("event", "{who:be} proposed as an attacker against {whom}"),
    ),
    topics.ENTERED_COMBAT: Event(
        Template("event", "{who:enter} combat"), Template("event", "{who:enter} combat with {whom}")
    ),
    topics.SABOTAGED: Event(Template("event", "{who:sabotage}"), Template("event", "{who:sabotage} {whom}")),
    topics.LEFT_COMBAT: Event(Template("event", "{who:be} removed from combat")),
    topics.DAMAGE_PUT: Event(Template("event", "{who:have} damage put on it or removed from it")),
    topics.COUNTERS_CHANGED: Event(Template("event", "{who:gain} or loses {counters}")),
    topics.MODIFIED: Event(Template("event", "{who:be} modified"), Template("event", "{who:be} modified by {whom}")),
    topics.STASHED: Event(Template("event", "{who:be} stashed")),
    topics.SHUFFLED: Event(Template("event", "{who:shuffle} a deck"), unnamed=PLAYER),
    topics.MULLIGANED: Event(Template("event", "{who:take} a mulligan"), unnamed=PLAYER),
    topics.ROLLED: Event(Template("event", "{who:roll} a die"), unnamed=PLAYER),
    topics.CHOSE: Event(Template("event", "{who:choose} a name or a type"), unnamed=PLAYER),
    topics.SAID: Event(Template("event", "{who:speak}")),
    topics.LOST: Event(Template("event", "{who:leave} the game"), unnamed=PLAYER),
    topics.SKIPPED_DRAW: Event(
        Template("event", "{who:skip} a draw"), Template("event", "{who:skip} a draw because of {whom}"), unnamed=PLAYER
    ),
    topics.LEFT_HAND: Event(Template("event", "a card leaves {whose:'s} hand"), unnamed=PLAYER),
    topics.COPIED: Event(
        Template("event", "{who:be} created as a copy"), Template("event", "{who:create} {whom} as a copy"), True
    ),
    topics.ANNOUNCED: Event(Template("event", "{who:lose} Immune")),
    topics.TURN_STARTED: Event(Template("event", "{who:start} a turn"), unnamed=PLAYER),
}
ARRIVALS: Final = {
    terms.GRAVEYARD: Template("event", "{who:be} put into a graveyard"),
    terms.REMOVED: Template("event", "{who:be} removed from the game"),
    terms.PLAY: Template("event", "{who:enter} play"),
    terms.CHAIN: Template("event", "{who:be} put on the chain"),
    terms.HAND: Template("event", "{who:be} put into a hand"),
    terms.DECK: Template("event", "{who:be} put into a deck"),
}
TURNINGS: Final = {
    Status.FACE_DOWN: Template("event", "{who:turn} face down"),
    Status.FACE_UP: Template("event", "{who:turn} face up"),
}
# Of someone's turn, and of each.
TIMES: Final = {
    topics.TURN_STARTED: (
        Template("time", "at the start of {who:'s} turn"),
        Template("time", "at the start of each turn"),
    ),
    topics.TURN_BEGAN: (Template("time", "as {who:'s} turn begins"), Template("time", "as each turn begins")),
    topics.READY_STEP: (Template("time", "in {who:'s} ready step"), Template("time", "in each ready step")),
    topics.TURN_ENDING: (Template("time", "at the end of {who:'s} turn"), Template("time", "at the end of each turn")),
    topics.COMBAT_ENDED: (
        Template("time", "at the end of each combat in {who:'s} turn"),
        Template("time", "at the end of each combat"),
    ),
}
NEXT_TIMES: Final = {
    topics.TURN_STARTED: (
        Template("time", "at the start of {who:'s} next turn"),
        Template("time", "at the start of the next turn"),
    ),
    topics.TURN_BEGAN: (Template("time", "as {who:'s} next turn begins"), Template("time", "as the next turn begins")),
    topics.READY_STEP: (Template("time", "in {who:'s} next ready step"), Template("time", "in the next ready step")),
    topics.TURN_ENDING: (
        Template("time", "the next time {who:'s} turn ends"),
        Template("time", "at the end of this turn"),
    ),
    topics.COMBAT_ENDED: (
        Template("time", "the next time a combat ends in {who:'s} turn"),
        Template("time", "the next time a combat ends"),
    ),
}


class Parties(NamedTuple):
    card: Referent | None
    other: Referent | None


def is_discard(occurrence: Occurrence) -> bool:
    return isinstance(occurrence.card, Group) and (occurrence.zones, occurrence.card.zones) == (
        terms.HAND,
        terms.GRAVEYARD,
    )


def _arriving(occurrence: Occurrence) -> tuple[Selector | None, Template | None]:
    """`enters_graveyard` and its like describe the card in its new zone."""
    card = occurrence.card
    if occurrence.topic != topics.MOVED or not isinstance(card, Group) or card.zones not in ARRIVALS:
        return card, None
    if is_discard(occurrence) and card.side == YOUR_SIDE:
        return replace(card, zones=terms.HAND), Template("event", "{who:be} discarded")
    is_bare = card.within is not None and not (card.kinds or card.traits or card.side or card.whose)
    arrival = Template("event", "{who:be} discarded") if is_discard(occurrence) else ARRIVALS[card.zones]
    return card.within if is_bare else replace(card, zones=0), arrival


def _turning(occurrence: Occurrence) -> tuple[Selector | None, Template | None]:
    """Likewise, `is_turned` describes the card as it then lies."""
    card = occurrence.card
    if occurrence.topic == topics.FLIPPED and occurrence.other is None and isinstance(card, Group):
        for trait in card.traits:
            if isinstance(trait, Is) and trait.status in TURNINGS:
                return replace(card, traits=tuple(t for t in card.traits if t is not trait)), TURNINGS[trait.status]
    return card, None


def party(reading: Reading, cards: Selector | None, determiner: parts.Determiner = parts.A) -> Referent | None:
    return None if cards is None else referent(wherever(cards), reading, determiner)


def parties(
    reading: Reading, occurrence: Occurrence, *, lead: parts.Determiner = parts.A, rest: parts.Determiner = parts.A
) -> Parties:
    """The two that an event names. Its subject takes `lead`, as in "no ally", and its object `rest`."""
    if occurrence.topic in TIMES:
        return Parties(player_of(reading, occurrence.card or PLAYER, parts.EACH), None)
    event = EVENTS[occurrence.topic]
    card, other = (_turning if occurrence.topic == topics.FLIPPED else _arriving)(occurrence)[0], occurrence.other
    if occurrence.topic == topics.STRUCK and other is None and isinstance(card, Group) and card.side == YOUR_SIDE:
        card = replace(card, side=0)  # "you strike with" says whose it is
    if other is None and event.alone is None:
        other = PLAYER
    if card is None and (other is None or event.other_alone is None):
        card = event.unnamed
    other_leads = other is not None and event.by_other
    return Parties(
        party(reading, card, rest if other_leads else lead),
        party(reading, other, lead if other_leads else rest),
    )


def leader(occurrence: Occurrence) -> Selector | None:
    """The subject of the event's clause."""
    event = EVENTS[occurrence.topic]
    leads = event.by_other and (occurrence.other is not None or event.alone is None)
    return occurrence.other if leads else occurrence.card


def _is_yours(cards: Selector | None) -> bool:
    return cards is not None and (cards.is_source() or (isinstance(cards, Group) and cards.side == YOUR_SIDE))


def _takes_in_face_down_cards(cards: Selector | None) -> bool:
    """Those have no type."""
    return cards is None or cards is ANYTHING or alike(wherever(cards), CARD)


def zone_names(reading: Reading, zones: int) -> str:
    names = [reading.fill(templates[1]) for zone, templates in PILES.items() if zones & zone]
    names += [reading.phrase("zone", "play")] * bool(zones & terms.PLAY)
    names += [reading.phrase("zone", "the chain")] * bool(zones & terms.CHAIN)
    return reading.grammar.series(names, parts.OR)


def _arrival(reading: Reading, occurrence: Occurrence, text: str, mover: Referent | None) -> str:
    if occurrence.zones and not is_discard(occurrence):
        text = reading.phrase(
            "event", "{arrival} from {zone}", arrival=text, zone=zone_names(reading, occurrence.zones)
        )
    elif not occurrence.zones and isinstance(occurrence.card, Group) and occurrence.card.zones == terms.GRAVEYARD:
        text = reading.phrase("event", "{arrival} from anywhere", arrival=text)
    return text if mover is None else reading.phrase("event", "{arrival} because of {mover}", arrival=text, mover=mover)


WITH_TOOL: Final = {
    Template("event", "{who:heal} {damage} from {whom}"): Template(
        "event", "{who:heal} {damage} from {whom} with {tool}"
    ),
    Template("event", "{who:heal} {damage}"): Template("event", "{who:heal} {damage} with {tool}"),
    Template("event", "{who:deal} {damage}"): Template("event", "{who:deal} {damage} with {tool}"),
    Template("event", "{who:deal} {damage} to {whom}"): Template("event", "{who:deal} {damage} to {whom} with {tool}"),
}


def clause(
    reading: Reading, occurrence: Occurrence, named: Parties, mood: Mood, *, main: bool = False, of_what: bool = True
) -> str:
    """Unless `of_what`, the clause leaves out its damage, which a noun before it has named."""
    event = EVENTS[occurrence.topic]
    who, whom = named
    if (arrival := _arriving(occurrence)[1]) is not None and who is not None:
        return _arrival(reading, occurrence, reading.fill(arrival, who=Subject(who, mood, main)), whom)
    if (turning := _turning(occurrence)[1]) is not None and who is not None:
        return reading.fill(turning, who=Subject(who, mood, main))
    if occurrence.by_you:
        you = Subject(reading.you, mood, main)
        return reading.phrase("event", "{who:attach} {cards} to {whom}", who=you, cards=who, whom=whom)
    if occurrence.topic == topics.STRUCK and whom is None and _is_yours(occurrence.card):
        whom = reading.you
    if whom is None:
        template = event.alone
    elif who is None:
        template, who = event.other_alone, whom
    else:
        template = event.both
        who, whom = (whom, who) if event.by_other else (who, whom)
    if occurrence.topic == topics.PREVENTED and occurrence.other is ANYTHING and whom is not None:
        template = Template("event", "{damage} to {whom} is prevented")
    if occurrence.topic == topics.PLACED and _takes_in_face_down_cards(occurrence.card):
        template = Template("event", "{who:place} a resource")
    if template is None or who is None:
        raise no_text(occurrence)
    if occurrence.topic == topics.HEALED and whom is None and occurrence.damage is None and of_what:
        template = Template("event", "{who:be} healed")
    if template in WITH_TOOL and of_what and (used := by_its_tool(reading, occurrence.damage)):
        return reading.fill(WITH_TOOL[template], who=Subject(who, mood, main), whom=whom, tool=used[0], damage=used[1])
    counters = parts.Description(
        ["Counter"], qualities=[parts.Quality(parts.Form.LABEL, reading.term(occurrence.word))]
    )
    text = reading.fill(
        template,
        who=Subject(who, mood, main),
        whose=who,
        whom=Template("pronoun", "itself") if whom is who else whom,
        damage=lambda: damage_kind(reading, occurrence.damage) if of_what else "",
        counters=lambda: reading.noun(counters if occurrence.word else parts.Description(["Counter"]), parts.ANY_OF),
    )
    return " ".join(text.split())


def _nth_time(occurrence: Occurrence, when: Condition) -> Template | None:
    """The ordinal, if the condition counts this very event."""
    if not (isinstance(when, Compare) and isinstance(when.amount, ThisTurn) and not when.amount.total):
        return None
    limit, counted = when.bound.limit, when.amount.occurrence
    if when.bound.comparison is not Comparison.EXACTLY or not isinstance(limit, Fixed):
        return None
    if counted.card is THAT:
        counted = replace(counted, card=occurrence.card)
    is_same = alike(replace(counted, provided=None), replace(occurrence, provided=None))
    is_whole = counted.provided is None or any(alike(counted.provided, part) for part in walk(occurrence))
    return ORDINALS[limit.number - 1] if is_same and is_whole and 0 < limit.number <= len(ORDINALS) else None


# By whether it names who dealt the damage, and what with.
FELLINGS: Final = {
    (False, False): Template("event", "{who}{action} by {damage}"),
    (False, True): Template("event", "{who}{action} by {damage} dealt with {tool}"),
    (True, False): Template("event", "{who}{action} by {damage} that {dealer} dealt"),
    (True, True): Template("event", "{who}{action} by {damage} that {dealer} dealt with {tool}"),
}


def _felled(reading: Reading, event: str, blow: Occurrence) -> str:
    opening = reading.opening if event.startswith(reading.opening) else ""
    dealer = party(reading, blow.other)
    tool, damage = by_its_tool(reading, blow.damage) or (None, damage_kind(reading, blow.damage))
    return reading.fill(
        FELLINGS[dealer is not None, tool is not None],
        who=opening,
        action=event.removeprefix(opening),
        damage=damage,
        dealer=dealer,
        tool=tool,
    )


def _role_in_combat(reading: Reading, occurrence: Occurrence, when: Condition) -> str | None:
    """As in "attacking", if the condition says only that of the event's subject."""
    if occurrence.topic in TIMES or not isinstance(when, Fits) or when.cards is not leader(occurrence):
        return None
    trait = lone_trait(when.group)
    is_a_role = isinstance(trait, Is) and trait.status in (Status.ATTACKING, Status.DEFENDING)
    return quality(trait, reading, False, False).text if trait and is_a_role else None


def provided(reading: Reading, event: str, occurrence: Occurrence) -> str:
    when = occurrence.provided
    conditions = when.conditions if isinstance(when, AllOf) else () if when is None else (when,)
    turns = [player_of(reading, part.players, parts.SOME) for part in conditions if isinstance(part, TurnOf)]
    others = []
    for part in conditions:
        if (ordinal := _nth_time(occurrence, part)) is not None:
            is_per_card = any(node is THAT for node in walk(part))
            for_each = Template("event", "{who}{action} for its {ordinal} time each turn")
            template = for_each if is_per_card else Template("event", "{who}{action} for the {ordinal} time each turn")
            opening = reading.opening if event.startswith(reading.opening) else ""
            whose = turns.pop() if turns and not is_per_card else None
            if whose is not None:
                template = Template("event", "{who}{action} for the {ordinal} time during {whose:'s} turn")
            event = reading.fill(
                template, who=opening, action=event.removeprefix(opening), ordinal=ordinal, whose=whose
            )
        elif occurrence.topic == topics.DAMAGED and alike(part, not_(is_(THAT, among(THE_OTHER)))):
            event = reading.phrase("event", "{event} other than itself", event=event)
        elif isinstance(part, FelledBy):
            event = _felled(reading, event, part.blow)
        elif (role := _role_in_combat(reading, occurrence, part)) is not None:
            event = reading.phrase("event", "{event} while {role}", event=event, role=role)
        elif not isinstance(part, TurnOf):
            others.append(part)
    for who in turns:
        event = reading.phrase("event", "{event} during {who:'s} turn", event=event, who=who)
    if not others:
        return event
    at_a_time = Template("time", "{event} while {condition}")
    template = at_a_time if occurrence.topic in TIMES else Template("event", "{event} while {condition}")
    return reading.fill(template, event=event, condition=AllOf(tuple(others)))


def happening(
    reading: Reading,
    occurrence: Occurrence,
    mood: Mood,
    *,
    of_what: bool = True,
    so_many: parts.Determiner = parts.SOME,
) -> str:
    """An event outside a trigger. Its negation is "no ally attacked", but "you didn't draw"."""
    is_about_its_tool = occurrence.topic == topics.DAMAGED and occurrence.card in (CARD, CHARACTER) and of_what
    if (
        is_about_its_tool
        and not (occurrence.other or occurrence.provided)
        and (used := by_its_tool(reading, occurrence.damage))
    ):
        who = Subject(used[0], mood, main=False)
        return reading.phrase("event", "{who:be} used to deal {damage}", who=who, damage=used[1])
    subject = leader(occurrence)
    none = mood is Mood.PAST_NOT and (subject is None or isinstance(subject, Group))
    if occurrence.topic in TIMES:
        named = Parties(player_of(reading, occurrence.card or PLAYER, parts.NO if none else parts.A), None)
    else:
        lead = parts.NO if none else parts.SOME if of_what else parts.IN_GENERAL
        named = parties(reading, occurrence, lead=lead, rest=so_many)
    text = clause(reading, occurrence, named, Mood.PAST if none else mood, of_what=of_what)
    with reading.binding(notes.THAT, named.card), reading.binding(notes.OTHER, named.other):
        return provided(reading, text, occurrence)


def cards_played(reading: Reading, amount: ThisTurn, determiner: parts.Determiner) -> parts.Noun | None:
    """As in "other abilities you played this turn", if the amount counts those."""
    cards, player = amount.occurrence.card, amount.occurrence.other
    if amount.occurrence.topic != topics.PLAYED or amount.total or amount.occurrence.provided:
        return None
    if player is None or not isinstance(cards, Group):
        return None
    description = describe(reading, replace(cards, zones=0), parts.IN_GENERAL)
    played = reading.phrase("relative", "{who} played this turn", who=player_of(reading, player, parts.A))
    description.qualities.append(parts.Quality(parts.Form.CLAUSE, played))
    return reading.noun(description, determiner)


def moment(reading: Reading, occurrence: Occurrence, whose: Referent | None, *, next_only: bool) -> str:
    anyone = occurrence.card in (None, PLAYER)
    if anyone and whose is not None:
        whose.distributive = False
        whose.introduce = lambda: parts.Noun(reading.phrase("player", "the turn player"))
    return reading.fill((NEXT_TIMES if next_only else TIMES)[occurrence.topic][anyone], who=whose)


@condition.register
def _felled_by(node: FelledBy, reading: Reading, negated: bool) -> str:
    who = Subject(referent(THAT, reading, parts.A), Mood.PAST_NOT if negated else Mood.PAST, main=False)
    return _felled(reading, reading.phrase("event", "{who:be} destroyed", who=who), node.blow)
