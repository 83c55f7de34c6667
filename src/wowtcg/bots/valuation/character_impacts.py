"""What can be done to a character or its weapon: damage, healing, and changes to how it fights."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.bots.valuation import combat
from wowtcg.bots.valuation.impacts import AN_ALLY, BRIEF, LONG, MOST, Impact
from wowtcg.engine import topics
from wowtcg.engine.model import state
from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.modifiers.characteristics import atk, strike_cost
from wowtcg.engine.modifiers.in_force import ruled
from wowtcg.engine.rules.paying import funds
from wowtcg.engine.terms import (
    ALLY,
    HERO,
    PLAY,
    RESOURCE,
    WEAPON,
)
from wowtcg.engine.tree.nodes import Selector
from wowtcg.engine.tree.scope import CARD, TRIGGER, Scope

if TYPE_CHECKING:
    from wowtcg.bots.valuation.board import Board
    from wowtcg.bots.valuation.fighter import Fighter


class OnCharacter(Impact):
    def on(self, board: Board, scope: Scope, card: Card, size: int) -> float:
        if card.zone != PLAY:
            return self.typical(size)
        fighter = board.fighter(card)
        return self.on_other(board, card, size) if fighter is None else self.on_fighter(board, scope, fighter, size)

    def on_fighter(self, board: Board, scope: Scope, fighter: Fighter, size: int) -> float:
        raise NotImplementedError

    def on_other(self, board: Board, card: Card, size: int) -> float:
        return 0.0

    def is_reactive(self) -> bool:
        return True


def removal(board: Board, fighter: Fighter) -> float:
    """A character that was about to die anyway is no loss, but the hit that it would have struck is."""
    board.note_threat(fighter, max(fighter.life, 1))
    lost = board.further_loss(fighter, max(fighter.life, 1))
    return -lost if fighter.foe is None and not fighter.attacks else -lost - board.stake(fighter)


def _combat_called_off(board: Board, fighter: Fighter) -> float:
    """Its combat does not take place."""
    return board.loss(fighter, fighter.incoming) - board.stake(fighter)


def _is_proposed_attacker(board: Board, fighter: Fighter) -> bool:
    return fighter.card.id == board.game.attacker and board.game.step == state.ACTION


class Damage(OnCharacter):
    """Damage that is dealt, of these types, or else put."""

    def __init__(self, is_dealt: bool, types: int) -> None:
        self.is_dealt: Final = is_dealt
        self.types: Final = types

    def on_fighter(self, board: Board, scope: Scope, fighter: Fighter, size: int) -> float:
        token = 0.01 * min(size, MOST)  # so that a hit which changes nothing still goes to an opponent
        if self.is_dealt:
            source = board.game.cards[scope.source]
            dealer = source if source.kinds & (HERO | ALLY) else board.game.hero(scope.you)
            size = combat.modified_damage(board.game, dealer, fighter.card, size, self.types, False)
            size -= min(size, combat.armor(board.game, fighter)) if not fighter.incoming else 0
        if size >= fighter.life and not fighter.is_hero:
            return removal(board, fighter) - token
        if fighter.is_hero and fighter.side < 0 and fighter.foe is not None:
            return -board.loss(fighter, size) - token  # to finish it off can wait until the hit has landed
        lost = board.further_loss(fighter, max(size, 0)) + token
        board.note_threat(fighter, size)
        return -lost

    def typical(self, size: int) -> float:
        return -min(0.6 + 1.1 * size, AN_ALLY + 0.3 * min(size, 10)) if size > 0 else 0.0


class Heal(OnCharacter):
    def on_fighter(self, board: Board, scope: Scope, fighter: Fighter, size: int) -> float:
        card = fighter.card
        if not card.damage or ruled(board.game, topics.CANT_BE_HEALED, card, board.game.cards[scope.source]):
            return 0.0
        return -board.further_loss(fighter, -min(size, card.damage))

    def typical(self, size: int) -> float:
        return 0.4 * min(size, 12)


class Shield(OnCharacter):
    """Prevents so much damage, if it is dealt with `tool`."""

    def __init__(self, span: float, tool: Selector | None = None) -> None:
        self.span: Final = span
        self.tool: Final = tool

    def on_fighter(self, board: Board, scope: Scope, fighter: Fighter, size: int) -> float:
        game = board.game
        if self.tool is not None and not any(
            link.sort == TRIGGER and self.tool.matches(game, scope, game.cards[link.source]) for link in game.chain
        ):
            return 0.0
        if ruled(game, topics.CANT_BE_DAMAGED, fighter.card, NOBODY):
            return 0.0
        saved = -board.further_loss(fighter, -min(size, fighter.incoming))
        return saved + self.span * 0.3 * board.loss(fighter, min(size, 3, fighter.life - 1) + 1) * 0.7

    def typical(self, size: int) -> float:
        return min(size, 4) * (0.5 + 0.2 * self.span)


class PreventDamage(OnCharacter):
    """Prevents damage that is already on its way."""

    def on_fighter(self, board: Board, scope: Scope, fighter: Fighter, size: int) -> float:
        return board.loss(fighter, size)

    def typical(self, size: int) -> float:
        return 0.6 * min(size, MOST)


class AddCounters(OnCharacter):
    """Adds counters of a name that means nothing by itself. One may spare its bearer from a link on the chain."""

    def __init__(self, name: str, worth: float) -> None:
        self.name: Final = name
        self.worth: Final = worth

    def on_fighter(self, board: Board, scope: Scope, fighter: Fighter, size: int) -> float:
        if board.is_spared_by(self.name):
            return board.loss(fighter, fighter.incoming)
        if fighter.is_hero and board.encounter.is_doomed_without(board.game, fighter.card, self.name):
            return board.loss(fighter, fighter.life)  # to wait is to risk losing the cards that pay for it
        return self.typical(size)

    def on_other(self, board: Board, card: Card, size: int) -> float:
        return self.typical(size)

    def typical(self, size: int) -> float:
        return self.worth * min(size, MOST)


class Hide(OnCharacter):
    """It can't be attacked, or targeted."""

    def __init__(self, span: float, from_attackers: bool) -> None:
        self.span: Final = span
        self.from_attackers: Final = from_attackers

    def on_fighter(self, board: Board, scope: Scope, fighter: Fighter, size: int) -> float:
        lasting = self.span * 0.12 * min(board.loss(fighter, 4), 10.0)
        if fighter.foe is None:
            return lasting if self.from_attackers else lasting + board.loss(fighter, fighter.incoming)
        is_proposed = fighter.card.id == board.game.defender and board.game.step == state.ACTION
        return lasting + _combat_called_off(board, fighter) * 0.6 if self.from_attackers and is_proposed else lasting

    def typical(self, size: int) -> float:
        return 1.0 + 0.3 * self.span


