"""The combat step: attack, protect, defend, strike, conclude (CR 602, 603)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision, state
from wowtcg.engine.model.card import NOBODY, PLAYERS, Card, ids
from wowtcg.engine.model.decision import FINISHED, Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import atk, combat_damage_types, has_keyword, kinds, wielded
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.modifiers.in_force import reaches, ruled, watching
from wowtcg.engine.rules import lasting
from wowtcg.engine.rules.attacking import attack_obstacle, defenders, is_open_to
from wowtcg.engine.rules.checks import check
from wowtcg.engine.rules.damage import SMASHING, send
from wowtcg.engine.rules.orientation import can_exhaust, exhaust, exhaust_cost
from wowtcg.engine.rules.paying import funds, pay
from wowtcg.engine.rules.striking import offer_strike
from wowtcg.engine.rules.zones import leave_combat
from wowtcg.engine.terms import ALLY, CONSPICUOUS, HERO, LONG_RANGE, PROTECTOR, SMASH, STEALTH
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.scope import NO_IDS, RULE, Frame, Packet, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.seat import Seat


def is_attacking(game: State, card: Card) -> bool:
    return card.id == game.attacker and game.step in (state.ATTACK, state.DEFEND)


def is_defending(game: State, card: Card) -> bool:
    return card.id == game.defender and game.step == state.DEFEND


def opponent_in_combat(game: State, card: Card) -> Card:
    """What the card is in combat with, or NOBODY (CR 602.3b)."""
    if game.step != state.DEFEND:
        return NOBODY
    return game.cards[game.defender if card.id == game.attacker else game.attacker if card.id == game.defender else 0]


def is_proposal_legal(game: State) -> bool:
    """CR 601.3."""
    if not game.attacker or not game.defender:
        return False
    attacker = game.cards[game.attacker]
    if attack_obstacle(game, attacker) or not is_open_to(game, attacker, game.cards[game.defender], game.sabotage):
        return False
    return not watching(game, topics.ATTACKS_ONLY) or any(
        option.card == game.defender for option in defenders(game, attacker)
    )


def begin(game: State) -> None:
    attacker = game.cards[game.attacker]
    game.open_window(state.ATTACK)
    exhaust(game, attacker)
    emit(game, topics.ATTACKED, attacker, game.cards[game.defender])
    if game.rules.strike_on_attack:
        offer_strike(game, attacker)


def disengage(game: State) -> None:
    for weapon in game.weapons:
        if not game.cards[weapon].became:
            game.cards[weapon].wielder = 0
    game.attacker = game.defender = 0
    game.sabotage = game.protecting = False
    game.weapons = NO_IDS


def close_window(game: State) -> None:
    effect: Effect = PROTECTING if game.step == state.ATTACK and game.attacker and game.defender else CONCLUDING
    game.push(effect, Scope(game.turn_seat, 0, RULE, None))


def _is_protector_against(game: State, card: Card, attacker: Card) -> bool:
    return has_keyword(game, card, PROTECTOR) or ruled(game, topics.MAY_PROTECT_AGAINST, card, attacker)


def _protectors(game: State, seat: Seat, attacker: Card, defender: Card) -> list[Option]:
    conspicuous = has_keyword(game, attacker, CONSPICUOUS)
    stealthy = has_keyword(game, attacker, STEALTH)
    return [
        Option(decision.PICK, card.id)
        for card in seat.party
        if not card.exhausted
        and kinds(game, card) & (HERO | ALLY)
        and (
            (card is not defender and (conspicuous or _is_protector_against(game, card, attacker)))
            or ruled(game, topics.MAY_PROTECT, card, defender)
        )
        and (not stealthy or ruled(game, topics.SEES_STEALTH, card, NOBODY))
        and can_exhaust(game, card)
        and exhaust_cost(game, card) <= funds(game, seat.index)
        and not ruled(game, topics.CANT_PROTECT, card, attacker)
        and reaches(game, attacker, card)
        and reaches(game, card, defender)
    ]


class Protecting(Effect):
    """The protect point (CR 602.2). `stage` counts the seats that have had their say, from the turn player's on."""

    def resume(self, game: State, frame: Frame) -> None:
        attacker = game.cards[game.attacker]
        defender = game.cards[game.defender]
        unstoppable = ruled(game, topics.CANT_BE_PROTECTED_AGAINST, attacker, NOBODY)
        seats = game.turn_order()
        while frame.stage < len(seats) and not unstoppable and not game.protecting:
            seat = seats[frame.stage]
            if game.opposed(seat.index, attacker.controller) and not game.opposed(seat.index, defender.controller):
                options = _protectors(game, seat, attacker, defender)
                if options:
                    options.append(FINISHED)
                    game.ask(frame, Decision(seat.index, decision.PROTECT, options, attacker.id, None, defender.id))
                    return
            frame.stage += 1
        game.finish(frame)
        _defend(game, attacker, defender)

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        frame.stage += 1
        if option.card:
            protector = game.cards[option.card]
            protected = game.cards[game.defender]
            game.defender = protector.id
            game.protecting = True
            game.sabotage = False  # CR 602.2c
            pay(game, frame.scope, protector.controller, exhaust_cost(game, protector))
            exhaust(game, protector)
            emit(game, topics.PROTECTED, protector, protected)


