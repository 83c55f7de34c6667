"""The label of each option."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from wowtcg.engine import terms, topics
from wowtcg.engine.model import decision as verbs
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Option
from wowtcg.engine.model.definition import NO_HEALTH, Definition
from wowtcg.engine.modifiers import characteristics as now
from wowtcg.engine.rules.options import is_main_window
from wowtcg.engine.tree.cost_choice import PRINTED_COST
from wowtcg.engine.tree.nodes import Effect, walk
from wowtcg.engine.tree.power import ImposedCost, Instead
from wowtcg.powers.replacements import OnPackets
from wowtcg.text import spans
from wowtcg.text.grammar.parts import Noun, Template
from wowtcg.text.play.asking import Asking
from wowtcg.text.rules import faces
from wowtcg.text.rules.costs import paying
from wowtcg.text.rules.durations import modified
from wowtcg.text.rules.heads import Head
from wowtcg.text.rules.reading import Bearer, Referent

OF_A_CARD: Final = {
    verbs.PLACE_UP: Template("option", "Place {card} face up as a resource"),
    verbs.PLACE_DOWN: Template("option", "Place {card} face down as a resource"),
    verbs.ATTACK: Template("option", "Attack with {card}"),
    verbs.SABOTAGE: Template("option", "Sabotage {card}"),
}
# Where "Yes", "No" or "Done" would say too little.
ANSWERS: Final = {
    (verbs.MULLIGAN, verbs.YES): Template("option", "Draw a new hand"),
    (verbs.MULLIGAN, verbs.NO): Template("option", "Keep this hand"),
    (verbs.STAY_EXHAUSTED, verbs.YES): Template("option", "Leave it exhausted"),
    (verbs.STAY_EXHAUSTED, verbs.NO): Template("option", "Ready it"),
    (verbs.REPLACEMENT, verbs.NO): Template("option", "Don't apply it"),
    (verbs.BOTTOM_ORDER, verbs.DONE): Template("option", "Keep this order"),
    (verbs.PROTECT, verbs.DONE): Template("option", "Don't protect"),
    (verbs.STRIKE, verbs.DONE): Template("option", "Don't strike"),
    (verbs.ARMOR, verbs.DONE): Template("option", "Take the damage"),
}
PLAIN_ANSWERS: Final = {
    verbs.YES: Template("option", "Yes"),
    verbs.NO: Template("option", "No"),
    verbs.DONE: Template("option", "Done"),
}


def _details(asking: Asking, card: Card) -> list[str]:
    """What tells it from another of its name, all of which is in plain sight."""
    state, grammar = asking.state, asking.grammar
    details = [] if card.controller == asking.decision.seat else [asking.naming.player(card.controller)]
    if card.zone != terms.PLAY:
        is_at_hand = card.zone == terms.HAND and not details
        return details + ([] if is_at_hand else [grammar.translator.term(terms.ZONE_NAMES[card.zone])])
    kinds = now.kinds(state, card)
    if kinds & (terms.ALLY | terms.WEAPON):
        details.append(grammar.phrase("stats", "{number} ATK", number=now.atk(state, card)))
    if kinds & terms.CHARACTER and card.printed.health != NO_HEALTH:
        health = now.health(state, card)
        left = f"{health - card.damage}/{health}" if card.damage else health
        details.append(grammar.phrase("stats", "{number} health", number=left))
    if kinds & terms.ARMOR:
        details.append(grammar.phrase("stats", "{number} DEF", number=now.defense(state, card)))
    if asking.decision.kind == verbs.STRIKE:
        details.append(grammar.phrase("token", "strike cost {number}", number=now.strike_cost(state, card)))
    if card.host:
        details.append(grammar.phrase("option", "on {host}", host=asking.name(card.host)))
    if card.face_down and kinds & terms.RESOURCE and card.is_known_to(asking.decision.seat):
        details.append(grammar.phrase("option", "face down"))
    return details + [grammar.phrase("option", "exhausted")] * card.exhausted


def _card(asking: Asking, option: Option) -> str:
    card, name = asking.state.cards[option.card], asking.name(option.card)
    details = [] if card.kinds == terms.PLAYER else _details(asking, card)
    details = [detail for detail in details if spans.plain(detail) != spans.plain(name)]  # a seat named for its hero
    if not details:
        return name
    return asking.grammar.phrase(
        "option", "{card} ({details})", card=name, details=asking.grammar.clause_separator.join(details)
    )


def _text(asking: Asking, option: Option, source: int) -> str:
    assert option.about is not None
    scope = asking.scope if asking.decision.kind == verbs.MODE else None
    if asking.decision.kind == verbs.TRIGGER_ORDER:
        scope = asking.state.waiting[option.number]
    text = faces.describe(asking.reading(option.about, source, scope), option.about)
    return text.replace("\n", asking.grammar.space)


def _cost(asking: Asking, option: Option, cost: Effect) -> str:
    return paying(asking.reading(cost, option.card), cost)


def _pass(asking: Asking, option: Option) -> str:
    if is_main_window(asking.state, asking.decision.seat):
        return asking.grammar.phrase("option", "End your turn")
    return asking.grammar.phrase("option", "Pass")


def _play(asking: Asking, option: Option) -> str:
    card, grammar = _card(asking, option), asking.grammar
    choice = option.cost_choice
    if choice is PRINTED_COST:
        return grammar.phrase("option", "Play {card}", card=card)
    if choice.free:
        return grammar.phrase("option", "Play {card} for free", card=card)
    alternates = asking.state.cards[option.card].printed.action.alternates
    cost = option.about.cost if isinstance(option.about, ImposedCost) else alternates[choice.alternate - 1]
    return grammar.phrase("option", "Play {card}, and for its cost {cost}", card=card, cost=_cost(asking, option, cost))


def _use(asking: Asking, option: Option) -> str:
    completing = Template("option", "Complete {card}: {power}")
    template = completing if option.verb == verbs.COMPLETE else Template("option", "Use {card}: {power}")
    power = _text(asking, option, option.card)
    return asking.grammar.words(template, card=asking.name(option.card), power=power)


def _packet(asking: Asking, option: Option) -> str:
    packet = asking.state.frames[-1].packets[option.number]
    names = {"source": asking.name(packet.source), "card": _card(asking, option)}
    types = [asking.grammar.translator.term(name) for name in terms.names(packet.types, terms.DAMAGE_NAMES)]
    label = asking.grammar.phrase("option", "{amount} damage from {source} to {card}", amount=packet.amount, **names)
    if not types:
        return label
    return asking.grammar.phrase("prompt", "{source}: {question}", source="/".join(types), question=label)


def _apply(asking: Asking, option: Option) -> str:
    if asking.decision.kind == verbs.DAMAGE_ORDER:
        return _packet(asking, option)
    card = asking.name(option.card)
    if isinstance(option.about, ImposedCost):
        cost = _cost(asking, option, option.about.cost)
        return asking.grammar.phrase("option", "Strike with {card}, and for its cost {cost}", card=card, cost=cost)
    if isinstance(option.about, Instead) and option.about.topic == topics.WOULD_DRAW:
        # Its "you" may not be the player who draws, so it is quoted as printed.
        face = asking.state.cards[option.card].printed
        printed = [part for part in (*face.powers, face.action) if option.about in walk(part)]
        option = Option(option.verb, option.card, about=printed[0] if printed else option.about)
    replacing = isinstance(option.about, (OnPackets, Instead))
    question = _replacement(asking, option) if replacing else _text(asking, option, option.card)
    return asking.grammar.phrase("prompt", "{source}: {question}", source=card, question=question)


def _replacement(asking: Asking, option: Option) -> str:
    """Said of the card or player that it is about now, which need not be the card that it is printed on."""
    change = option.about
    assert isinstance(change, (OnPackets, Instead))
    is_dealers = change.topic in (topics.WOULD_DEAL, topics.WOULD_HEAL)
    bearer = asking.decision.source if is_dealers else asking.decision.subject
    reading = asking.reading(change, option.card)
    about = Referent(lambda: Noun(asking.name(bearer)), Head(), named=True)
    return asking.grammar.sentence(modified(reading, Bearer(about), [change])).replace("\n", asking.grammar.space)


def _number(asking: Asking, option: Option) -> str:
    return str(option.number) if option.about is None else _text(asking, option, asking.decision.source)


def _word(asking: Asking, option: Option) -> str:
    if isinstance(option.about, Definition):
        return asking.grammar.translator.card_name(option.about)
    return asking.naming.word(option.word)


LABELS: Final[dict[str, Callable[[Asking, Option], str]]] = {
    verbs.PASS: _pass,
    verbs.PLAY: _play,
    verbs.USE: _use,
    verbs.COMPLETE: _use,
    verbs.PICK: _card,
    verbs.NUMBER: _number,
    verbs.WORD: _word,
    verbs.APPLY: _apply,
}


def label(asking: Asking, option: Option) -> str:
    if option.verb in LABELS:
        return LABELS[option.verb](asking, option)
    if option.verb in OF_A_CARD:
        return asking.grammar.words(OF_A_CARD[option.verb], card=_card(asking, option))
    return asking.grammar.words(ANSWERS.get((asking.decision.kind, option.verb)) or PLAIN_ANSWERS[option.verb])