class AddAtk(OnCharacter):
    """Adds to ATK."""

    def __init__(self, span: float) -> None:
        self.span: Final = span

    def on_fighter(self, board: Board, scope: Scope, fighter: Fighter, size: int) -> float:
        size = max(size, -fighter.atk) if not fighter.is_hero else size
        lasting = self.span * 0.35 * size * (0.6 + 0.1 * min(max(fighter.life - fighter.incoming, 0), 6))
        foe = fighter.foe
        if foe is not None:
            return lasting + board.further_loss(foe, max(size, -foe.incoming))
        if fighter.attacks:
            for other in board.fighters():
                if other.is_hero and other.side != fighter.side:
                    return lasting + board.further_loss(other, size)
        return lasting

    def on_other(self, board: Board, card: Card, size: int) -> float:
        hero = board.fighter(board.game.hero(card.controller))
        if hero is None or not card.kinds & WEAPON:
            return 0.0
        is_in_use = card.wielder != 0 or (
            hero.foe is None and combat.best_weapons(board.game, card.controller).weapon == card.id
        )
        if is_in_use:
            return self.on_fighter(board, Scope(card.controller, card.id, CARD, None), hero, size)
        return self.span * 0.35 * size

    def typical(self, size: int) -> float:
        return max(-MOST, min(size, MOST)) * (0.55 + 0.15 * self.span)


class AddHealth(OnCharacter):
    """Adds to health."""

    def __init__(self, span: float) -> None:
        self.span: Final = span

    def on_fighter(self, board: Board, scope: Scope, fighter: Fighter, size: int) -> float:
        if -size >= fighter.life:
            return removal(board, fighter)
        if self.span < LONG:
            # What only puts off a death until the modifier ends saves nothing.
            return -board.further_loss(fighter, -size) if size < 0 and fighter.incoming else 0.0
        return -board.further_loss(fighter, -size)

    def typical(self, size: int) -> float:
        return max(-MOST, min(size, MOST)) * (0.9 if size < 0 else 0.1 + 0.18 * self.span)


class GiveFerocity(OnCharacter):
    """Ferocity."""

    def on_fighter(self, board: Board, scope: Scope, fighter: Fighter, size: int) -> float:
        card = fighter.card
        is_waiting = card.just_arrived and not card.exhausted and not fighter.attacks and not fighter.is_hero
        is_in_time = card.controller == board.game.turn_seat and board.game.step == state.ACTION
        return board.face_damage(fighter, fighter.atk) * 1.3 if is_waiting and is_in_time else 0.0

    def typical(self, size: int) -> float:
        return 1.2

    def is_reactive(self) -> bool:
        return False


