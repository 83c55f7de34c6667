"""Words about links on the chain: what they target, and interrupting, copying or redirecting them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import FINISHED, Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules import resolving
from wowtcg.engine.rules.picking import Picking, affected, can_target, distinct
from wowtcg.engine.rules.zones import stand_in, successor
from wowtcg.engine.tree import scope as notes
from wowtcg.engine.tree.nodes import Effect, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Frame, Scope
from wowtcg.powers.flow import OnCards
from wowtcg.powers.groups import Group, Trait, having
from wowtcg.powers.references import INTERRUPTED

__all__ = ["WITH_TARGETS", "WITH_X_COST", "aimed_at", "change_target", "copy_card", "interrupt", "reward_of"]


def _link(game: State, card: Card) -> Scope | None:
    """While a cost is worked out, a card stands for the link that it is the source of."""
    priced = game.being_priced
    return priced if priced is not None and priced.source == card.id else game.link(card)


def _targets(game: State, link: Scope | None) -> list[Card]:
    if link is None or link.action is None:
        return []
    return [game.cards[target] for target in dict.fromkeys(link.action.targets_chosen(link))]


@dataclass(frozen=True, eq=False)
class Targeting(Trait):
    """One of its targets is among `cards` and, with `only`, it has no other."""

    cards: Selector
    only: bool

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        targets = _targets(game, game.link(card))
        if self.only and len(targets) != 1:
            return False
        return any(self.cards.matches(game, scope, target) for target in targets)


@dataclass(frozen=True, eq=False)
class WithTargets(Trait):
    """Until its modes and targets are chosen, whether its player can still give it one (CR 707.1e)."""

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        link = _link(game, card)
        if link is None or link.action is None:
            return False
        if _can_have_target(game, link, link.action.pickings(link)):
            return True
        if link.action.modal is None or notes.MODES in link.notes:
            return False
        choice = link.action.modal.choice
        targeted = [_can_have_target(game, link, mode.targets) for mode in choice.modes if mode.is_open(game, link)]
        return any(targeted) and (choice.is_the_players_own() or all(targeted))


def _can_have_target(game: State, link: Scope, pickings: tuple[Picking, ...]) -> bool:
    for picking in pickings:
        pick = picking.pick
        if pick.name in link.notes:
            if link.noted(pick.name):
                return True
        elif pick.most.value(game, link) > 0 and any(
            can_target(game, link, card) for card in pick.among.select(game, link)
        ):
            return True
    return False


@dataclass(frozen=True, eq=False)
class WithXCost(Trait):
    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        link = _link(game, card)
        return link is not None and link.action is not None and link.action.x_resources


@dataclass(frozen=True, eq=False)
class RewardOf(Trait):
    """The reward effect of these quests or, with None, of any."""

    quests: Selector | None

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        link = game.link(card)
        if link is None or link.sort != notes.REWARD:
            return False
        return self.quests is None or self.quests.matches(game, scope, game.cards[link.source])


@dataclass(frozen=True, eq=False)
class Interrupt(OnCards):
    what: Selector

    def cards(self) -> Selector:
        return self.what

    def note_name(self) -> str:
        return INTERRUPTED.name

    def allows(self, game: State, scope: Scope, card: Card) -> bool:
        return card.id != scope.id

    def act(self, game: State, scope: Scope, cards: list[Card]) -> list[Card]:
        stopped: list[Card] = []
        for card in cards:
            link = game.link(card)
            if link is not None and link is not scope and resolving.interrupt(game, link, game.cards[scope.source]):
                stopped.append(successor(game, game.cards[card.id]))
        return stopped

    def outcome(self) -> Outcome:
        return Outcome.INTERRUPT


def _slots(link: Scope) -> list[tuple[Picking, int]]:
    """Each of the link's targets, as its description and its id."""
    pickings = () if link.action is None else link.action.pickings(link)
    return [(picking, card) for picking in pickings for card in dict.fromkeys(link.noted(picking.pick.name)) if card]


def _other_targets(game: State, link: Scope, picking: Picking) -> list[Card]:
    """The description is still read as its controller would read it (CR 706.2)."""
    taken = link.noted(picking.pick.name)
    return [
        card for card in picking.pick.among.select(game, link) if card.id not in taken and can_target(game, link, card)
    ]


