"""A position as numbers: one seat's observation, from what cards do and never from their names.

It holds only what that seat may know, and has the same length for any number of players, so it also serves a
learning environment. A side is a whole team.
"""

from __future__ import annotations

import math
from typing import Final

from wowtcg.bots.reading.profiles import profile
from wowtcg.bots.reading.roles import ROLE_NAMES, roles_of
from wowtcg.engine import topics
from wowtcg.engine.model.card import NOBODY, Card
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
    EQUIPMENT,
    FEROCITY,
    LOCATION,
    LONG_RANGE,
    PROTECTOR,
    QUEST,
    STEALTH,
    UNTARGETABLE,
    WEAPON,
)

HERO_NAMES: Final = "life log_life life_under_6 life_under_12 damage flip hero_powers hero_protects".split()
ALLY_NAMES: Final = """
    allies root_allies atk ready_atk ally_life bulk root_bulk biggest ally_powers ally_cost tokens allies_at_1_life
    allies_at_2_life allies_at_3_life idle_allies guards guard_life guard_atk spent_guards evasive_atk elusive_bulk
    untargetable_bulk""".split()
GEAR_NAMES: Final = """
    armed hero_atk strike_cost strike_ease spare_weapons armor root_armor equipment equipment_cost abilities
    ability_cost gear_powers curses each_round upkeep lasting_effects""".split()
PILE_NAMES: Final = """
    resources early_resources log_resources ready_resources quests root_quests quest_powers quest_cost hand root_hand
    hand_over_5 thin_deck graveyard graveyard_allies""".split()
FIGHT_NAMES: Final = "pressure through lethal near_lethal best_kill free_kills trades safe_bulk".split()
HAND_NAMES: Final = """
    hand_quests hand_allies hand_gear hand_promise best_play next_turn_promise next_turn_spending later_spending
    hand_cost cheap_cards cards_one_short cards_far_off hand_atk hand_health hand_guards hand_ferocity hand_weapon
    hand_armor hand_each_round instants ready_answers duplicates hand_burst""".split()
DECK_NAMES: Final = "deck_cost deck_allies deck_quests".split()

_SIDE_NAMES: Final = (
    HERO_NAMES
    + ALLY_NAMES
    + GEAR_NAMES
    + PILE_NAMES
    + [f"standing_{role}" for role in ROLE_NAMES]
    + [f"unspent_{role}" for role in ROLE_NAMES]
    + FIGHT_NAMES
)
NAMES: Final[list[str]] = (
    [f"own_{name}" for name in _SIDE_NAMES]
    + [f"foe_{name}" for name in _SIDE_NAMES]
    + HAND_NAMES
    + [f"hand_{role}" for role in ROLE_NAMES]
    + DECK_NAMES
    + ["own_turn"]
)


def observe(game: State, seat: int) -> list[float]:
    """A number for each of `NAMES`."""
    own = Side(game, [other for other in game.seats if not other.out and not game.opposed(other.index, seat)])
    foe = Side(game, [other for other in game.seats if not other.out and game.opposed(other.index, seat)])
    values = own.values + own.fighting(foe) + foe.values + foe.fighting(own)
    values += _hand(game.seats[seat])
    values += _deck(game.seats[seat])
    values.append(0.0 if game.opposed(game.turn_seat, seat) else 1.0)
    return values


class Body:
    """A character, as far as combat cares."""

    def __init__(self, atk: int, life: int, size: float) -> None:
        self.atk: Final = atk
        self.life: Final = life
        self.size: Final = size


