"""Whom to attack and with what, when to protect, what to strike with and which armor to use."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.insight import blows, encounters
from wowtcg.bots.insight.fighter import Fighter
from wowtcg.bots.insight.sight import Sight
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.terms import CONSPICUOUS, STEALTH
from wowtcg.engine.modifiers import topics
from wowtcg.engine.modifiers.characteristics import atk, combat_damage_types, defense, has_keyword, strike_cost
from wowtcg.engine.modifiers.events import Event
from wowtcg.engine.modifiers.in_force import watching
from wowtcg.engine.rules.attacking import attack_cost, defenders
from wowtcg.engine.tree.scope import Packet

NEVER: Final = -1e6
SABOTAGE: Final = 2.0  # what a saboteur's own effect is taken to be worth
LETHAL: Final = 50.0


class Sortie:
    """One attacker's prospects against each defender."""

    def __init__(self, sight: Sight, attacker: Fighter) -> None:
        self.sight: Final = sight
        self.attacker: Final = attacker
        self.might: Final = blows.might(sight.game, attacker)
        self.backing = 0  # the ATK of the seat's other attackers
        self.guards: Final[list[Fighter]] = []
        followers = 0
        menace = 0
        is_unseen = has_keyword(sight.game, attacker.card, STEALTH)
        is_conspicuous = has_keyword(sight.game, attacker.card, CONSPICUOUS)
        for fighter in sight.fighters():
            if fighter.side < 0:
                menace = max(menace, fighter.atk)
                if (fighter.protects or is_conspicuous) and not fighter.card.exhausted and not is_unseen:
                    self.guards.append(fighter)
            elif fighter.attacks and fighter is not attacker and fighter.atk > 0:
                self.backing += fighter.atk
                followers += 1
        weights = sight.weights
        self.toll = weights.guard * min(menace, 5) if attacker.protects and not attacker.is_hero else 0.0
        if watching(sight.game, topics.ATTACKED):
            self.toll -= sight.aftermath(Event(topics.ATTACKED, attacker.card.id, 0, 0, "", None))
        self.guarded = -NEVER  # what is left if the best protector steps in
        for guard in self.guards:
            self.guarded = min(self.guarded, self._exchange(guard))
        if self.guards and followers >= len(self.guards):
            self.guarded += weights.bait * sight.face_damage(attacker, self.backing) / len(self.guards)

    def _exchange(self, defender: Fighter) -> float:
        sight = self.sight
        attacker = self.attacker
        blow = blows.blow(sight.game, attacker, defender, self.might)
        dealt = sight.loss(defender, blow)
        if not defender.is_hero and blow < defender.life <= blow + self.backing and defender.bounty >= 0:
            dealt = max(dealt, (defender.worth + defender.bounty) * sight.weights.gang * blow / defender.life)
        elif defender.is_hero and 0 < blow < defender.facing < defender.life:
            # The blows of one turn count alike, whichever comes first.
            dealt = sight.loss(defender, defender.facing) * blow / defender.facing
        riposte = blows.riposte(sight.game, attacker, defender, blows.might(sight.game, defender))
        return dealt - sight.loss(attacker, riposte) + _side_effects(sight, attacker, defender, blow, riposte)

    def gain(self, option: Option) -> float:
        sight = self.sight
        card = sight.game.cards[option.card]
        toll = self.toll + sight.weights.tempo * attack_cost(sight.game, self.attacker.card, card) * 0.3
        defender = sight.fighter(card)
        if option.verb == asks.SABOTAGE or defender is None:
            return min(SABOTAGE, self.guarded) - toll
        if defender.life <= 0:
            return -1.0 - toll  # it stays in play only by some power, and more damage changes nothing
        if defender.is_hero and self.might > 0 and defender.facing >= defender.life:
            is_safe = not self.attacker.is_hero or blows.might(sight.game, defender) < self.attacker.life
            if is_safe:
                return LETHAL
        gain = self._exchange(defender)
        # Among defenders that a protector would cover alike, it still pays to pick the best.
        return (gain if gain <= self.guarded else self.guarded + 0.01 * (gain - self.guarded)) - toll

    def best(self) -> float:
        best = NEVER
        for option in defenders(self.sight.game, self.attacker.card):
            best = max(best, self.gain(option))
        return best


def _side_effects(sight: Sight, attacker: Fighter, defender: Fighter, blow: int, riposte: int) -> float:
    """Of the powers that the attacker's blow triggers. They often fall on a character that the combat kills anyway."""
    game = sight.game
    if blow <= 0 or not watching(game, topics.DAMAGED):
        return 0.0
    packet = Packet(attacker.card.id, defender.card.id, blow, combat_damage_types(game, attacker.card), game.weapons)
    packet.combat = True
    value = sight.aftermath(Event(topics.DAMAGED, packet.to, packet.source, blow, "", packet))
    return value * 0.3 if (blow >= defender.life if value > 0 else riposte >= attacker.life) else value


