"""The text box of one face of a card, and single parts of it."""

from __future__ import annotations

from itertools import groupby

from wowtcg.engine import terms
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.rules.stashing import STASH
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Effect, Node, walk
from wowtcg.engine.tree.power import Keyword, PlayRule, Power
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.base import Grammar
from wowtcg.text.rules.flow import effect
from wowtcg.text.rules.reading import Reading, no_text, power
from wowtcg.text.unplayable import why_unplayable


def reading_of(grammar: Grammar, card: Definition) -> Reading:
    return Reading(grammar, card, card.kinds)


def requirements(grammar: Grammar, card: Definition) -> list[str]:
    reading = reading_of(grammar, card)
    lines = []
    if card.requires:
        traits = grammar.series([reading.term(trait) for trait in card.requires], parts.OR)
        lines.append(
            reading.keyword("Hero Required", reading.phrase("keyword", "{traits} Hero Required", traits=traits))
        )
    if card.reputation:
        line = reading.phrase("keyword", "{faction} Reputation", faction=reading.term(card.reputation))
        lines.append(reading.keyword("Reputation", line))
    return lines


def _works_in_play(part: Power) -> bool:
    if isinstance(part, Keyword):
        return part.bit != 0 or part.name == STASH or any(map(_works_in_play, part.powers))
    return not isinstance(part, PlayRule) and getattr(part, "zones", terms.PLAY) & terms.PLAY != 0


def _counted(grammar: Grammar, line: str, times: int) -> list[str]:
    return [line] * times if times < 3 else [grammar.phrase("power", "{power} ({n} times)", power=line, n=times)]


def lines(grammar: Grammar, card: Definition) -> list[str]:
    """What matters before it resolves comes first, then what it does, then its powers in play."""

    def written(powers: list[Power]) -> list[str]:
        found = [line for part in powers for line in power(part, reading_of(grammar, card)).splitlines()]
        return [line for same, run in groupby(found) for line in _counted(grammar, same, len(list(run)))]

    reading = reading_of(grammar, card)
    is_ability = card.ongoing or card.action.effect is not None
    before = [part for part in card.powers if is_ability and not _works_in_play(part)]
    text = requirements(grammar, card) + written(before)
    if card.kinds & terms.LIKE_ALLY and not card.totem:
        text.append(grammar.sentence(reading.phrase("power", "this card can be attacked or targeted like an ally")))
    if card.action.effect is not None:
        if card.action.cost is not None:
            describe(reading, card.action.cost)  # has its own line, but may be what "this way" refers to
            reading.afresh()
        text.append(grammar.sentence(effect(reading, card.action.effect)))
    stashes: list[Power] = [part for part in card.powers if isinstance(part, Keyword) and part.name == STASH]
    in_play = written([part for part in card.powers if part not in before + stashes])
    if card.ongoing and card.kinds & (terms.ABILITY | terms.EVENT):
        label = reading.keyword("Ongoing")
        in_play[:1] = [
            reading.phrase("keyword", "{keyword}: {about}", keyword=label, about=in_play[0]) if in_play else label
        ]
    in_play += written(stashes)
    if card.unplayable:
        reason = grammar.translator.say(why_unplayable(card))
        in_play.append(reading.phrase("card", "(Not playable here: {reason}.)", reason=reason))
    return text + in_play


def reading_within(grammar: Grammar, node: Node, card: Definition) -> Reading:
    """A reading that knows what the rest of the node's power has named, as though that had been said before."""
    reading = reading_of(grammar, card)
    faces = [card, card.back] if card.back else [card]
    for whole in (part for face in faces for part in (*face.powers, face.action)):
        if whole is not node and any(part is node for part in walk(whole)):
            if not isinstance(whole, Keyword):
                describe(reading, whole)
            break
    reading.afresh()
    reading.defined.clear()
    reading.letters = reading_of(grammar, card).letters
    for pick in walk(node):
        reading.picks.pop(pick, None)
    return reading


def describe(reading: Reading, node: Node) -> str:
    """A power, or an effect as a sentence of its own."""
    if isinstance(node, Power):
        return power(node, reading)
    if isinstance(node, Action):
        return "" if node.effect is None else describe(reading, node.effect)
    if not isinstance(node, Effect):
        raise no_text(node)
    return reading.grammar.sentence(effect(reading, node))