class Side:
    """What everyone can see of a team."""

    def __init__(self, game: State, seats: list[Seat]) -> None:
        self.game: Final = game
        self.seats: Final = seats
        self.life = 0
        self.armor = 0
        self.guards = 0
        self.attackers: Final[list[Body]] = []  # those that could attack in their next action phase
        self.targets: Final[list[Body]] = []  # the allies that can be attacked
        self.standing: Final = [0.0] * len(ROLE_NAMES)
        self.unspent: Final = [0.0] * len(ROLE_NAMES)  # of quests and heroes, which mostly work once
        self.values: Final = self._heroes() + self._allies() + self._gear() + self._piles()
        self.values.extend(self.standing)
        self.values.extend(self.unspent)

    def _heroes(self) -> list[float]:
        game = self.game
        damage = flips = guards = 0
        powers = 0.0
        for seat in self.seats:
            hero = game.hero(seat.index)
            known = profile(hero.printed)
            self.life += max(0, health(game, hero) - hero.damage)
            damage += hero.damage
            flips += 1 if known.flips else 0
            powers += known.powers
            guards += 1 if has_keyword(game, hero, PROTECTOR) else 0
            _add(self.unspent, roles_of(hero.printed).in_play)
        life = min(self.life, 60)
        low, lowish = max(0, 6 - life), max(0, 12 - life)
        return [life, math.log(life + 1.0), low, lowish, min(damage, 30), flips, powers, guards]

    def _allies(self) -> list[float]:
        game = self.game
        count = total_atk = ready_atk = total_life = cost = tokens = idle = 0
        at_1 = at_2 = at_3 = guard_life = guard_atk = spent_guards = evasive_atk = 0
        bulk = biggest = powers = elusive = untargetable = 0.0
        for seat in self.seats:
            for card in seat.party:
                if card.id == seat.hero or not kinds(game, card) & CHARACTER:
                    continue
                hit = min(atk(game, card), 12)
                life = max(0, min(health(game, card) - card.damage, 10))
                body = Body(hit, life, math.sqrt((hit + 0.5) * life))
                count += 1
                total_life += life
                bulk += body.size
                biggest = max(biggest, body.size)
                powers += profile(card.printed).powers
                cost += min(card.printed.cost, 9)
                tokens += 1 if card.printed.token else 0
                at_1 += 1 if life == 1 else 0
                at_2 += 1 if life == 2 else 0
                at_3 += 1 if life == 3 else 0
                is_held = ruled(game, topics.CANT_EXHAUST, card, NOBODY)
                if is_held or card.printed.totem or ruled(game, topics.CANT_ATTACK, card, NOBODY):
                    idle += 1
                else:
                    total_atk += hit
                    evasive_atk += hit if has_keyword(game, card, STEALTH | LONG_RANGE | ELUSIVE) else 0
                    if self._will_be_ready(card):
                        ready_atk += hit
                        self.attackers.append(body)
                if has_keyword(game, card, ELUSIVE):
                    elusive += body.size
                else:
                    self.targets.append(body)
                untargetable += body.size if has_keyword(game, card, UNTARGETABLE) else 0.0
                if has_keyword(game, card, PROTECTOR) and not is_held:
                    if card.exhausted or ruled(game, topics.CANT_PROTECT, card, NOBODY):
                        spent_guards += 1
                    else:
                        self.guards += 1
                        guard_life += life
                        guard_atk += hit
        size: list[float] = [count, math.sqrt(count), total_atk, ready_atk, total_life, bulk, math.sqrt(bulk), biggest]
        sorts: list[float] = [powers, cost, tokens, at_1, at_2, at_3, idle]
        keywords: list[float] = [self.guards, guard_life, guard_atk, spent_guards, evasive_atk, elusive, untargetable]
        return size + sorts + keywords

    def _will_be_ready(self, card: Card) -> bool:
        game = self.game
        if not card.exhausted:
            return True
        return card.controller != game.turn_seat and not ruled(game, topics.CANT_READY_IN_STEP, card, NOBODY)

    def _gear(self) -> list[float]:
        game = self.game
        equipment = equipment_cost = abilities = ability_cost = curses = lasting = 0
        powers = each_round = upkeep = 0.0
        for seat in self.seats:
            for active in game.lasting:
                lasting += 1 if active.scope.you == seat.index else 0
            for card in seat.party:
                if card.id == seat.hero:
                    continue
                roles = roles_of(card.printed)
                is_on_foe = card.host != 0 and game.opposed(game.cards[card.host].controller, seat.index)
                if card.host and (roles.for_host > 0 if is_on_foe else roles.for_host < 0):
                    continue  # It does its controller no good there.
                _add(self.standing, roles.in_play)
                each_round += roles.each_round
                upkeep += roles.upkeep
                if card.kinds & CHARACTER:
                    continue
                powers += profile(card.printed).powers
                if card.kinds & EQUIPMENT:
                    equipment += 1
                    equipment_cost += card.printed.cost
                    self.armor += defense(game, card) if card.kinds & ARMOR else 0
                else:
                    abilities += 1
                    ability_cost += card.printed.cost
                    curses += 1 if is_on_foe else 0
        held: list[float] = [self.armor, math.sqrt(self.armor), equipment, equipment_cost, abilities, ability_cost]
        effects: list[float] = [powers, curses, each_round, upkeep, min(lasting, 3)]
        return self._weapons() + held + effects

    def _weapons(self) -> list[float]:
        game = self.game
        armed = total_atk = total_cost = spare = 0
        for seat in self.seats:
            best = second = cost = 0
            for card in seat.party:
                if card.kinds & WEAPON:
                    spare += 1
                    hit = atk(game, card)
                    if hit > best:
                        best, second, cost = hit, best, strike_cost(game, card)
                    else:
                        second = max(second, hit)
            hero = game.hero(seat.index)
            hit = min(atk(game, hero) + best + (second if second and has_keyword(game, hero, DUAL_WIELD) else 0), 15)
            if hit and not ruled(game, topics.CANT_ATTACK, hero, NOBODY):
                armed += 1
                total_atk += hit
                total_cost += min(cost, 6)
                self.attackers.append(Body(hit, max(0, health(game, hero) - hero.damage), 30.0))
        return [armed, total_atk, total_cost, total_atk / (total_cost + 1.0), max(0, spare - armed)]

    def _piles(self) -> list[float]:
        count = ready = quests = quest_cost = hand = graveyard = dead_allies = 0
        deck = 12
        powers = 0.0
        for seat in self.seats:
            count += len(seat.resources)
            hand += len(seat.hand)
            deck = min(deck, len(seat.deck))
            graveyard += len(seat.graveyard)
            for card in seat.graveyard:
                dead_allies += 1 if card.kinds & ALLY else 0
            for card in seat.resources:
                ready += 0 if card.exhausted else 1
                if not card.face_down:
                    quests += 1
                    powers += profile(card.printed).powers
                    for power in card.printed.kit.payments:
                        quest_cost += power.payment.action.resources
                    _add(self.unspent, roles_of(card.printed).in_play)
        row: list[float] = [min(count, 12), min(count, 6), math.log(count + 1.0), min(ready, 8)]
        face_up: list[float] = [quests, math.sqrt(quests), powers, quest_cost]
        cards: list[float] = [min(hand, 10), math.sqrt(hand), max(0, hand - 5), math.log(13.0 / (deck + 1.0))]
        cards += [math.sqrt(graveyard), math.sqrt(dead_allies)]
        return row + face_up + cards

    def fighting(self, other: Side) -> list[float]:
        """What its attackers could do to the other side's heroes and allies."""
        hits = sorted([body.atk for body in self.attackers])
        total = max(0, sum(hits) - other.armor)
        through = max(0, sum(hits[: max(0, len(hits) - other.guards)]) - other.armor)
        best_kill = free_kills = trades = safe = 0.0
        for victim in other.targets:
            gain = -1.0
            for body in self.attackers:
                if body.atk >= victim.life:
                    gain = max(gain, victim.size if victim.atk < body.life else max(0.0, victim.size - body.size))
            if gain < 0:
                safe += victim.size
            else:
                best_kill = max(best_kill, gain)
                free_kills += victim.size if gain == victim.size else 0.0
                trades += gain
        life = max(other.life, 1)
        lethal, near = 1.0 if through >= life else 0.0, 1.0 if through + 3 >= life else 0.0
        return [min(1.0, total / life), min(1.0, through / life), lethal, near, best_kill, free_kills, trades, safe]