def _swap_target(game: State, link: Scope, slot: int, new: int) -> None:
    picking, old = _slots(link)[slot]
    link.note(picking.pick.name, [new if card == old else card for card in link.noted(picking.pick.name)])
    emit(game, topics.TARGETED, game.cards[new], game.cards[link.source])


def _ask_target(game: State, frame: Frame, picking: Picking, cards: list[Card], may_keep: bool) -> None:
    seat = frame.scope.you
    options = [Option(decision.PICK, card.id) for card in distinct(cards, seat)]
    if may_keep or not options:
        options.append(FINISHED)
    game.ask(frame, Decision(seat, decision.TARGET, options, game.chain[frame.count].source, picking, 0, 1))


@dataclass(frozen=True, eq=False)
class ChangeTarget(Effect):
    """Of a link with a single target: to one of `to` or, with None, to any other (CR 706.2).

    `count` is the link's place on the chain.
    """

    what: Selector
    to: Selector | None

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        links = [game.link(card) for card in affected(game, scope, self.what)]
        link = links[0] if links else None
        if link is None or len(_slots(link)) != 1:
            game.finish(frame)
            return
        frame.count = game.chain.index(link)
        picking = _slots(link)[0][0]
        cards = [
            card
            for card in _other_targets(game, link, picking)
            if self.to is None or self.to.matches(game, scope, card)
        ]
        _ask_target(game, frame, picking, cards, False)

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        game.finish(frame)
        if option.card:
            _swap_target(game, game.chain[frame.count], 0, option.card)

    def outcome(self) -> Outcome:
        return Outcome.INTERRUPT


@dataclass(frozen=True, eq=False)
class Duplicate(Effect):
    """CR 402.1. `count` is the duplicate's place on the chain, and `stage` counts off its targets from 1."""

    what: Selector

    def resume(self, game: State, frame: Frame) -> None:
        if frame.stage == 0:
            self._add(game, frame)
            return
        link = game.chain[frame.count]
        slots = _slots(link)
        if frame.stage > len(slots):
            game.finish(frame)
        else:
            picking = slots[frame.stage - 1][0]
            _ask_target(game, frame, picking, _other_targets(game, link, picking), True)

    def _add(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        cards = affected(game, scope, self.what)
        original = game.link(cards[0]) if cards else None
        if original is None:
            game.finish(frame)
            return
        card = stand_in(game, cards[0].printed, cards[0].kinds, scope.you)
        link = original.copy()
        link.source = link.id = card.id
        link.you = link.controller = scope.you
        frame.stage = 1
        frame.count = len(game.chain)
        game.chain.append(link)
        emit(game, topics.COPIED, card, game.cards[scope.source])

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        link = game.chain[frame.count]
        _swap_target(game, link, frame.stage - 1, option.card or _slots(link)[frame.stage - 1][1])
        frame.stage += 1

    def outcome(self) -> Outcome:
        return Outcome.COPY


WITH_TARGETS: Final = having(WithTargets())
"""Within a change to a cost: the link has a target."""
WITH_X_COST: Final = having(WithXCost())
"""Within a change to a cost: the link has X in its cost."""


def aimed_at(cards: Selector, only: bool = False) -> Group:
    """Of a link: one of its targets is among these. `aimed_at(ANYTHING, only=True)` is "with a single target"."""
    return having(Targeting(cards, only))


def reward_of(quests: Selector | None = None) -> Group:
    """`EFFECT & reward_of()` is a quest reward effect."""
    return having(RewardOf(quests))


def interrupt(what: Selector) -> Effect:
    """Interrupt cards `ON_CHAIN`, or an `EFFECT`. `INTERRUPTED` is then each of the cards in its graveyard."""
    return Interrupt(what)


def change_target(of: Selector, to: Selector | None = None) -> Effect:
    """A link with a single target gets another: one of `to`, or any that is legal (CR 706.2)."""
    return ChangeTarget(of, to)


def copy_card(on_chain: Selector) -> Effect:
    """Put a duplicate of a card on the chain, and choose new targets for it if you wish (CR 402.1)."""
    return Duplicate(on_chain)
