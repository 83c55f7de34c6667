"""The question of each kind of decision."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision as kinds
from wowtcg.engine.model.state import STEP_NAMES
from wowtcg.engine.rules.options import is_main_window
from wowtcg.engine.rules.picking import Picking
from wowtcg.engine.tree import scope as notes
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.power import Instead
from wowtcg.powers.flow import Attempt, OnCards
from wowtcg.powers.handling import Exhaust
from wowtcg.powers.moves import Move
from wowtcg.powers.naming import ChooseNumber
from wowtcg.powers.one_off import OneOffEffect
from wowtcg.powers.piles import Search
from wowtcg.powers.placing import PlaceAdditional
from wowtcg.powers.table import RollDie
from wowtcg.raids.base import announcements
from wowtcg.text import raids
from wowtcg.text.grammar.parts import Mood, Template
from wowtcg.text.play.asking import Asking
from wowtcg.text.rules.choices import bind, picks_in
from wowtcg.text.rules.costs import paying
from wowtcg.text.rules.flow import attempted, effect
from wowtcg.text.rules.reading import Reading, Subject

MANY: Final = 100  # more picks left than this is "any number"

# Those that need no more than the decision's own fields.
PLAIN: Final = {
    kinds.MULLIGAN: Template("prompt", "Shuffle this hand away and draw a new one?"),
    kinds.DEFENDER: Template("prompt", "What does {source} attack?"),
    kinds.PROTECT: Template("prompt", "{source} is attacking {subject}. Protect?"),
    kinds.STRIKE: Template("prompt", "Does {source} strike with a weapon?"),
    kinds.ARMOR: Template(
        "prompt", "{source} is about to deal {amount} damage to {subject}. Exhaust armor to prevent it?"
    ),
    kinds.PAYMENT: Template("prompt", "Choose a resource to pay with ({amount} still to pay)."),
    kinds.TRIGGER_ORDER: Template("prompt", "Which effect goes on the chain next? The last one added resolves first."),
    kinds.DAMAGE_ORDER: Template("prompt", "Not all of this damage can be prevented. Which is prevented first?"),
    kinds.BOTTOM_ORDER: Template(
        "prompt", "{source} puts these on the bottom of your deck. Choose the one that lies above the rest."
    ),
    kinds.UNIQUENESS: Template("prompt", "You can't control all of these at once. Choose one to destroy."),
    kinds.KEEP_LOCATION: Template("prompt", "Choose the location that stays face up."),
    kinds.HAND_LIMIT: Template(
        "prompt", "You are over your maximum hand size. Choose a card to discard ({amount} to go)."
    ),
    kinds.STAY_EXHAUSTED: Template("prompt", "Leave {source} exhausted?"),
    announcements.ROUTE_DECISION: Template("prompt", "You lead the raid. Where does it go next?"),
    announcements.LEADER_DECISION: Template("prompt", "Choose the new raid leader."),
}
LINKS: Final = {
    notes.CARD: Template("prompt", "{player} is playing {source}. Respond?"),
    notes.RESOURCE: Template("prompt", "{player} is placing a resource. Respond?"),
    notes.POWER: Template("prompt", "{player} is using {source}. Respond?"),
    notes.REWARD: Template("prompt", "{player} is completing {source}. Respond?"),
    notes.TRIGGER: Template("prompt", "{source} has triggered. Respond?"),
    notes.PROPOSAL: Template("prompt", "{source} is about to attack {defender}. Respond?"),
}
OWN_LINKS: Final = {
    notes.CARD: Template("prompt", "You are playing {source}. Anything else first?"),
    notes.RESOURCE: Template("prompt", "You are placing a resource. Anything else first?"),
    notes.POWER: Template("prompt", "You are using {source}. Anything else first?"),
    notes.REWARD: Template("prompt", "You are completing {source}. Anything else first?"),
}


def _priority(asking: Asking) -> str:
    state, grammar, seat = asking.state, asking.grammar, asking.decision.seat
    if state.chain:
        link = state.chain[-1]
        template = (OWN_LINKS if link.controller == seat else LINKS).get(link.sort) or LINKS[link.sort]
        player = asking.naming.player(link.controller)
        return grammar.words(
            template, player=player, source=asking.name(link.source), defender=asking.name(state.defender)
        )
    if is_main_window(state, seat):
        return grammar.phrase("prompt", "Your turn. What will you do?")
    if state.attacker and state.defender:
        names = {"attacker": asking.name(state.attacker), "defender": asking.name(state.defender)}
        return grammar.phrase("prompt", "{attacker} is attacking {defender}. Act before combat goes on?", **names)
    step = grammar.translator.term(STEP_NAMES[state.step])
    if state.turn_seat == seat:
        return grammar.phrase("prompt", "It is your {step} step. Act now?", step=step)
    return grammar.phrase(
        "prompt", "It is {player}'s {step} step. Act now?", player=asking.naming.player(state.turn_seat), step=step
    )


def _from_source(asking: Asking, question: str) -> str:
    source = asking.name(asking.decision.source)
    return asking.grammar.phrase("prompt", "{source}: {question}", source=source, question=question)


def _reading(asking: Asking, node: Effect) -> Reading:
    return asking.reading(node, asking.decision.source, asking.scope)


def _picking(asking: Asking) -> str:
    picking, grammar = asking.decision.about, asking.grammar
    assert isinstance(picking, Picking)
    pick, purpose = picking.pick, picking.purpose
    reading = _reading(asking, purpose or picking)
    reading.picks.pop(pick, None)
    if purpose is not None and pick.by is None and picks_in(purpose) == [pick]:
        targeting = Template("prompt", "{effect} Choose a target.")
        template = targeting if pick.targeted else Template("prompt", "{effect} Make your choice.")
        question = grammar.sentence(effect(reading, purpose))
        if pick.targeted or not isinstance(purpose, (Move, OnCards)):  # "Discard a card." is a question as it is
            question = grammar.words(template, effect=question)
    else:
        cards = partial(bind, reading, pick, shown=replace(pick, by=None))
        choose = partial(
            reading.fill,
            Template("effect", "{who:choose} {cards}"),
            who=Subject(reading.reader, Mood.IMPERATIVE),
            cards=cards,
        )
        question = grammar.sentence(reading.defining(choose))
        if purpose is not None:
            question += grammar.space + grammar.sentence(effect(reading, purpose))
    left = asking.decision.amount
    if pick.divided and left < MANY:
        question = grammar.phrase(
            "prompt", "{question} Each choice assigns 1 ({number} left).", question=question, number=left
        )
    elif 1 < left < MANY:
        question = grammar.phrase("prompt", "{question} ({number} left)", question=question, number=left)
    return _from_source(asking, question)


def _instead_of_drawing(asking: Asking, instead: Instead) -> str:
    grammar = asking.grammar
    reading = asking.reading(instead, asking.decision.source)
    if instead.unless is not None:
        return grammar.phrase(
            "prompt", "To draw this card, you must {cost}. Will you?", cost=paying(reading, instead.unless)
        )
    if instead.effect is None:
        return grammar.phrase("prompt", "Skip drawing this card?")
    other = grammar.sentence(effect(reading, instead.effect))
    return grammar.phrase("prompt", "Instead of this draw, you may have this: {effect} Will you?", effect=other)


def _may(asking: Asking) -> str:
    about, grammar = asking.decision.about, asking.grammar
    if isinstance(about, Attempt):
        reading = _reading(asking, about)
        offer = grammar.sentence(reading.defining(partial(attempted, reading, about, reading.reader)))
        return _from_source(asking, grammar.phrase("prompt", "{offer} Will you?", offer=offer))
    if isinstance(about, Instead) and about.topic == topics.WOULD_MOVE:
        card = asking.name(asking.decision.subject)
        return _from_source(asking, grammar.phrase("prompt", "{card} would be destroyed. Replace that?", card=card))
    if isinstance(about, Instead):
        return _from_source(asking, _instead_of_drawing(asking, about))
    if isinstance(about, Action) and about.effect is not None:
        stashed = grammar.sentence(effect(_reading(asking, about.effect), about.effect))
        return _from_source(
            asking, grammar.phrase("prompt", "Show it and use its Stash power? {effect}", effect=stashed)
        )
    if isinstance(about, PlaceAdditional):
        card = asking.name(asking.decision.subject)
        return _from_source(asking, grammar.phrase("prompt", "Place {card} face up?", card=card))
    if isinstance(about, Exhaust):
        card, cost = asking.name(asking.decision.subject), asking.decision.amount
        return _from_source(asking, grammar.phrase("prompt", "Pay {cost} to let {card} exhaust?", cost=cost, card=card))
    if isinstance(about, Search):
        return _from_source(asking, grammar.phrase("prompt", "Search the deck as well as the graveyard?"))
    return _from_source(asking, grammar.phrase("prompt", "Take one more target at random?"))


def _replacement(asking: Asking) -> str:
    decision, grammar = asking.decision, asking.grammar
    subject = asking.name(decision.subject)
    if not isinstance(decision.about, Instead):
        return grammar.phrase(
            "prompt",
            "{source} is about to deal or heal {amount} damage on {subject}. What applies first?",
            source=asking.name(decision.source),
            amount=decision.amount,
            subject=subject,
        )
    if decision.about.topic == topics.WOULD_DRAW:
        return grammar.phrase("prompt", "Several effects would replace your draw. What applies first?")
    return grammar.phrase("prompt", "Several effects would change where {card} goes. What applies first?", card=subject)


def _mode(asking: Asking) -> str:
    return _from_source(asking, asking.grammar.phrase("prompt", "Choose one."))


def _number(asking: Asking) -> str:
    about = asking.decision.about
    if isinstance(about, RollDie):
        return _from_source(
            asking, asking.grammar.phrase("prompt", "The roll is a 1, and you may change it. Choose the result.")
        )
    if isinstance(about, ChooseNumber):
        return _from_source(asking, asking.grammar.phrase("prompt", "Choose a number."))
    return _from_source(asking, asking.grammar.phrase("prompt", "Choose the value of X."))


def _word(asking: Asking) -> str:
    about = asking.decision.about
    assert isinstance(about, Effect)
    return _from_source(asking, asking.grammar.sentence(effect(_reading(asking, about), about)))


QUESTIONS: Final[dict[str, Callable[[Asking], str]]] = {
    kinds.PRIORITY: _priority,
    kinds.TARGET: _picking,
    kinds.CHOOSE: _picking,
    kinds.MAY: _may,
    kinds.REPLACEMENT: _replacement,
    kinds.MODE: _mode,
    kinds.X: _number,
    kinds.NAME: _word,
}


def prompt(asking: Asking) -> str:
    decision = asking.decision
    if isinstance(decision.about, OneOffEffect):
        return _from_source(asking, asking.grammar.translator.say(decision.about.question()))
    if decision.kind in QUESTIONS:
        return QUESTIONS[decision.kind](asking)
    names = {"source": asking.name(decision.source), "subject": asking.name(decision.subject)}
    return asking.grammar.words(
        PLAIN.get(decision.kind) or raids.prompt(decision.kind), amount=decision.amount, **names
    )
