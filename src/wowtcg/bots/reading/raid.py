"""Hints for the words that any raid may use, and the shapes of tree that matter to a raider."""

from __future__ import annotations

from wowtcg.bots.reading.dispatch import read_effect, read_power
from wowtcg.bots.reading.effects import discards_all
from wowtcg.bots.reading.phrases import OWN, whose
from wowtcg.bots.valuation.hints import NOTHING, Hint
from wowtcg.engine import topics
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.terms import ABILITY, ALLY
from wowtcg.engine.tree.nodes import Fixed, Node, Selector, walk
from wowtcg.engine.tree.power import Continuous, Keyword, Power
from wowtcg.powers.groups import Group
from wowtcg.powers.harm import Deal, Heal
from wowtcg.powers.links import Interrupt
from wowtcg.powers.moves import Move, Way
from wowtcg.powers.rulings import CANT_ATTACK, Ruling
from wowtcg.raids.base import pile, sides, words

A_MINION = 4.0


@read_effect.register(pile.Summon)
def summons(effect: pile.Summon) -> Hint:
    return Hint(A_MINION * effect.count, [])


@read_effect.register(pile.AttachMark)
@read_effect.register(words.RollOff)
def _no_clear_gain(effect: object) -> Hint:
    return NOTHING


@read_power.register(pile.Retinue)
@read_power.register(sides.Sides)
@read_power.register(words.AsSoonAs)
@read_power.register(words.Pinned)
def _staging(power: Power, subject: Selector, span: float) -> Hint:
    return NOTHING


def assault_of(card: Definition) -> int:
    for part in _parts(card):
        if isinstance(part, Keyword) and part.name == "Assault" and isinstance(part.number, Fixed):
            return part.number.number
    return 0


def sweeps(card: Definition) -> bool:
    """Whether it is an ability that harms or stops each of the opposing allies."""
    return card.kinds & ABILITY != 0 and any(
        isinstance(crowd, Group) and crowd.card_kinds() & ALLY != 0 and whose(crowd) != OWN
        for crowd in map(_victims, _parts(card))
    )


def _victims(part: Node) -> Selector | None:
    if isinstance(part, Deal):
        return part.to
    if isinstance(part, Move) and part.way is Way.DESTROY:
        return part.what
    return part.subject if isinstance(part, Continuous) and CANT_ATTACK in part.modifiers else None


def _parts(card: Definition) -> list[Node]:
    return [part for node in (card.action, *card.powers) for part in walk(node)]


def stops_plays(card: Definition) -> bool:
    """Whether it is an instant that interrupts a card, or forbids playing one."""
    return card.instant and any(
        isinstance(part, Interrupt) or (isinstance(part, Ruling) and part.topic == topics.CANT_PLAY)
        for part in walk(card.action)
    )


def empties_a_hand(card: Definition) -> bool:
    return any(isinstance(part, Move) and discards_all(part) for part in walk(card.action))


def heals_group(card: Definition) -> bool:
    """Whether playing it heals a whole group."""
    return any(isinstance(part, Heal) and isinstance(part.cards, Group) for part in walk(card.action))
