"""Stash: a card that enters a resource row face down may be shown on the way, for an effect."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.model.decision import YES_OR_NO, Decision, Option
from wowtcg.engine.modifiers.characteristics import keywords
from wowtcg.engine.modifiers.events import emit, trigger
from wowtcg.engine.rules.knowledge import printed_kinds
from wowtcg.engine.terms import CHAIN, EVERYONE
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.scope import RULE, Frame, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State

STASH: Final = "Stash"


def _stash_powers(game: State, resource: Card) -> list[Action]:
    """They are those of the card as it would be face up, on its way in."""
    card = resource.copy()
    card.printed = card.definition
    card.kinds = printed_kinds(game, card.definition)
    card.face_down = False
    card.zone = CHAIN
    powers = [keyword.about for keyword in keywords(game, card, STASH) if keyword.name == STASH]
    return [power for power in dict.fromkeys(powers) if isinstance(power, Action)]


def offer_stash(game: State, resource: Card) -> None:
    if (resource.definition.kit.keywords or game.index[topics.KEYWORDS]) and _stash_powers(game, resource):
        game.push(STASHING, Scope(resource.controller, resource.id, RULE, None))


class Stashing(Effect):
    """A card is stashed only once, whatever Stash powers it has. `stage` counts those that were declined."""

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        powers = _stash_powers(game, game.cards[scope.source])
        if frame.stage < len(powers):
            game.ask(frame, Decision(scope.you, decision.MAY, YES_OR_NO, scope.source, powers[frame.stage]))
        else:
            game.finish(frame)

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        if option.verb != decision.YES:
            frame.stage += 1
            return
        game.finish(frame)
        card = game.cards[frame.scope.source]
        power = _stash_powers(game, card)[frame.stage]
        card.known = EVERYONE
        emit(game, topics.STASHED, card, NOBODY)
        emit(game, topics.FLIPPED, card, NOBODY)
        trigger(game, frame.scope.copy(), power)


STASHING: Final[Stashing] = Stashing()
