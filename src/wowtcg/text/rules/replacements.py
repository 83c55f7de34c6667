"""Modifiers that replace or prevent damage, healing, draws and moves."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Final

from wowtcg.engine import terms, topics
from wowtcg.engine.tree import scope as notes
from wowtcg.engine.tree.nodes import walk
from wowtcg.engine.tree.power import Instead
from wowtcg.powers import replacements as words
from wowtcg.powers.piles import Draw
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Figure, Template
from wowtcg.text.rules.costs import paying
from wowtcg.text.rules.damage import so_much
from wowtcg.text.rules.events import party, zone_names
from wowtcg.text.rules.figures import needs_no_letter, one_for_each, with_figure
from wowtcg.text.rules.flow import after_a_modal, in_one_sentence, is_simple
from wowtcg.text.rules.groups import wherever
from wowtcg.text.rules.packets import by_its_tool, damage_kind, damage_types, damage_words, is_blanket
from wowtcg.text.rules.reading import YOU, Bearer, Reading, Referent, Subject, modifier, referent
from wowtcg.text.rules.triggers import ROLES, in_role

# Without the other end of the packet, and with it.
WOULD: Final = {
    topics.WOULD_DEAL: (
        Template("would", "{whom} would deal {damage}"),
        Template("would", "{whom} would deal {damage} to {other}"),
    ),
    topics.WOULD_BE_DEALT: (
        Template("would", "{whom} would be dealt {damage}"),
        Template("would", "{other} would deal {damage} to {whom}"),
    ),
    topics.WOULD_HEAL: (
        Template("would", "{whom} would heal {damage}"),
        Template("would", "{whom} would heal {damage} from {other}"),
    ),
    topics.WOULD_BE_HEALED: (
        Template("would", "{damage} would be healed from {whom}"),
        Template("would", "{other} would heal {damage} from {whom}"),
    ),
}
WOULD_WITH_TOOL: Final = {
    topics.WOULD_DEAL: (
        Template("would", "{whom} would deal {damage} with {tool}"),
        Template("would", "{whom} would deal {damage} to {other} with {tool}"),
    ),
    topics.WOULD_HEAL: (
        Template("would", "{whom} would heal {damage} with {tool}"),
        Template("would", "{whom} would heal {damage} from {other} with {tool}"),
    ),
}
PREVENTING: Final = {
    topics.WOULD_DEAL: (
        Template("modifier", "prevent {damage} that {whom} would deal"),
        Template("modifier", "prevent {damage} that {whom} would deal to {other}"),
    ),
    topics.WOULD_BE_DEALT: (
        Template("modifier", "prevent {damage} that would be dealt to {whom}"),
        Template("modifier", "prevent {damage} that {other} would deal to {whom}"),
    ),
}
SHIELDING: Final = {
    topics.WOULD_DEAL: (
        Template("modifier", "prevent the next {damage} that {whom} would deal"),
        Template("modifier", "prevent the next {damage} that {whom} would deal to {other}"),
    ),
    topics.WOULD_BE_DEALT: (
        Template("modifier", "prevent the next {damage} that would be dealt to {whom}"),
        Template("modifier", "prevent the next {damage} that {other} would deal to {whom}"),
    ),
}
# Of damage, and of healing. Each is more, and then less.
ADJUSTMENTS: Final = (
    (Template("outcome", "increase that damage by {number}"), Template("outcome", "reduce that damage by {number}")),
    (Template("outcome", "increase that healing by {number}"), Template("outcome", "reduce that healing by {number}")),
)
DOUBLINGS: Final = (Template("outcome", "double that damage"), Template("outcome", "double that healing"))
DIVERSIONS: Final = {
    terms.REMOVED: Template("modifier", "remove {whom} from the game"),
    terms.HAND: Template("modifier", "put {whom} into its owner's hand"),
    terms.DECK: Template("modifier", "put {whom} on top of its owner's deck"),
    terms.GRAVEYARD: Template("modifier", "put {whom} into its owner's graveyard"),
    terms.PLAY: Template("modifier", "put {whom} into play"),
}


def replacing(reading: Reading, bearer: Bearer, event: object, outcome: object) -> str:
    reading.continuing = None
    dated = reading.dating()
    once = Template("modifier", "the next time {event}, {outcome}")
    template = once if bearer.once else Template("modifier", "if {event}, {outcome}")
    return reading.fill(template, event=lambda: dated(reading.text(event)), outcome=outcome)


def _is_healing(node: words.OnPackets) -> bool:
    return node.topic in (topics.WOULD_HEAL, topics.WOULD_BE_HEALED)


def _is_about_its_tool(node: words.OnPackets, bearer: Bearer) -> bool:
    return bearer.anything and node.other is None and node.topic in (topics.WOULD_DEAL, topics.WOULD_BE_DEALT)


def on_packets(
    reading: Reading, node: words.OnPackets, bearer: Bearer, outcome: object, other: Referent | None = None
) -> str:
    """`other` is the packet's other end, if the outcome speaks of it too."""
    template = WOULD[node.topic][node.other is not None]
    if _is_about_its_tool(node, bearer) and (used := by_its_tool(reading, node.kind)):
        using = partial(
            reading.fill, Template("would", "{damage} would be dealt with {tool}"), tool=used[0], damage=used[1]
        )
        return replacing(reading, bearer, using, outcome)
    other = other or party(reading, node.other)
    damage = partial(damage_kind, reading, node.kind)
    if node.topic in WOULD_WITH_TOOL and (used := by_its_tool(reading, node.kind)):
        template = WOULD_WITH_TOOL[node.topic][node.other is not None]
        dealing = partial(reading.fill, template, whom=bearer.referent, other=other, tool=used[0], damage=used[1])
        return replacing(reading, bearer, dealing, outcome)
    if _is_about_its_tool(node, bearer):
        template = Template("would", "{damage} would be dealt")
    event = partial(reading.fill, template, whom=bearer.referent, other=other, damage=damage)
    return replacing(reading, bearer, event, outcome)