def _add(totals: list[float], worths: list[float]) -> None:
    for place in range(len(worths)):
        if worths[place] != 0.0:
            totals[place] += worths[place]


def _hand(seat: Seat) -> list[float]:
    quests = allies = gear = cost = cheap = one_short = far_off = instants = duplicates = burst = 0
    total_atk = total_health = guards = ferocity = armor = ready = 0
    promise = best = weapon = each_round = answers = 0.0
    roles = [0.0] * len(ROLE_NAMES)
    funds = len(seat.resources) + 1
    for card in seat.resources:
        ready += 0 if card.exhausted else 1
    playable: list[Card] = []
    for card in seat.hand:
        printed = card.printed
        if printed.kinds & (QUEST | LOCATION):
            quests += 1
            continue
        known = profile(printed)
        does = roles_of(printed)
        _add(roles, does.in_hand)
        playable.append(card)
        cost += min(printed.cost, 9)
        cheap += 1 if printed.cost <= 2 else 0
        one_short += 1 if printed.cost == funds + 1 else 0
        far_off += 1 if printed.cost > funds + 2 else 0
        promise += known.promise * math.pow(0.8, max(0, printed.cost - funds))
        each_round += does.each_round
        if printed.cost <= funds:
            best = max(best, known.promise)
            burst += does.burst_in_hand
            ferocity += printed.atk if known.bits & FEROCITY else 0
        if printed.kinds & ALLY:
            allies += 1
            total_atk += printed.atk
            total_health += printed.health
            guards += 1 if known.bits & PROTECTOR else 0
        elif printed.kinds & EQUIPMENT:
            gear += 1
            weapon = max(weapon, known.weapon_worth)
            armor += printed.defense
        if printed.instant:
            instants += 1
            answers = max(answers, known.promise) if printed.cost <= ready else answers
        duplicates += 1 if printed.limited and _is_shut_out(seat, card) else 0
    next_promise, next_spending = _spend(playable, funds)
    _, later_spending = _spend(playable, funds + 1)
    sorts: list[float] = [min(quests, 4), allies, gear]
    curve: list[float] = [promise, best, next_promise, next_spending, later_spending, cost, cheap, one_short, far_off]
    bodies: list[float] = [total_atk, total_health, guards, ferocity, weapon, armor]
    rest: list[float] = [each_round, instants, answers, duplicates, min(burst, 15)]
    return sorts + curve + bodies + rest + roles


