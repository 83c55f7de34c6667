"""Under the rulebook, an effect on each or all of a kind never damages a Totem or takes it from play."""

from __future__ import annotations

from wowtcg.engine import terms
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.picking import affected
from wowtcg.engine.tree.nodes import Selector
from wowtcg.engine.tree.scope import Scope
from wowtcg.powers.groups import Either, Group
from wowtcg.powers.references import Both, Those
from wowtcg.powers.traits import Tagged


def _names_totems(group: Group) -> bool:
    for trait in group.traits:
        if isinstance(trait, Tagged) and trait.tag.endswith("Totem"):
            return True
        if isinstance(trait, Either) and any(_names_totems(choice) for choice in trait.groups):
            return True
    return False


def _singles_out(game: State, scope: Scope, cards: Selector, totem: Card) -> bool:
    """Whether the Totem is meant as a particular card or as a Totem, and not merely as one of all abilities."""
    if isinstance(cards, Both):
        return any(_singles_out(game, scope, part, totem) for part in cards.parts)
    if isinstance(cards, Those):
        return _singles_out(game, scope, cards.cards, totem)
    if isinstance(cards, Group) and cards.within is None and not _names_totems(cards):
        return False
    return cards.matches(game, scope, totem)


def exposed(game: State, scope: Scope, cards: Selector) -> list[Card]:
    """The cards that an effect can damage or move."""
    found = affected(game, scope, cards)
    if game.rules.totems_are_allies:
        return found
    return [
        card
        for card in found
        if not (card.printed.totem and card.zone == terms.PLAY) or _singles_out(game, scope, cards, card)
    ]
