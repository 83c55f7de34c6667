"""Paying resource costs (CR 403.6, 412.2)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.modifiers.in_force import ruled, watching
from wowtcg.engine.rules.orientation import can_exhaust, exhaust
from wowtcg.engine.terms import RESOURCE
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.scope import CARD, NO_IDS, PAID, REWARD, Frame, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State

SPARED_MOST: Final = 3


def spendable(game: State, seat: int) -> list[Card]:
    cards = [card for card in game.seats[seat].resources if can_exhaust(game, card)]
    if watching(game, topics.PAYS_AS_RESOURCE):
        for card in game.seats[seat].party:
            if can_exhaust(game, card) and ruled(game, topics.PAYS_AS_RESOURCE, card, NOBODY):
                cards.append(card)
    return cards


def ready_resources(game: State, seat: int) -> int:
    count = 0
    for card in game.seats[seat].resources:
        if not card.exhausted:
            count += 1
    return count


def funds(game: State, seat: int) -> int:
    if game.survey.has_cost_modifiers and (
        watching(game, topics.PAYS_AS_RESOURCE) or watching(game, topics.CANT_EXHAUST)
    ):
        return len(spendable(game, seat))
    return ready_resources(game, seat)


def earmarked(game: State, scope: Scope) -> list[Card]:
    """The cards that can be exhausted to pay for the card being played, though not for just anything."""
    if scope.sort != CARD:
        return []
    played = game.cards[scope.source]
    ready = [card for card in game.seats[scope.you].party if can_exhaust(game, card)]
    usable = [card for card in ready if ruled(game, topics.PAYS_FOR, card, played)]
    return [card for card in usable if not ruled(game, topics.PAYS_AS_RESOURCE, card, NOBODY)]


def _worth_sparing(card: Card, scope: Scope) -> int:
    """A quest can be completed while exhausted, so only what must be ready to be used is worth sparing."""
    if not card.kinds & RESOURCE:
        return SPARED_MOST
    if card.id == scope.source:
        return 0
    return 2 if any(power.payment.action.activate for power in card.printed.kit.payments) else 1


def pay(game: State, scope: Scope, seat: int, amount: int, spared: list[int] = NO_IDS) -> None:
    if amount <= 0:
        return
    cards = spendable(game, seat)
    if spared:
        cards = [card for card in cards if card.id not in spared]
    if game.seats[seat].pays_by_hand and amount < len(cards):
        frame = game.push(PAYING, scope)
        frame.seat = seat
        frame.count = amount
        frame.picked = spared
        return
    for worth in range(SPARED_MOST + 1):
        for card in cards:
            if _worth_sparing(card, scope) == worth and _spend(game, scope, card):
                amount -= 1
                if amount == 0:
                    return


def _spend(game: State, scope: Scope, card: Card) -> bool:
    if not exhaust(game, card):
        return False
    if scope.sort == REWARD:
        scope.note(PAID, [*scope.noted(PAID), card.id])
    return True


class Paying(Effect):
    """Payment by hand. `count` is what the seat still owes, and `picked` what it can't spend."""

    def resume(self, game: State, frame: Frame) -> None:
        options = [
            Option(decision.PICK, card.id) for card in spendable(game, frame.seat) if card.id not in frame.picked
        ]
        if frame.count and options:
            game.ask(frame, Decision(frame.seat, decision.PAYMENT, options, frame.scope.source, None, 0, frame.count))
        else:
            game.finish(frame)

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        _spend(game, frame.scope, game.cards[option.card])
        frame.count -= 1


PAYING: Final = Paying()
