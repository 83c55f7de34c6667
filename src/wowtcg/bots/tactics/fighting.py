"""Whom to attack and with what, when to protect, what to strike with and which armor to use."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.valuation import combat
from wowtcg.bots.valuation.board import Board
from wowtcg.bots.valuation.fighter import Fighter
from wowtcg.engine import topics
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.modifiers.characteristics import atk, combat_damage_types, defense, has_keyword, strike_cost
from wowtcg.engine.modifiers.events import Event
from wowtcg.engine.modifiers.in_force import watching
from wowtcg.engine.rules.attacking import attack_cost, defenders
from wowtcg.engine.terms import CONSPICUOUS, STEALTH
from wowtcg.engine.tree.scope import Packet

NEVER: Final = -1e6
SABOTAGE: Final = 2.0  # what a saboteur's own effect is taken to be worth
LETHAL: Final = 50.0


class AttackOutlook:
    """One attacker's prospects against each defender."""

    def __init__(self, board: Board, attacker: Fighter) -> None:
        self.board: Final = board
        self.attacker: Final = attacker
        self.full_atk: Final = combat.full_atk(board.game, attacker)
        self.backing = 0  # the ATK of the seat's other attackers
        self.guards: Final[list[Fighter]] = []
        followers = 0
        atk_on_its_turn = 0
        is_unseen = has_keyword(board.game, attacker.card, STEALTH)
        is_conspicuous = has_keyword(board.game, attacker.card, CONSPICUOUS)
        for fighter in board.fighters():
            if fighter.side < 0:
                atk_on_its_turn = max(atk_on_its_turn, fighter.atk)
                if (fighter.protects or is_conspicuous) and not fighter.card.exhausted and not is_unseen:
                    self.guards.append(fighter)
            elif fighter.attacks and fighter is not attacker and fighter.atk > 0:
                self.backing += fighter.atk
                followers += 1
        weights = board.weights
        self.toll = weights.guard * min(atk_on_its_turn, 5) if attacker.protects and not attacker.is_hero else 0.0
        if watching(board.game, topics.ATTACKED):
            self.toll -= board.trigger_value(Event(topics.ATTACKED, attacker.card.id, 0, 0, "", None))
        self.guarded = -NEVER  # what is left if the best protector steps in
        for guard in self.guards:
            self.guarded = min(self.guarded, self._exchange(guard))
        if self.guards and followers >= len(self.guards):
            self.guarded += weights.bait * board.face_damage(attacker, self.backing) / len(self.guards)

    def _exchange(self, defender: Fighter) -> float:
        board = self.board
        attacker = self.attacker
        hit = combat.damage_dealt(board.game, attacker, defender, self.full_atk)
        dealt = board.loss(defender, hit)
        if not defender.is_hero and hit < defender.life <= hit + self.backing and defender.bounty >= 0:
            dealt = max(dealt, (defender.worth + defender.bounty) * board.weights.gang * hit / defender.life)
        elif defender.is_hero and 0 < hit < defender.incoming < defender.life:
            # The hits of one turn count alike, whichever comes first.
            dealt = board.loss(defender, defender.incoming) * hit / defender.incoming
        damage_back = combat.damage_back(board.game, attacker, defender, combat.full_atk(board.game, defender))
        return dealt - board.loss(attacker, damage_back) + _side_effects(board, attacker, defender, hit, damage_back)

    def gain(self, option: Option) -> float:
        board = self.board
        card = board.game.cards[option.card]
        toll = self.toll + board.weights.tempo * attack_cost(board.game, self.attacker.card, card) * 0.3
        defender = board.fighter(card)
        if option.verb == asks.SABOTAGE or defender is None:
            return min(SABOTAGE, self.guarded) - toll
        if defender.life <= 0:
            return -1.0 - toll  # it stays in play only by some power, and more damage changes nothing
        if defender.is_hero and self.full_atk > 0 and defender.incoming >= defender.life:
            is_safe = not self.attacker.is_hero or combat.full_atk(board.game, defender) < self.attacker.life
            if is_safe:
                return LETHAL
        gain = self._exchange(defender)
        # Among defenders that a protector would cover alike, it still pays to pick the best.
        return (gain if gain <= self.guarded else self.guarded + 0.01 * (gain - self.guarded)) - toll

    def best(self) -> float:
        best = NEVER
        for option in defenders(self.board.game, self.attacker.card):
            best = max(best, self.gain(option))
            if self.board.clock.has_run_out():
                break
        return best


def _side_effects(board: Board, attacker: Fighter, defender: Fighter, hit: int, damage_back: int) -> float:
    """Of the powers that the attacker's hit triggers. They often fall on a character that the combat kills anyway."""
    game = board.game
    if hit <= 0 or not watching(game, topics.DAMAGED):
        return 0.0
    packet = Packet(attacker.card.id, defender.card.id, hit, combat_damage_types(game, attacker.card), game.weapons)
    packet.combat = True
    value = board.trigger_value(Event(topics.DAMAGED, packet.to, packet.source, hit, "", packet))
    return value * 0.3 if (hit >= defender.life if value > 0 else damage_back >= attacker.life) else value