def best_attack(sight: Sight, options: list[Option]) -> int:
    """The place of the attack to make next or, with none that is worth making, 0."""
    game = sight.game
    is_forced = options[0].verb != asks.PASS
    spared = encounters.card_to_keep_ready(game, sight.seat) if sight.is_raid else 0
    best = 0
    best_rank = NEVER
    for place in range(len(options)):
        option = options[place]
        if option.verb != asks.ATTACK or (option.card == spared and not is_forced):
            continue
        attacker = sight.fighter(game.cards[option.card])
        if attacker is None or (
            not is_forced and blows.might(sight.game, attacker) <= 0 and not sight.profile(attacker.card).powers
        ):
            continue
        sortie = Sortie(sight, attacker)
        gain = sortie.best()
        rank = gain - sight.weights.thrift * sortie.might
        if (gain > 0.01 or is_forced) and rank > best_rank:
            best, best_rank = place, rank
    return best


def defender_scores(sight: Sight, decision: Decision) -> list[float]:
    attacker = sight.fighter(sight.game.cards[decision.source])
    assert attacker is not None
    sortie = Sortie(sight, attacker)
    return [sortie.gain(option) for option in decision.options]


def _defence(sight: Sight, attacker: Fighter, defender: Fighter, might: int) -> float:
    blow = blows.blow(sight.game, attacker, defender, might)
    riposte = blows.riposte(sight.game, attacker, defender, blows.might(sight.game, defender))
    return sight.loss(attacker, riposte) - sight.loss(defender, blow)


def protector_scores(sight: Sight, decision: Decision) -> list[float]:
    game = sight.game
    attacker = sight.fighter(game.cards[decision.source])
    defender = sight.fighter(game.cards[decision.subject])
    if attacker is None:
        return [0.0 for _ in decision.options]
    might = blows.might(sight.game, attacker)
    bar = -SABOTAGE if defender is None or game.sabotage else _defence(sight, attacker, defender, might)
    bar += sight.weights.shelter
    strongest = _strongest_to_come(sight, attacker)
    if defender is not None and defender.is_hero and might < defender.life <= might + strongest and strongest > might:
        bar += LETHAL  # the protector is needed for the bigger blow
    is_conspicuous = has_keyword(game, attacker.card, CONSPICUOUS)
    later = (decision.seat - game.turn_seat) % len(game.seats)
    for mate in sight.fighters():
        is_asked_later = mate.side > 0 and (mate.card.controller - game.turn_seat) % len(game.seats) > later
        if is_asked_later and (mate.protects or is_conspicuous) and not mate.card.exhausted and mate is not defender:
            bar = max(bar, _defence(sight, attacker, mate, might))
    scores: list[float] = []
    for option in decision.options:
        protector = sight.fighter(game.cards[option.card]) if option.card else None
        scores.append(bar if protector is None else _defence(sight, attacker, protector, might))
    return scores


def _strongest_to_come(sight: Sight, attacker: Fighter) -> int:
    strongest = 0
    for fighter in sight.fighters():
        card = fighter.card
        if card.controller == attacker.card.controller and not card.exhausted and not card.just_arrived:
            strongest = max(strongest, fighter.atk)
    return strongest


def strike_scores(sight: Sight, decision: Decision) -> list[float]:
    game = sight.game
    wielder = sight.fighter(game.cards[decision.source])
    foe = None if wielder is None else wielder.foe
    scores: list[float] = []
    for option in decision.options:
        weapon = game.cards[option.card]
        if not option.card or foe is None or wielder is None:
            scores.append(0.0)
            continue
        might = wielder.atk + atk(game, weapon)
        is_attacking = wielder.card.id == game.attacker
        blow = (
            blows.blow(sight.game, wielder, foe, might)
            if is_attacking
            else blows.riposte(sight.game, foe, wielder, might)
        )
        gain = sight.loss(foe, blow) - sight.loss(foe, foe.facing) + 0.1 * sight.profile(weapon).powers
        scores.append(gain - sight.weights.spare * strike_cost(game, weapon))
    return scores


def armor_scores(sight: Sight, decision: Decision) -> list[float]:
    """The smallest that stops it all, or else the largest."""
    scores: list[float] = []
    for option in decision.options:
        stops = defense(sight.game, sight.game.cards[option.card]) if option.card else 0
        scores.append(min(stops, decision.amount) - 0.1 * stops)
    return scores
