"""Targets (CR 706) and other choices of cards or players. Choosing several is a run of decisions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import NOBODY, PLAYERS, Card, ids
from wowtcg.engine.model.decision import FINISHED, YES_OR_NO, Decision, Option
from wowtcg.engine.modifiers.characteristics import has_keyword
from wowtcg.engine.modifiers.in_force import reaches, ruled, watching
from wowtcg.engine.rules.claims import Claim, can_all_be_met, claims_of
from wowtcg.engine.rules.paying import funds
from wowtcg.engine.rules.pricing import funds_for, price, surcharge
from wowtcg.engine.terms import CHAIN, IMMUNE, PLAY, PLAYER, UNTARGETABLE
from wowtcg.engine.tree.nodes import Amount, Effect, Node, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import CARD, NO_IDS, POWER, REWARD, Frame, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State


# The stages of a pick that a modifier leaves to chance. Its frame's `count` is how many cards chance is to pick.
COUNTING: Final = 0
COUNTED: Final = 1


@dataclass(frozen=True, eq=False)
class Noted(Selector):
    """The cards that the scope has noted under a name: a target, a choice, "that card", those "this way"."""

    name: str

    def select(self, game: State, scope: Scope) -> list[Card]:
        return [game.cards[card] for card in scope.noted(self.name) if card]

    def matches(self, game: State, scope: Scope, card: Card) -> bool:
        return card.id in scope.noted(self.name)


@mypyc_attr(allow_interpreted_subclasses=True)
class Together(Node):
    """What the cards of one choice must be, taken together."""

    def admits(self, game: State, scope: Scope, picked: list[Card], card: Card) -> bool:
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Pick(Noted):
    """A choice, written where its result is used. When `divided`, a card is chosen once for each share."""

    among: Selector
    least: Amount
    most: Amount
    targeted: bool = False
    by: Selector | None = None
    random: bool = False
    divided: bool = False
    together: Together | None = None
    ordered: bool = False
    discarding: bool = False

    def card_kinds(self) -> int:
        return self.among.card_kinds()


def can_target(game: State, scope: Scope, card: Card) -> bool:
    if card.became:
        return False
    source = game.cards[scope.source]
    if card.zone == PLAY or card.kinds == PLAYER:
        if has_keyword(game, card, UNTARGETABLE | IMMUNE) or ruled(game, topics.CANT_BE_TARGETED, card, source):
            return False
    elif card.zone == CHAIN and (card.id == scope.id or game.link(card) is None):
        return False  # CR 711.3
    return reaches(game, source, card)


def _is_affordable(game: State, scope: Scope, target: Card) -> bool:
    action = scope.action
    if not game.index[topics.TARGET_COST] or scope.sort != CARD or action is None:
        return True
    card, chosen = game.cards[scope.source], action.targets_chosen(scope)
    extra = surcharge(game, [*chosen, target.id], card) - surcharge(game, chosen, card)
    return not extra or price(game, scope, action) + extra <= funds(game, scope.you)


def keeps_it_affordable(game: State, scope: Scope, name: str, chosen: list[int]) -> bool:
    """Whether a link can still be paid for after this choice of modes or targets, on which a discount may hang."""
    action = scope.action
    if not game.survey.has_cost_modifiers or action is None or scope.sort not in (CARD, POWER, REWARD):
        return True
    trial = scope.copy()
    trial.note(name, chosen)
    available = funds_for(game, game.cards[scope.source], action, funds(game, scope.you))
    return price(game, trial, action) <= max(available, price(game, scope, action))


def are_alike(card: Card, other: Card, seat: int) -> bool:
    """Whether the seat sees two copies of a card in one pile, so that it can't matter which is taken."""
    return (
        card.printed is other.printed
        and card.zone == other.zone
        and card.owner == other.owner
        and card.zone & (PLAY | CHAIN) == 0
        and card.kinds != PLAYER
        and card.is_known_to(seat)
        and other.is_known_to(seat)
        and card.notes == other.notes
    )


def stands_for_its_copies(card: Card, cards: list[Card], seat: int) -> bool:
    """Of copies, the first that most others have seen does, which gives the least away."""
    is_past = False
    for other in cards:
        if other is card:
            is_past = True
        elif (
            other.printed is card.printed and are_alike(card, other, seat) and other.known >= card.known + int(is_past)
        ):
            return False
    return True


def distinct(cards: list[Card], seat: int) -> list[Card]:
    return [card for card in cards if stands_for_its_copies(card, cards, seat)]


def first_player(game: State, scope: Scope, who: Selector | None) -> int:
    """The seat that makes a choice: the first that `who` gives, or else yours."""
    if who is not None:
        for player in who.select(game, scope):
            if not game.seats[player.controller].out:
                return player.controller
    return scope.you