def _defend(game: State, attacker: Card, defender: Card) -> None:
    """CR 602.3."""
    game.open_window(state.DEFEND)
    emit(game, topics.DEFENDED, defender, attacker)
    emit(game, topics.ENTERED_COMBAT, attacker, defender)
    emit(game, topics.ENTERED_COMBAT, defender, attacker)
    # Frames run last first, so the attacker strikes before the defender.
    offer_strike(game, defender)
    if not game.rules.strike_on_attack:
        offer_strike(game, attacker)


def change_defender(game: State, defender: Card) -> None:
    """Another character becomes the proposed defender or, once there is a defender, the defender."""
    leave_combat(game, game.cards[game.defender])
    game.defender = defender.id
    game.sabotage = game.protecting = False
    if game.step == state.DEFEND:
        emit(game, topics.DEFENDED, defender, game.cards[game.attacker])
        emit(game, topics.ENTERED_COMBAT, defender, game.cards[game.attacker])
        offer_strike(game, defender)


def _combat_packet(game: State, source: Card, to: Card) -> Packet:
    weapons = ids(wielded(game, source)) if game.weapons else NO_IDS
    packet = Packet(source.id, to.id, atk(game, source), combat_damage_types(game, source), weapons)
    packet.combat = True
    if to.id == game.defender and not to.kinds & HERO and has_keyword(game, source, SMASH):
        packet.applied = [SMASHING]
    return packet


class Concluding(Effect):
    """CR 603. Cards are destroyed while combat's modifiers still hold."""

    def resume(self, game: State, frame: Frame) -> None:
        if frame.stage == 0:
            frame.stage = 1
            if game.step == state.DEFEND and game.attacker and game.defender:
                self._fight(game, frame.scope, game.cards[game.attacker], game.cards[game.defender])
        elif game.needs_checks:
            check(game)
        else:
            game.finish(frame)
            emit(game, topics.COMBAT_ENDED, PLAYERS[game.turn_seat])
            disengage(game)
            lasting.expire(game, lasting.THIS_COMBAT)
            game.open_window(state.ACTION)

    def _fight(self, game: State, scope: Scope, attacker: Card, defender: Card) -> None:
        if game.sabotage:
            emit(game, topics.SABOTAGED, attacker, defender)
        elif has_keyword(game, attacker, LONG_RANGE):
            send(game, scope, [_combat_packet(game, attacker, defender)])
        else:
            # The turn player's characters are seen to first (CR 802.2).
            send(game, scope, [_combat_packet(game, defender, attacker), _combat_packet(game, attacker, defender)])


PROTECTING: Final[Protecting] = Protecting()
CONCLUDING: Final[Concluding] = Concluding()