def _is_shut_out(seat: Seat, card: Card) -> bool:
    """Whether a card in play already takes its name or its slot (CR 414)."""
    for other in seat.party:
        if other.printed is card.printed:
            return True
        if other.printed.limited:
            for tag in card.printed.limits:
                if tag in other.printed.limits:
                    return True
    return False


def _spend(cards: list[Card], funds: int) -> tuple[float, int]:
    """Take out the best cards that the funds pay for, and give their promise and their cost."""
    promise = 0.0
    spent = 0
    while True:
        best = -1
        most = 0.0
        for place in range(len(cards)):
            printed = cards[place].printed
            if printed.cost <= funds - spent and profile(printed).promise > most:
                best, most = place, profile(printed).promise
        if best < 0:
            return promise, spent
        promise += most
        spent += cards.pop(best).printed.cost


def _deck(seat: Seat) -> list[float]:
    """Of all its cards that it has not seen, since it knows its list but not where they lie."""
    count = cost = allies = quests = 0
    for card in seat.deck + seat.resources + seat.removed + seat.aside + seat.event_deck:
        if not card.is_known_to(seat.index) and card.owner == seat.index:
            count += 1
            cost += min(card.definition.cost, 9)
            allies += 1 if card.definition.kinds & ALLY else 0
            quests += 1 if card.definition.kinds & QUEST else 0
    share = 1.0 / max(count, 1)
    return [cost * share, allies * share, quests * share]