@modifier.register
def _adjust(node: words.Adjust, reading: Reading, bearer: Bearer) -> str:
    template = ADJUSTMENTS[_is_healing(node)][node.lowers]
    outcome = partial(with_figure, reading, node.amount, lambda size: reading.fill(template, number=size.text))
    if needs_no_letter(reading, node.amount) and not one_for_each(node.amount):
        return on_packets(reading, node, bearer, partial(reading.fill, template, number=node.amount))
    return on_packets(reading, node, bearer, outcome)


@modifier.register
def _double(node: words.Double, reading: Reading, bearer: Bearer) -> str:
    return on_packets(reading, node, bearer, DOUBLINGS[_is_healing(node)])


@modifier.register
def _unpreventable(node: words.Unpreventable, reading: Reading, bearer: Bearer) -> str:
    return on_packets(reading, node, bearer, Template("outcome", "that damage is unpreventable"))


@modifier.register
def _redirect(node: words.Redirect, reading: Reading, bearer: Bearer) -> str:
    template = Template("outcome", "that damage is dealt to {cards} instead")
    return on_packets(reading, node, bearer, partial(reading.fill, template, cards=referent(node.to, reading, parts.A)))


@modifier.register
def _recast(node: words.Recast, reading: Reading, bearer: Bearer) -> str:
    damage = damage_words(reading, damage_types(reading, node.types, parts.AND) or reading.phrase("damage", "combat"))
    template = Template("outcome", "it is dealt as {damage} instead")
    if node.double:
        template = Template("outcome", "double that much is dealt as {damage} instead")
    elif node.more:
        template = Template("outcome", "that much plus {number} is dealt as {damage} instead")
    return on_packets(reading, node, bearer, reading.fill(template, damage=damage, number=node.more))


@modifier.register
def _prevents_more(node: words.PreventsMore, reading: Reading, bearer: Bearer) -> str:
    def outcome(size: Figure) -> str:
        if size.is_all:
            return reading.phrase("outcome", "it prevents all of that damage instead")
        return reading.phrase("outcome", "it prevents {number} more", number=size.text)

    template = Template("would", "{whom} would prevent {damage}")
    event = partial(reading.fill, template, whom=bearer.referent, damage=partial(damage_kind, reading, node.kind))
    return replacing(reading, bearer, event, partial(with_figure, reading, node.amount, outcome))


@modifier.register
def _forbid(node: words.Forbid, reading: Reading, bearer: Bearer) -> str:
    damage = partial(damage_kind, reading, node.kind)
    if node.topic == topics.CANT_PREVENT:
        return reading.phrase("ruling", "{who:can't} prevent {damage}", who=bearer.who, damage=damage)
    if node.other is None:
        return reading.phrase("ruling", "{who:can't} deal {damage}", who=bearer.who, damage=damage)
    cards = referent(wherever(node.other), reading, parts.ANY_OF)
    return reading.phrase("ruling", "{who:can't} deal {damage} to {cards}", who=bearer.who, damage=damage, cards=cards)


def _preventing(reading: Reading, node: words.Prevent, bearer: Bearer, size: Figure) -> str:
    template = (PREVENTING if size.is_all else SHIELDING)[node.topic][node.other is not None]
    is_general = _is_about_its_tool(node, bearer) and size.is_all
    is_for_one = size.is_all and node.topic == topics.WOULD_BE_DEALT and node.other is None
    if (is_general or is_for_one) and (used := by_its_tool(reading, node.kind)):
        to_whom = Template("modifier", "prevent {damage} that would be dealt to {whom} with {tool}")
        template = Template("modifier", "prevent {damage} that would be dealt with {tool}") if is_general else to_whom
        return reading.fill(template, damage=so_much(reading, size, used[1]), tool=used[0], whom=bearer.referent)
    return reading.fill(
        Template("modifier", "prevent {damage}") if is_general else template,
        damage=partial(so_much, reading, size, partial(damage_kind, reading, node.kind)),
        whom=bearer.referent,
        other=party(reading, node.other, parts.SOME),
    )


