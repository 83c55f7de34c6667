"""The numbers that sum up one player's position in a duel, as a turn's action phase begins. More is always better."""

from __future__ import annotations

import math
from typing import Final

from wowtcg.bots.reading.profiles import profile
from wowtcg.engine import topics
from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.seat import Seat
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import atk, defense, has_keyword, health, kinds, strike_cost
from wowtcg.engine.modifiers.in_force import ruled
from wowtcg.engine.terms import (
    ALLY,
    ARMOR,
    CHARACTER,
    DUAL_WIELD,
    ELUSIVE,
    LOCATION,
    LONG_RANGE,
    PROTECTOR,
    QUEST,
    STEALTH,
    UNTARGETABLE,
    WEAPON,
)

NAMES: Final = [
    "life",
    "log_life",
    "allies",
    "atk",
    "ready_atk",
    "ally_life",
    "bulk",
    "ally_powers",
    "ally_cost",
    "guard_life",
    "evasive_atk",
    "armed",
    "weapon_atk",
    "weapon_ease",
    "armor",
    "gear",
    "gear_powers",
    "gear_cost",
    "root_gear",
    "hand",
    "root_hand",
    "hand_promise",
    "best_play",
    "quests_in_hand",
    "resources",
    "early_resources",
    "log_resources",
    "quests",
    "quest_powers",
    "flip",
    "deck",
    "pressure",
    "lethal",
    "best_kill",
]


class Position:
    def __init__(self, game: State, seat: Seat) -> None:
        hero = game.hero(seat.index)
        self.life: Final = max(0, health(game, hero) - hero.damage)
        self.attacks: Final[list[int]] = []  # of those that can attack
        self.lives: Final[list[int]] = []  # of the allies that can be attacked
        self.sizes: Final[list[float]] = []  # of the same allies
        self.guards = 0
        self.armor = 0
        self.values: Final = [float(self.life), math.log(self.life + 1.0)]
        self._add_allies(game, seat)
        self._add_gear(game, seat)
        self._add_hand(seat)
        self._add_resources(seat)
        known = profile(hero.printed)
        self.values.append(1.0 if known.flips else 0.0)
        self.values.append(math.log(min(len(seat.deck), 12) + 1.0))

    def _add_allies(self, game: State, seat: Seat) -> None:
        count = total_atk = ready_atk = total_life = guard_life = evasive_atk = cost = 0
        bulk = powers = 0.0
        for card in seat.party:
            if card.id == seat.hero or not kinds(game, card) & CHARACTER:
                continue
            hit = min(atk(game, card), 12)
            life = max(0, min(health(game, card) - card.damage, 10))
            is_held = ruled(game, topics.CANT_EXHAUST, card, NOBODY)
            size = math.sqrt((hit + 0.5) * life)
            count += 1
            cost += min(card.printed.cost, 9)
            total_life += life
            bulk += size
            powers += profile(card.printed).powers
            if kinds(game, card) & ALLY and not is_held and not ruled(game, topics.CANT_ATTACK, card, NOBODY):
                total_atk += hit
                if seat.index != game.turn_seat or not card.exhausted:
                    ready_atk += hit
                    self.attacks.append(hit)
                if has_keyword(game, card, ELUSIVE | UNTARGETABLE | STEALTH | LONG_RANGE):
                    evasive_atk += hit
            if not has_keyword(game, card, ELUSIVE):
                self.lives.append(life)
                self.sizes.append(size)
            is_guard = has_keyword(game, card, PROTECTOR) and not ruled(game, topics.CANT_PROTECT, card, NOBODY)
            if is_guard and not card.exhausted and not is_held:
                guard_life += life
                self.guards += 1
        self.values.extend(
            [
                float(count),
                float(total_atk),
                float(ready_atk),
                float(total_life),
                bulk,
                powers,
                float(cost),
                float(guard_life),
                float(evasive_atk),
            ]
        )

    def _add_gear(self, game: State, seat: Seat) -> None:
        count = best = second = cost = spent = 0
        powers = 0.0
        for card in seat.party:
            if card.kinds & CHARACTER:
                continue
            count += 1
            spent += card.printed.cost
            powers += profile(card.printed).powers
            if card.kinds & WEAPON:
                hit = atk(game, card)
                if hit > best:
                    best, second, cost = hit, best, strike_cost(game, card)
                else:
                    second = max(second, hit)
            if card.kinds & ARMOR:
                self.armor += defense(game, card)
        hero = game.hero(seat.index)
        full_atk = atk(game, hero) + best + (second if second and has_keyword(game, hero, DUAL_WIELD) else 0)
        if full_atk:
            self.attacks.append(full_atk)
        ease = full_atk / (cost + 1.0)
        self.values.extend([1.0 if full_atk else 0.0, float(full_atk), ease, float(self.armor), float(count), powers])
        self.values.extend([float(spent), math.sqrt(count)])

    def _add_hand(self, seat: Seat) -> None:
        quests = 0
        promise = best = 0.0
        funds = len(seat.resources) + 1
        for card in seat.hand:
            if card.kinds & (QUEST | LOCATION):
                quests += 1
                continue
            worth = profile(card.printed).promise
            for _ in range(card.printed.cost - funds):
                worth *= 0.75
            promise += worth
            if card.printed.cost <= funds:
                best = max(best, worth)
        size = len(seat.hand)
        self.values.extend([float(size), math.sqrt(size), promise, best, float(min(quests, 3))])

    def _add_resources(self, seat: Seat) -> None:
        quests = 0
        powers = 0.0
        for card in seat.resources:
            if not card.face_down:
                quests += 1
                powers += profile(card.printed).powers
        count = len(seat.resources)
        self.values.extend(
            [float(min(count, 9)), float(min(count, 6)), math.log(count + 1.0), math.sqrt(quests), powers]
        )

    def against(self, other: Position) -> list[float]:
        """All of its features, in the order of `NAMES`."""
        attacks = sorted(self.attacks)
        through = sum(attacks[: max(0, len(attacks) - other.guards)]) - other.armor
        kill = 0.0
        for place in range(len(other.lives)):
            if attacks and attacks[-1] >= other.lives[place]:
                kill = max(kill, other.sizes[place])
        pressure = min(1.0, max(0.0, sum(attacks) - other.armor) / max(other.life, 1))
        return self.values + [pressure, 1.0 if through >= other.life else 0.0, kill]


def duel_features(game: State) -> list[float]:
    """The turn player's, and then the other's."""
    mover = Position(game, game.seats[game.turn_seat])
    waiter = Position(game, game.seats[game.next_seat(game.turn_seat)])
    return mover.against(waiter) + waiter.against(mover)