@dataclass(frozen=True, eq=False)
class Picking(Effect):
    """Makes a pick for `purpose`, such that the `dependent` picks after it can still be made (CR 707.1d)."""

    pick: Pick
    purpose: Effect | None = None
    dependent: tuple[Picking, ...] = ()

    def is_legal(self, game: State, scope: Scope, card: Card) -> bool:
        if card.id == scope.source and scope.sort == CARD:
            return False  # a card being played is already on the chain (CR 706.1, 707.1a)
        if self.pick.targeted:
            return can_target(game, scope, card) and _is_affordable(game, scope, card)
        if card.became or not reaches(game, game.cards[scope.source], card):
            return False
        return self.purpose is None or self.purpose.allows(game, scope, card)

    def candidates(self, game: State, scope: Scope, picked: list[int]) -> list[Card]:
        taken = NO_IDS if self.pick.divided else picked
        found = [
            card
            for card in self.pick.among.select(game, scope)
            if card.id not in taken and self.is_legal(game, scope, card)
        ]
        together = self.pick.together
        if together is not None:
            needed = self.pick.least.value(game, scope) - len(picked)
            chosen = [game.cards[card] for card in picked]
            found = [card for card in found if together.admits(game, scope, chosen, card)]
            if needed > 1 and not self.pick.divided:
                found = [card for card in found if _room_for(game, scope, together, [*chosen, card], found) >= needed]
        if self.dependent:
            found = [card for card in found if self._leaves_a_way(game, scope, [*picked, card.id])]
        return found

    def _leaves_a_way(self, game: State, scope: Scope, picked: list[int]) -> bool:
        trial = scope.copy()
        trial.note(self.pick.name, picked)
        return all(later.possible(game, trial) for later in self.dependent)

    def possible(self, game: State, scope: Scope) -> bool:
        needed = self.pick.least.value(game, scope)
        if needed <= 0:
            return True
        if self.dependent or (self.pick.together is not None and not self.pick.divided):
            return len(self.candidates(game, scope, NO_IDS)) >= needed
        for card in self.pick.among.select(game, scope):
            if self.is_legal(game, scope, card):
                needed -= 1
                if needed == 0 or self.pick.divided:
                    return True
        return False

    def way_of_using(self) -> str:
        return "" if self.purpose is None or self.pick.targeted else self.purpose.way_of_using()

    def claims(self, game: State, scope: Scope) -> list[Claim]:
        way = self.way_of_using()
        return (
            [Claim(way, self.pick.least.value(game, scope), ids(self.candidates(game, scope, NO_IDS)))] if way else []
        )

    def _spare(self, game: State, frame: Frame, cards: list[Card], needed: int) -> list[Card]:
        """Those of the cards that the rest of the cost can do without."""
        way = self.way_of_using()
        owed = _rest_of_the_cost(game, frame.scope) if way else []
        if not owed:
            return cards
        claims = [Claim(way, max(0, needed - 1), ids(cards)), *claims_of(game, frame.scope, owed)]
        taken = frame.picked
        return [card for card in cards if can_all_be_met([*claims, Claim(way, len(taken) + 1, [*taken, card.id])])]

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        pick = self.pick
        seat = first_player(game, scope, pick.by)
        if frame.stage == COUNTING and not pick.random and self._is_left_to_chance(game, scope, seat):
            self._count(game, frame, seat)
            return
        wanted = pick.most.value(game, scope) - len(frame.picked)
        needed = pick.least.value(game, scope) - len(frame.picked)
        cards = self._spare(game, frame, self.candidates(game, scope, frame.picked), needed) if wanted > 0 else []
        is_random = pick.random or (frame.stage == COUNTED and len(frame.picked) < frame.count)
        if frame.stage == COUNTED:
            # Chance picks each card once, and the player then divides what is left among those cards.
            cards = [card for card in cards if (card.id in frame.picked) != is_random]
        required = self._required_targets(game, scope, cards, frame.picked) if pick.targeted else []
        if required and (is_random or wanted <= len(required)):
            cards = required
        if not cards:
            self._close(game, frame)
        elif is_random:
            frame.picked = [*frame.picked, cards[game.dice.below(len(cards))].id]
        elif needed >= len(cards) and not (pick.divided or pick.ordered) and pick.together is None:
            frame.picked = frame.picked + ids(cards)
        else:
            options = [Option(decision.PICK, card.id) for card in distinct(cards, seat)]
            if needed <= 0 and not (required and frame.picked) and self._may_stop_at(game, scope, frame.picked):
                options.append(FINISHED)
            kind = decision.TARGET if pick.targeted else decision.CHOOSE
            game.ask(frame, Decision(seat, kind, options, scope.source, self, 0, wanted))

    def _may_stop_at(self, game: State, scope: Scope, picked: list[int]) -> bool:
        return not self.pick.targeted or keeps_it_affordable(game, scope, self.pick.name, picked)

    def _number_so_far(self, game: State, frame: Frame) -> int:
        least = self.pick.least.value(game, frame.scope)
        if not least and not self._may_stop_at(game, frame.scope, NO_IDS):
            least = 1
        return max(frame.count, len(frame.picked), min(1, least) if self.pick.divided else least)

    def _count(self, game: State, frame: Frame, seat: int) -> None:
        """Where chance picks, the player first says how many, one more at a time (CR 706.5, 707.1d)."""
        scope = frame.scope
        number = self._number_so_far(game, frame)
        if number < min(self.pick.most.value(game, scope), len(self.candidates(game, scope, NO_IDS))):
            game.ask(frame, Decision(seat, decision.MAY, YES_OR_NO, scope.source, self))
        else:
            frame.count = number
            frame.stage = COUNTED

    def _is_left_to_chance(self, game: State, scope: Scope, seat: int) -> bool:
        if self.pick.targeted:
            return ruled(game, topics.TARGETS_AT_RANDOM, PLAYERS[seat], NOBODY)
        return self.pick.discarding and ruled(game, topics.DISCARDS_AT_RANDOM, PLAYERS[seat], game.cards[scope.source])

    def _required_targets(self, game: State, scope: Scope, cards: list[Card], picked: list[int]) -> list[Card]:
        """The cards that the link must target, and that no other choice of its can see to (CR 706.4)."""
        action = scope.action
        if action is None or not watching(game, topics.MUST_BE_TARGETED):
            return []
        pickings = action.pickings(scope)
        later = pickings[pickings.index(self) + 1 :] if self in pickings else ()
        taken = picked + action.targets_chosen(scope)
        return [
            card
            for card in cards
            if card.id not in taken
            and game.opposed(card.controller, scope.controller)
            and ruled(game, topics.MUST_BE_TARGETED, card, NOBODY)
            and not any(
                other.pick.least.value(game, scope) and other.pick.among.matches(game, scope, card) for other in later
            )
        ]

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        if option.verb == decision.YES:
            frame.count = self._number_so_far(game, frame) + 1
        elif option.verb == decision.NO:
            frame.count = self._number_so_far(game, frame)
            frame.stage = COUNTED
        elif option.card:
            frame.picked = [*frame.picked, option.card]
        else:
            self._close(game, frame)

    def _close(self, game: State, frame: Frame) -> None:
        game.finish(frame)
        frame.scope.note(self.pick.name, frame.picked)
        if len(frame.picked) < self.pick.least.value(game, frame.scope):
            frame.scope.done = False

    def recheck(self, game: State, scope: Scope) -> int:
        """Strike out the targets that are no longer legal (CR 709.2a), keeping places. Gives how many remain."""
        targets = scope.noted(self.pick.name)
        legal = [target if self._is_still_legal(game, scope, game.cards[target]) else NOBODY.id for target in targets]
        lost = legal.count(NOBODY.id)
        if lost:
            scope.note(self.pick.name, legal)
        return len(targets) - lost

    def _is_still_legal(self, game: State, scope: Scope, card: Card) -> bool:
        return can_target(game, scope, card) and self.pick.among.matches(game, scope, card)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