def could_gain_by_attacking(board: Board, attacker: Fighter) -> bool:
    if combat.full_atk(board.game, attacker) > 0:
        return True
    attack = Event(topics.ATTACKED, attacker.card.id, 0, 0, "", None)
    return board.trigger_value(attack) > 0 or (not attacker.is_hero and board.profile(attacker.card).powers > 0)


def best_attack(board: Board, options: list[Option]) -> int:
    """The place of the attack to make next or, with none that is worth making, 0."""
    game = board.game
    is_forced = options[0].verb != asks.PASS
    spared = board.encounter.card_to_keep_ready(game, board.seat)
    best = 0
    best_rank = NEVER
    for place in range(len(options)):
        if best and board.clock.has_run_out():
            break
        option = options[place]
        if option.verb != asks.ATTACK or (option.card == spared and not is_forced):
            continue
        attacker = board.fighter(game.cards[option.card])
        if attacker is None or not (is_forced or could_gain_by_attacking(board, attacker)):
            continue
        attack = AttackOutlook(board, attacker)
        gain = attack.best()
        rank = gain - board.weights.small_attacker * attack.full_atk
        if (gain > 0.01 or is_forced) and rank > best_rank:
            best, best_rank = place, rank
    return best


def defender_scores(board: Board, decision: Decision) -> list[float]:
    attacker = board.fighter(board.game.cards[decision.source])
    if attacker is None:
        return [0.0 for _ in decision.options]
    attack = AttackOutlook(board, attacker)
    return [NEVER if board.clock.has_run_out() else attack.gain(option) for option in decision.options]


def _defence(board: Board, attacker: Fighter, defender: Fighter, full_atk: int) -> float:
    hit = combat.damage_dealt(board.game, attacker, defender, full_atk)
    damage_back = combat.damage_back(board.game, attacker, defender, combat.full_atk(board.game, defender))
    return board.loss(attacker, damage_back) - board.loss(defender, hit)


def protector_scores(board: Board, decision: Decision) -> list[float]:
    game = board.game
    attacker = board.fighter(game.cards[decision.source])
    defender = board.fighter(game.cards[decision.subject])
    if attacker is None:
        return [0.0 for _ in decision.options]
    full_atk = combat.full_atk(board.game, attacker)
    bar = -SABOTAGE if defender is None or game.sabotage else _defence(board, attacker, defender, full_atk)
    bar += board.weights.protect_margin
    strongest = _strongest_to_come(board, attacker)
    if (
        defender is not None
        and defender.is_hero
        and full_atk < defender.life <= full_atk + strongest
        and strongest > full_atk
    ):
        bar += LETHAL  # the protector is needed for the bigger hit
    is_conspicuous = has_keyword(game, attacker.card, CONSPICUOUS)
    later = (decision.seat - game.turn_seat) % len(game.seats)
    for mate in board.fighters():
        is_asked_later = mate.side > 0 and (mate.card.controller - game.turn_seat) % len(game.seats) > later
        if is_asked_later and (mate.protects or is_conspicuous) and not mate.card.exhausted and mate is not defender:
            bar = max(bar, _defence(board, attacker, mate, full_atk))
    scores: list[float] = []
    for option in decision.options:
        protector = board.fighter(game.cards[option.card]) if option.card else None
        scores.append(bar if protector is None else _defence(board, attacker, protector, full_atk))
    return scores


def _strongest_to_come(board: Board, attacker: Fighter) -> int:
    strongest = 0
    for fighter in board.fighters():
        card = fighter.card
        if card.controller == attacker.card.controller and not card.exhausted and not card.just_arrived:
            strongest = max(strongest, fighter.atk)
    return strongest


def strike_scores(board: Board, decision: Decision) -> list[float]:
    game = board.game
    wielder = board.fighter(game.cards[decision.source])
    foe = None if wielder is None else wielder.foe
    scores: list[float] = []
    for option in decision.options:
        weapon = game.cards[option.card]
        if not option.card or foe is None or wielder is None:
            # A hero with no ATK of its own attacked in order to strike.
            scores.append(
                NEVER if wielder is not None and wielder.card.id == game.attacker and not wielder.atk else 0.0
            )
            continue
        full_atk = wielder.atk + atk(game, weapon)
        is_attacking = wielder.card.id == game.attacker
        hit = (
            combat.damage_dealt(board.game, wielder, foe, full_atk)
            if is_attacking
            else combat.damage_back(board.game, foe, wielder, full_atk)
        )
        gain = board.loss(foe, hit) - board.loss(foe, foe.incoming) + 0.1 * board.profile(weapon).powers
        scores.append(gain - board.weights.spare * strike_cost(game, weapon))
    return scores


def armor_scores(board: Board, decision: Decision) -> list[float]:
    """The smallest that stops it all, or else the largest."""
    scores: list[float] = []
    for option in decision.options:
        stops = defense(board.game, board.game.cards[option.card]) if option.card else 0
        scores.append(min(stops, decision.amount) - 0.1 * stops)
    return scores