class LowerStrikeCost(OnCharacter):
    """Lowers a weapon's strike cost."""

    def __init__(self, span: float) -> None:
        self.span: Final = span

    def on_other(self, board: Board, card: Card, size: int) -> float:
        game = board.game
        hero = board.fighter(game.hero(card.controller))
        cost = strike_cost(game, card)
        lasting = self.span * 0.4 * min(size, cost)
        if hero is None or not hero.attacks or card.exhausted or cost <= 0:
            return lasting
        unlocks = cost - size <= funds(game, card.controller) < cost
        return lasting + (board.face_damage(hero, atk(game, card)) if unlocks else 0.2 * min(size, cost))

    def on_fighter(self, board: Board, scope: Scope, fighter: Fighter, size: int) -> float:
        return 0.0

    def typical(self, size: int) -> float:
        return min(size, 3) * (0.4 + 0.2 * self.span)

    def is_reactive(self) -> bool:
        return False


class StopAttacking(OnCharacter):
    """It can't attack."""

    def __init__(self, span: float) -> None:
        self.span: Final = span

    def on_fighter(self, board: Board, scope: Scope, fighter: Fighter, size: int) -> float:
        later = self.span * (board.face_damage(fighter, board.atk_on_its_turn(fighter)) * 0.8 + 0.1 * fighter.worth)
        if board.is_raid and _is_held(board, fighter.card):
            return -0.2 * later
        if _is_proposed_attacker(board, fighter):
            return _combat_called_off(board, fighter) - later
        card = fighter.card
        is_due = card.controller == board.game.turn_seat and not card.exhausted and not card.just_arrived
        is_due = is_due and board.game.step != state.END
        return -later - (board.face_damage(fighter, fighter.atk) if is_due else 0.0)

    def typical(self, size: int) -> float:
        return -1.0 - 1.2 * self.span


def _is_held(board: Board, card: Card) -> bool:
    """Whether something already keeps it from attacking."""
    game = board.game
    return ruled(game, topics.CANT_ATTACK, card, NOBODY) or (
        card.exhausted and ruled(game, topics.CANT_READY_IN_STEP, card, NOBODY)
    )


def _guard_worth(board: Board, fighter: Fighter) -> float:
    """Of its being able to protect in the rest of this turn."""
    game = board.game
    if not fighter.protects or not game.opposed(fighter.card.controller, game.turn_seat) or game.step == state.END:
        return 0.0
    strongest = 0
    for other in board.fighters():
        card = other.card
        if card.controller == game.turn_seat and (
            card.id == game.attacker or not (card.exhausted or card.just_arrived)
        ):
            strongest = max(strongest, other.atk)
    if not strongest:
        return 0.0
    for other in board.fighters():
        if other.is_hero and other.side == fighter.side and other.incoming:
            return board.further_loss(other, strongest)
    return 0.5 * strongest


class StopProtecting(OnCharacter):
    """It can't protect."""

    def __init__(self, span: float) -> None:
        self.span: Final = span

    def on_fighter(self, board: Board, scope: Scope, fighter: Fighter, size: int) -> float:
        if not fighter.protects:
            return 0.0
        return -0.6 * self.span - (0.0 if fighter.card.exhausted else _guard_worth(board, fighter))

    def typical(self, size: int) -> float:
        return -0.4 - 0.2 * self.span


STOP_ATTACKING_BRIEFLY: Final = StopAttacking(BRIEF)


class Exhaust(OnCharacter):
    def on_fighter(self, board: Board, scope: Scope, fighter: Fighter, size: int) -> float:
        if fighter.card.exhausted:
            return 0.0
        return STOP_ATTACKING_BRIEFLY.on_fighter(board, scope, fighter, 1) - _guard_worth(board, fighter) - 0.02

    def on_other(self, board: Board, card: Card, size: int) -> float:
        if card.exhausted:
            return 0.0
        if card.kinds & RESOURCE:
            return -board.price(card.controller, 1)
        return -0.3 * (atk(board.game, card) + card.printed.defense) - 0.05

    def typical(self, size: int) -> float:
        return -1.0


class Ready(OnCharacter):
    def on_fighter(self, board: Board, scope: Scope, fighter: Fighter, size: int) -> float:
        card = fighter.card
        if not card.exhausted:
            return 0.0
        if board.is_raid and board.profile(card).activates and not card.just_arrived:
            return 0.5 + 0.5 * board.profile(card).powers
        if card.controller == board.game.turn_seat and board.game.step != state.END and not card.just_arrived:
            return board.face_damage(fighter, combat.full_atk(board.game, fighter)) + 0.1
        return 1.0 if fighter.protects else 0.1

    def on_other(self, board: Board, card: Card, size: int) -> float:
        if not card.exhausted:
            return 0.0
        if card.kinds & RESOURCE:
            return 0.6 if card.controller == board.game.turn_seat else 0.2
        return 0.3 * (atk(board.game, card) + card.printed.defense) + 0.1

    def typical(self, size: int) -> float:
        return 1.0

    def is_reactive(self) -> bool:
        return False


class LeaveCombat(OnCharacter):
    def on_fighter(self, board: Board, scope: Scope, fighter: Fighter, size: int) -> float:
        return 0.0 if fighter.foe is None or board.game.step == state.ACTION else _combat_called_off(board, fighter)

    def typical(self, size: int) -> float:
        return -1.8
