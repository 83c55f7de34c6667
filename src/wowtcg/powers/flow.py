"""Words that join effects: may, if, unless, each player, choose one."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from wowtcg.engine.model import decision
from wowtcg.engine.model.card import Card, ids
from wowtcg.engine.model.decision import YES_OR_NO, Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import about, trigger
from wowtcg.engine.rules.claims import Claim
from wowtcg.engine.rules.picking import Pick, Picking, affected, first_player
from wowtcg.engine.rules.steps import Choosing, Modal, ModeChoice, action, mode, steps
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Amount, Condition, Effect, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import NO_IDS, RULE, Frame, Scope
from wowtcg.powers.amounts import KEPT_NUMBER, ONE, Number, amount, either
from wowtcg.powers.references import CHOOSER, KEPT, THAT

__all__ = [
    "attempt",
    "by",
    "choose_one",
    "for_each_of",
    "if_",
    "keep",
    "may",
    "one_of",
    "targeting",
    "unless",
    "when_done_to",
]

Effects = Effect | list[Effect]

# The stages of an attempt, after it has asked.
TRYING: Final = 1
JUDGING: Final = 2

# The stages of `By`: the players act one after another, or else each chooses before anything is done.
IN_TURN: Final = 1
NONE_CHOSEN: Final = 2
SOME_CHOSEN: Final = 3


def in_order(effects: Effects) -> Effect:
    return steps(*effects) if isinstance(effects, list) else steps(effects)


def optional_part(effects: Effects | None) -> Effect | None:
    return None if effects is None else in_order(effects)


@mypyc_attr(allow_interpreted_subclasses=True)
class OnCards(Effect):
    """An effect on some cards, which notes those that it was done to, and whether that was all of them."""

    def cards(self) -> Selector:
        raise NotImplementedError

    def note_name(self) -> str:
        raise NotImplementedError

    def act(self, game: State, scope: Scope, cards: list[Card]) -> list[Card]:
        raise NotImplementedError

    def perform(self, game: State, scope: Scope) -> None:
        self.perform_on(game, scope, affected(game, scope, self.cards()))

    def perform_on(self, game: State, scope: Scope, cards: list[Card]) -> None:
        done = self.act(game, scope, cards)
        scope.note(self.note_name(), ids(done))
        if len(done) < len(cards) or not (cards or self.cards().is_description()):
            scope.done = False

    def possible(self, game: State, scope: Scope) -> bool:
        if self.cards().is_description():
            return True
        cards = affected(game, scope, self.cards())
        return len(cards) > 0 and all(self.allows(game, scope, card) for card in cards)

    def claims(self, game: State, scope: Scope) -> list[Claim]:
        if not self.way_of_using() or self.cards().is_description():
            return []
        cards = ids(affected(game, scope, self.cards()))
        return [Claim(self.way_of_using(), len(cards), cards)]

    def is_collective(self) -> bool:
        return True


@dataclass(frozen=True, eq=False)
class Attempt(Effect):
    """`who` does `effect`, or may; then "if you do" and "otherwise" (CR 709.2f, 712.7)."""

    effect: Effect
    optional: bool
    then: Effect | None = None
    otherwise: Effect | None = None
    who: Selector | None = None

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        if frame.stage == JUDGING:
            scope.you = frame.count
            self._conclude(game, frame, scope.done)
            return
        seat = first_player(game, scope, self.who)
        if frame.stage == TRYING or not self.optional:
            frame.stage = JUDGING
            frame.count, scope.you = scope.you, seat
            scope.done = True
            self.effect.perform(game, scope)
            return
        theirs = scope.copy()
        theirs.you = seat
        theirs.sort = RULE
        if self.effect.possible(game, theirs):
            game.ask(frame, Decision(seat, decision.MAY, YES_OR_NO, scope.source, self))
        else:
            self._conclude(game, frame, False)

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        if option.verb == decision.YES:
            frame.stage = TRYING
        else:
            self._conclude(game, frame, False)

    def _conclude(self, game: State, frame: Frame, done: bool) -> None:
        game.finish(frame)
        frame.scope.done = done
        sequel = self.then if done else self.otherwise
        if sequel is not None:
            sequel.perform(game, frame.scope)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class If(Effect):
    condition: Condition
    then: Effect
    otherwise: Effect | None = None

    def perform(self, game: State, scope: Scope) -> None:
        if self.condition.holds(game, scope):
            self.then.perform(game, scope)
        elif self.otherwise is not None:
            self.otherwise.perform(game, scope)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class By(Effect):
    """Each of the players carries out the effect in turn, as its "you".

    `picked` holds the seats yet to act, and `count` the seat that "you" goes back to. Where each chooses cards for
    one collective effect, all choose first (CR 802.1), and the choices so far are noted as "gathered".
    """

    players: Selector
    effect: Effect

    def perform(self, game: State, scope: Scope) -> None:
        frame = game.push(self, scope)
        frame.stage = IN_TURN
        frame.count = scope.you
        players = affected(game, scope, self.players)
        frame.picked = [player.controller for player in players if not game.seats[player.controller].out]
        if len(frame.picked) > 1 and self._collective() is not None:
            frame.stage = NONE_CHOSEN
            scope.note("gathered", NO_IDS)

    def _collective(self) -> Choosing | None:
        effect = self.effect
        if isinstance(effect, Choosing) and len(effect.pickings) == 1 and effect.effect.is_collective():
            return effect
        return None

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        if frame.stage == 0:
            super().resume(game, frame)
            return
        choosing = self._collective() if frame.stage > IN_TURN else None
        if choosing is not None and frame.stage >= SOME_CHOSEN:
            scope.note("gathered", scope.noted("gathered") + scope.noted(choosing.pickings[0].pick.name))
        frame.picked = [seat for seat in frame.picked if not game.seats[seat].out]
        if frame.picked:
            scope.you = frame.picked[0]
            frame.picked = frame.picked[1:]
            frame.stage = IN_TURN if choosing is None else SOME_CHOSEN
            game.push(self.effect if choosing is None else choosing.pickings[0], scope)
            return
        game.finish(frame)
        scope.you = frame.count
        if choosing is not None:
            scope.note(choosing.pickings[0].pick.name, scope.noted("gathered"))
            choosing.effect.perform(game, scope)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class WhenDone(Effect):
    """Triggers once for each of the cards, as `THAT` (CR 715.1)."""

    cards: Selector
    action: Action

    def perform(self, game: State, scope: Scope) -> None:
        for card in self.cards.select(game, scope):
            trigger(game, about(scope, card.id, 0, 0), self.action)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class ForEachOf(Effect):
    """`picked` holds the cards that are yet to be `THAT`."""

    cards: Selector
    effect: Effect

    def resume(self, game: State, frame: Frame) -> None:
        if frame.stage == 0:
            frame.stage = 1
            frame.picked = ids(affected(game, frame.scope, self.cards))
        if not frame.picked:
            game.finish(frame)
            return
        frame.scope.note(THAT.name, frame.picked[:1])
        frame.picked = frame.picked[1:]
        self.effect.perform(game, frame.scope)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class Naming(Effect):
    """Declares targets, which later sentences speak of."""

    targets: tuple[Pick, ...]

    def perform(self, game: State, scope: Scope) -> None:
        pass

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class OneOf(Effect):
    """You choose one that can be done, when it comes to it (CR 709.2b)."""

    effects: tuple[Effect, ...]

    def possible(self, game: State, scope: Scope) -> bool:
        return any(effect.possible(game, scope) for effect in self.effects)

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        options = [
            Option(decision.NUMBER, 0, place, "", effect)
            for place, effect in enumerate(self.effects)
            if effect.possible(game, scope)
        ]
        game.ask(frame, Decision(scope.you, decision.MODE, options or [decision.FINISHED], scope.source, self))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        game.finish(frame)
        if option.verb == decision.DONE:
            frame.scope.done = False
        else:
            self.effects[option.number].perform(game, frame.scope)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class Keep(Effect):
    """Says nothing: it only gives `what` a name that later words can use."""

    what: Selector | Amount

    def perform(self, game: State, scope: Scope) -> None:
        what = self.what
        if isinstance(what, Amount):
            scope.note(KEPT_NUMBER.name, [what.value(game, scope)])
        else:
            scope.note(KEPT.name, ids(what.select(game, scope)))

    def is_collective(self) -> bool:
        return True

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


def may(
    *effects: Effect, then: Effects | None = None, otherwise: Effects | None = None, who: Selector | None = None
) -> Effect:
    """Offered only if all of `effects` can be done, so what depends on their outcome belongs in `then`."""
    return Attempt(steps(*effects), True, optional_part(then), optional_part(otherwise), who)


def attempt(
    *effects: Effect, then: Effects | None = None, otherwise: Effects | None = None, who: Selector | None = None
) -> Effect:
    """Do this. If you do, `then`."""
    return Attempt(steps(*effects), False, optional_part(then), optional_part(otherwise), who)


def unless(price: Effects, penalty: Effects, who: Selector | None = None) -> Effect:
    """The penalty happens unless you, or `who`, pay the price."""
    return Attempt(in_order(price), True, None, in_order(penalty), who)


def if_(condition: Condition, *effects: Effect, otherwise: Effects | None = None) -> Effect:
    """Do the effects if the condition holds as this resolves, and else do `otherwise`."""
    return If(condition, steps(*effects), optional_part(otherwise))


def by(players: Selector, *effects: Effect) -> Effect:
    """Other players do this, and "you" and "yours" within it mean each of them. Cards stand for their controllers."""
    return By(players, steps(*effects))


def when_done_to(cards: Selector, *effects: Effect) -> Effect:
    """As in "when a hero is dealt damage this way": `when_done_to(DAMAGED_THIS_WAY, ...)`."""
    return WhenDone(cards, action(steps(*effects)))


def for_each_of(cards: Selector, *effects: Effect) -> Effect:
    """Do these for one card after another, as `THAT`."""
    return ForEachOf(cards, steps(*effects))


def targeting(*targets: Pick) -> Effect:
    """Declares targets that later sentences speak of as `TARGET`, and does nothing to them."""
    return Naming(targets)


def one_of(*effects: Effects) -> Effect:
    """Do this or that, in an effect or as a cost. Unlike a mode, it is not chosen as the link is added."""
    return OneOf(tuple([in_order(effect) for effect in effects]))


def keep(what: Selector | Amount) -> Effect:
    """Cards become `KEPT`, and a number `KEPT_NUMBER`: for a delayed trigger, which has a `THAT` of its own."""
    return Keep(what)


def choose_one(
    *modes: Effects,
    both_if: Condition | None = None,
    by: Selector | None = None,
    count: Number = 1,
    up_to: Number | None = None,
    random: bool = False,
) -> Effect:
    """Chosen as the link is added (CR 707.1c). Targets in different modes need different slots.

    `up_to=ALL` is "one or more", and with `count=0` none need be chosen. If `by` is a group, you pick one of them.
    """
    most = amount(count if up_to is None else up_to) if both_if is None else either(count, len(modes), both_if)
    naming = Picking(Pick(CHOOSER.name, by, ONE, ONE)) if by is not None and by.is_description() else None
    return Modal(
        ModeChoice(
            tuple([mode(in_order(effects)) for effects in modes]), amount(count), most, by, naming, random=random
        )
    )
