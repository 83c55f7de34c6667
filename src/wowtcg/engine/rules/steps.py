"""Effects in order, the choices made for them, and modes; and the builders that wire them into an action."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from wowtcg.engine.model import decision
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import FINISHED, Decision, Option
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.rules.claims import Claim, are_possible_together
from wowtcg.engine.rules.picking import Noted, Pick, Picking, can_all_be_made, first_player, keeps_it_affordable
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Amount, Condition, Effect, Node, Selector, Variable, walk
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import MODES, Frame, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State


@dataclass(frozen=True, eq=False)
class Steps(Effect):
    effects: tuple[Effect, ...]

    def resume(self, game: State, frame: Frame) -> None:
        effect = self.effects[frame.stage]
        frame.stage += 1
        if frame.stage == len(self.effects):
            game.finish(frame)
        effect.perform(game, frame.scope)

    def possible(self, game: State, scope: Scope) -> bool:
        return are_possible_together(game, scope, self.parts())

    def still_owed(self, game: State, frame: Frame) -> list[Effect]:
        return [part for effect in self.effects[frame.stage :] for part in effect.parts()]

    def parts(self) -> list[Effect]:
        return [part for effect in self.effects for part in effect.parts()]

    def exhausts(self, game: State, scope: Scope) -> list[Card]:
        return [card for effect in self.effects for card in effect.exhausts(game, scope)]

    def is_idempotent(self) -> bool:
        return all(effect.is_idempotent() for effect in self.effects)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class Choosing(Effect):
    """An effect, after the choices that are written inside it."""

    effect: Effect
    pickings: tuple[Picking, ...]

    def resume(self, game: State, frame: Frame) -> None:
        frame.stage += 1
        if frame.stage <= len(self.pickings):
            game.push(self.pickings[frame.stage - 1], frame.scope)
        else:
            game.finish(frame)
            self.effect.perform(game, frame.scope)

    def possible(self, game: State, scope: Scope) -> bool:
        return all(picking.possible(game, scope) for picking in self.pickings)

    def exhausts(self, game: State, scope: Scope) -> list[Card]:
        return self.effect.exhausts(game, scope)

    def claims(self, game: State, scope: Scope) -> list[Claim]:
        return [claim for picking in self.pickings for claim in picking.claims(game, scope)]

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class Mode(Node):
    effect: Effect
    targets: tuple[Picking, ...]

    def is_open(self, game: State, scope: Scope) -> bool:
        return can_all_be_made(game, scope, self.targets)


@dataclass(frozen=True, eq=False)
class ModeChoice(Effect):
    """Chooses modes as a link is added (CR 707.1c)."""

    modes: tuple[Mode, ...]
    least: Amount
    most: Amount
    by: Selector | None
    naming: Picking | None = None  # first picks the one of `by` who chooses, where there may be several
    random: bool = False

    def possible(self, game: State, scope: Scope) -> bool:
        return len([mode for mode in self.modes if mode.is_open(game, scope)]) >= self.least.value(game, scope)

    def is_the_players_own(self) -> bool:
        """Whether the one who pays for the link chooses."""
        return self.by is None and not self.random

    def _leaves_a_way_to_pay(self, game: State, scope: Scope, picked: list[int]) -> bool:
        if keeps_it_affordable(game, scope, MODES, picked):
            return True
        return len(picked) < self.most.value(game, scope) and any(
            keeps_it_affordable(game, scope, MODES, [*picked, place])
            for place, mode in enumerate(self.modes)
            if place not in picked and mode.is_open(game, scope)
        )

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        if self.naming is not None and not frame.stage:
            frame.stage = 1
            game.push(self.naming, scope)
            return
        options: list[Option] = []
        if len(frame.picked) < self.most.value(game, scope):
            for place, mode in enumerate(self.modes):
                is_open = place not in frame.picked and mode.is_open(game, scope)
                if is_open and self._leaves_a_way_to_pay(game, scope, [*frame.picked, place]):
                    options.append(Option(decision.NUMBER, 0, place, "", mode.effect))
        is_enough = len(frame.picked) >= self.least.value(game, scope)
        if not options or (is_enough and keeps_it_affordable(game, scope, MODES, frame.picked)):
            options.append(FINISHED)
        if self.random and len(options) > 1:
            options = [options[game.dice.below(len(options))]]
        seat = first_player(game, scope, self.by if self.naming is None else self.naming.pick)
        game.ask(frame, Decision(seat, decision.MODE, options, scope.source, self))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        if option.verb == decision.DONE:
            game.finish(frame)
            frame.scope.note(MODES, sorted(frame.picked))
        else:
            frame.picked = [*frame.picked, option.number]

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class Modal(Effect):
    """Carries out the chosen modes, in printed order."""

    choice: ModeChoice

    def resume(self, game: State, frame: Frame) -> None:
        chosen = frame.scope.noted(MODES)
        frame.stage += 1
        if frame.stage > len(chosen):
            game.finish(frame)
        else:
            self.choice.modes[chosen[frame.stage - 1]].effect.perform(game, frame.scope)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


def _choices_in(node: Node) -> list[Pick]:
    found: list[Pick] = []
    for _, child in node.children():
        if not isinstance(child, (Effect, Action, Definition, Mode)):
            found += _choices_in(child)
            if isinstance(child, Pick) and not child.targeted:
                found.append(child)
    return found


def _with_choices(effect: Effect) -> Effect:
    picks = [] if isinstance(effect, Picking) else _choices_in(effect)
    if not picks:
        return effect
    subjects = [child for _, child in effect.children()]
    return Choosing(effect, tuple([Picking(pick, effect if pick in subjects else None) for pick in picks]))


def steps(*effects: Effect) -> Effect:
    """One effect that does these in order, each after its own choices. Every builder passes its parts through it."""
    wired = [_with_choices(effect) for effect in effects]
    return wired[0] if len(wired) == 1 else Steps(tuple(wired))


def _announced_in(node: Node, purpose: Effect | None, found: list[Picking], modals: list[Modal]) -> None:
    """Find what is chosen as a link is added. A power quoted inside it has targets of its own (CR 706.1c)."""
    if isinstance(node, Modal):
        modals.append(node)
    elif not isinstance(node, (Action, Definition)):
        for _, child in node.children():
            _announced_in(child, node if isinstance(node, Effect) else purpose, found, modals)
        if isinstance(node, Pick) and node.targeted and all(known.pick is not node for known in found):
            found.append(Picking(node, purpose))


def _mentions(node: Node, name: str) -> bool:
    return any(isinstance(part, Noted) and part.name == name for part in walk(node))


def _linked(pickings: list[Picking]) -> tuple[Picking, ...]:
    if len({picking.pick.name for picking in pickings}) < len(pickings):
        raise ValueError("two targets of one link share a slot")
    linked: list[Picking] = []
    for picking in reversed(pickings):
        dependent = [later for later in linked if _mentions(later.pick.among, picking.pick.name)]
        linked.insert(0, Picking(picking.pick, picking.purpose, tuple(dependent)))
    return tuple(linked)


def mode(effect: Effect) -> Mode:
    found: list[Picking] = []
    _announced_in(effect, None, found, [])
    return Mode(steps(effect), _linked(found))


def _uses_x(node: Node | None) -> bool:
    return node is not None and any(isinstance(part, Variable) for part in walk(node))


def action(
    effect: Effect | None,
    *,
    condition: Condition | None = None,
    resources: int = 0,
    x_resources: bool = False,
    activate: bool = False,
    costs: tuple[Effect, ...] = (),
    alternates: tuple[Effect, ...] = (),
    discount: Amount | None = None,
    surcharge: Amount | None = None,
    once_per_turn: bool = False,
    once_per_game: bool = False,
) -> Action:
    found: list[Picking] = []
    modals: list[Modal] = []
    if effect is not None:
        _announced_in(effect, None, found, modals)
    _linked(found + [picking for modal in modals for option in modal.choice.modes for picking in option.targets])
    cost = steps(*costs) if costs else None
    free = not (resources or x_resources or activate) and (cost is None or cost.is_idempotent())
    return Action(
        None if effect is None else steps(effect),
        _linked(found),
        modals[0] if modals else None,
        condition,
        resources,
        x_resources,
        x_resources or _uses_x(cost),
        activate,
        cost,
        tuple([steps(alternate) for alternate in alternates]),
        discount,
        surcharge,
        once_per_turn,
        once_per_game,
        free and effect is not None and effect.is_idempotent() and not found,
        [] if cost is None else cost.parts(),
    )