def _prevention(reading: Reading, node: words.Prevent, bearer: Bearer) -> str:
    if is_blanket(node) and (node.shield or not bearer.once):
        return with_figure(reading, node.amount, partial(_preventing, reading, node, bearer))

    def outcome(size: Figure) -> str:
        if size.is_all:
            return reading.phrase("outcome", "prevent that damage")
        return reading.phrase("outcome", "prevent {number} of that damage", number=size.text)

    return on_packets(reading, node, bearer, partial(with_figure, reading, node.amount, outcome))


@modifier.register
def _prevent(node: words.Prevent, reading: Reading, bearer: Bearer) -> str:
    sequel = None if node.then is None else node.then.effect
    if sequel is None:
        return _prevention(reading, node, bearer)

    def afterwards() -> str:
        dealer = party(reading, node.then_from)
        source = dealer or in_role(reading, ROLES[topics.DAMAGED][1], None)
        with (
            reading.binding(notes.THAT, bearer.referent),
            reading.binding(notes.OTHER, source),
            reading.binding(YOU, reading.controller),
        ):
            template = Template("modifier", "when damage is prevented this way, {effect}")
            if dealer is not None:
                template = Template("modifier", "when damage that {dealer} would deal is prevented this way, {effect}")
            return reading.fill(template, dealer=dealer, effect=in_one_sentence(reading, sequel))

    return reading.sentences(partial(_prevention, reading, node, bearer), afterwards)


@modifier.register
def _prevent_first(node: words.PreventFirst, reading: Reading, bearer: Bearer) -> str:
    def clause(size: Figure) -> str:
        template = Template("modifier", "prevent the first {damage} that would be dealt to {whom} each turn")
        return reading.fill(template, damage=so_much(reading, size, damage_words(reading)), whom=bearer.referent)

    return with_figure(reading, node.amount, clause)


def _would_move(reading: Reading, node: Instead, whom: Referent) -> str:
    if node.topic == topics.WOULD_DRAW:
        return reading.phrase("would", "{whom} would draw a card", whom=whom)
    anywhere = {0, terms.EVERYWHERE}
    if node.leaving == terms.PLAY and node.entering == terms.GRAVEYARD:
        return reading.phrase("would", "{whom} would be destroyed", whom=whom)
    if node.entering in anywhere:
        return reading.phrase("would", "{whom} would leave {zone}", whom=whom, zone=zone_names(reading, node.leaving))
    zone = zone_names(reading, node.entering)
    if node.leaving in anywhere:
        return reading.phrase("would", "{whom} would be put into {zone}", whom=whom, zone=zone)
    template = Template("would", "{whom} would be put into {zone} from {origin}")
    return reading.fill(template, whom=whom, zone=zone, origin=zone_names(reading, node.leaving))


@modifier.register
def _instead(node: Instead, reading: Reading, bearer: Bearer) -> str:
    whom = bearer.referent
    outcome: Callable[[], str]
    if node.unless is not None:
        with reading.binding(YOU, whom):
            template = Template("modifier", "{who:can't} draw a card unless {cost}")
            return reading.fill(template, who=bearer.who, cost=partial(paying, reading, node.unless, Subject(whom)))
    if node.effect is None and node.topic == topics.WOULD_DRAW:
        if bearer.once and not node.optional:
            return reading.phrase("modifier", "{who:skip} {whose:'s} next draw", who=bearer.who, whose=whom)
        skipping = (
            Template("outcome", "{who:may} skip that draw")
            if node.optional
            else Template("outcome", "{who:skip} that draw")
        )
        outcome = partial(reading.fill, skipping, who=Subject(whom))
        return replacing(reading, bearer, partial(_would_move, reading, node, whom), outcome)
    if node.effect is None:
        outcome = partial(reading.fill, DIVERSIONS[node.zone], whom=whom)
    else:
        outcome = in_one_sentence(reading, node.effect)

    def instead() -> str:
        reading.gives_orders = whom is reading.reader or not any(isinstance(part, Draw) for part in walk(node))
        with reading.binding(notes.THAT, whom), reading.binding(YOU, reading.controller):
            if node.optional:
                chooser = Subject(whom if node.topic == topics.WOULD_DRAW else reading.you)
                if node.effect is not None and is_simple(node.effect) and chooser.referent is reading.you:
                    actions = partial(after_a_modal, reading, node.effect)
                    return reading.phrase("outcome", "{who:may} instead {effect}", who=chooser, effect=actions)
                return reading.phrase("outcome", "{who:may} do this instead: {effect}", who=chooser, effect=outcome)
            return reading.phrase("outcome", "instead {effect}", effect=outcome)

    return replacing(reading, bearer, partial(_would_move, reading, node, whom), instead)
