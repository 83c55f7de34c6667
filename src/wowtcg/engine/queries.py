"""All that a table may ask about a game, beyond its views and its plain data. Nothing here changes the game."""

from __future__ import annotations

from functools import cache

from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Option
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import kinds, payments
from wowtcg.engine.modifiers.events import Record
from wowtcg.engine.rules import announcing
from wowtcg.engine.rules.attacking import PROPOSING, affordable_defenders, attack_obstacle
from wowtcg.engine.rules.dealing import owned
from wowtcg.engine.rules.options import is_main_window, play_obstacle, use_obstacle
from wowtcg.engine.rules.paying import PAYING, funds
from wowtcg.engine.rules.picking import Picking, are_alike
from wowtcg.engine.terms import ALLY, CHARACTER, HAND, HERO, LOCATION, PLAY, QUEST
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.cost_choice import PRINTED_COST
from wowtcg.engine.tree.nodes import Effect, walk
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Modifier, Payment
from wowtcg.engine.tree.scope import CARD, NO_IDS, PROPOSAL, RESOURCE, TRIGGER, Scope

# These are passed on as they are: some questions of the rules, and the types and sorts that answers use.
__all__ = [
    "CARD",
    "PROPOSAL",
    "RESOURCE",
    "TRIGGER",
    "Action",
    "Outcome",
    "Record",
    "Scope",
    "funds",
    "is_main_window",
    "owned",
]


def is_character(game: State, card: Card) -> bool:
    return kinds(game, card) & CHARACTER != 0


def is_half_made(game: State) -> bool:
    """Whether the seat that is deciding is still announcing a card, a power or an attack."""
    pending = game.decision
    return pending is not None and any(
        frame.scope.controller == pending.seat
        and (
            frame.effect is PROPOSING
            or (frame.effect is announcing.ADDING and frame.scope.sort != TRIGGER)
            or (frame.effect is PAYING and frame.scope.sort == PROPOSAL)
        )
        for frame in game.frames
    )


def picked_so_far(game: State) -> list[int]:
    """The cards already taken, if the pending decision is one of a run that chooses several."""
    return game.frames[-1].picked if game.frames and isinstance(game.frames[-1].effect, Picking) else NO_IDS


def is_dividing(game: State) -> bool:
    """Whether the pending decision hands out shares, so that a card can be chosen more than once."""
    about = None if game.decision is None else game.decision.about
    return isinstance(about, Picking) and about.pick.divided


def targets(link: Scope) -> list[int]:
    return [] if link.action is None else link.action.targets_chosen(link)


def action_of(game: State, option: Option) -> Action:
    """What an option to play a card or use a power would put on the chain."""
    return option.about.action if isinstance(option.about, Payment) else game.cards[option.card].printed.action


@cache
def outcomes(action: Action | None) -> set[Outcome]:
    parts = [] if action is None or action.effect is None else walk(action.effect)
    return {part.outcome() for part in parts if isinstance(part, (Effect, Modifier))}


def defenders(game: State, attacker: Card) -> list[Option]:
    """The options that will follow an attack with this card."""
    return affordable_defenders(game, attacker, funds(game, attacker.controller))


def cards_meant(game: State, option: Option, seat: int) -> list[int]:
    """The option's card and its copies, since the engine offers only one of the like cards in a pile."""
    if not option.card:
        return []
    card = game.cards[option.card]
    owner = game.seats[card.owner]
    return [other.id for other in owner.hand + owner.graveyard if are_alike(card, other, seat)] or [card.id]


def why_not(game: State, seat: int, card: Card) -> str:
    """The obstacle that keeps the seat from playing, using or attacking with a card that it was not offered, if any."""
    main = is_main_window(game, seat)
    available = funds(game, seat)
    if card.zone == HAND and card.kinds & (QUEST | LOCATION):
        if not main:
            return announcing.WRONG_TIME
        return announcing.ALREADY_PLACED if game.seats[seat].placed else announcing.FORBIDDEN
    if card.zone == HAND:
        return play_obstacle(game, seat, card, PRINTED_COST, available)
    powers = [power for power in payments(game, card) if power.payment.zones & PLAY]
    if kinds(game, card) & (HERO | ALLY) and not card.printed.totem and (main or not powers):
        return (attack_obstacle(game, card) or announcing.NO_TARGET) if main else announcing.WRONG_TIME
    for power in powers:
        obstacle = use_obstacle(game, seat, card, power.label, power.payment, available)
        if obstacle:
            return obstacle
    return announcing.NONE