def _rest_of_the_cost(game: State, scope: Scope) -> list[Effect]:
    """What a link that is being added has yet to pay, within a cost that the player chose among others too."""
    first = game.frames[0]
    if first.scope is not scope or scope.sort not in (CARD, POWER, REWARD) or first.effect.finishes_link():
        return []
    return [part for frame in game.frames if frame.scope is scope for part in frame.effect.still_owed(game, frame)]


def can_all_be_made(game: State, scope: Scope, pickings: tuple[Picking, ...]) -> bool:
    """A pick that speaks of an earlier one can be judged only along with it, which the earlier one sees to."""
    judged: tuple[Picking, ...] = ()
    for picking in pickings:
        if picking not in judged and not picking.possible(game, scope):
            return False
        if picking.dependent and picking.pick.least.value(game, scope) > 0:
            judged += picking.dependent
    return True


def _room_for(game: State, scope: Scope, together: Together, chosen: list[Card], cards: list[Card]) -> int:
    """How many more could be chosen, counting the last of `chosen`."""
    before = len(chosen) - 1
    for card in cards:
        if card not in chosen and together.admits(game, scope, chosen, card):
            chosen.append(card)
    return len(chosen) - before


def affected(game: State, scope: Scope, selector: Selector) -> list[Card]:
    """The selected cards that an effect can act on: still in their zones, and within its source's reach."""
    source = game.cards[scope.source]
    return [card for card in selector.select(game, scope) if not card.became and reaches(game, source, card)]
