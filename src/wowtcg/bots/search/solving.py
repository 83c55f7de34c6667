"""Finds a win within the turn that no defence in sight can stop.

It plays on a copy in which every card that the seat has not seen is blank, so a win that it finds hangs on no draw.
Opponents try all that their cards in play allow.
"""

from __future__ import annotations

from typing import Final

from wowtcg.bots.encounters.boards import board_for
from wowtcg.bots.reading.profiles import action_hints, profile
from wowtcg.bots.reading.roles import roles_of
from wowtcg.bots.search.dealing import blank_sample
from wowtcg.bots.search.lines import Move, fingerprint, is_main
from wowtcg.bots.search.thinking import Thinking
from wowtcg.bots.tactics import policy
from wowtcg.bots.tactics.plays import MOST_USES
from wowtcg.bots.valuation.combat import best_weapons
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model import state
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import atk, health
from wowtcg.engine.rules.options import use_key
from wowtcg.engine.rules.paying import funds
from wowtcg.engine.rules.priority import choose
from wowtcg.engine.terms import ALLY, FEROCITY, WEAPON
from wowtcg.engine.tree.power import Payment

# It looks three times, at ever more moves.
ATTACKS: Final = 0  # on heroes
DAMAGE: Final = 1  # those, and whatever adds damage
EVERYTHING: Final = 2

DEEPEST: Final = 150  # decisions
SLACK: Final = 2  # the damage that may come from what `reach` does not count


class Solver:
    def __init__(self, thinking: Thinking) -> None:
        self.thinking: Final = thinking
        self.seat: Final = thinking.seat
        self.turn: Final = thinking.real.turn
        self.scope = ATTACKS
        self.steps_left = thinking.effort.solving
        self.settled: dict[int, bool] = {}

    def winning_place(self) -> int:
        """A place in the real decision's options, or -1."""
        real = self.thinking.real
        decision = real.decision
        assert decision is not None
        if not self.steps_left or real.turn_seat != self.seat or not real.turn or not _is_in_reach(real, self.seat):
            return -1
        game = blank_sample(real, self.seat)
        if game.decision is None or game.decision.seat != self.seat:
            return -1
        for scope in (ATTACKS, DAMAGE, EVERYTHING):
            self.scope = scope
            self.settled = {fingerprint(game): False} if is_main(real, decision) else {}
            kept = self.steps_left // 2 if scope != EVERYTHING else 0
            self.steps_left -= kept
            for option in self._own_options(game, game.decision):
                if self._wins_after(game, option, 0):
                    return Move(game, option).place_in(real, decision)
            self.steps_left += kept
        return -1

    def _wins_after(self, before: State, option: Option, depth: int) -> bool:
        if self.steps_left <= 0 or depth > DEEPEST or self.thinking.clock.has_run_out():
            return False
        game = before.clone()
        while True:
            self.steps_left -= 1
            choose(game, option)
            decision = game.decision
            if game.dice.a != before.dice.a:
                return False  # A win that hangs on a roll is not forced.
            if decision is None or game.turn != self.turn:
                return game.result is not None and self.seat in game.result.winners
            if game.opposed(decision.seat, self.seat):
                options = _defences(game, decision)
            elif is_main(game, decision):
                return self._wins_from_main(game, decision, depth)
            else:
                options = self._own_options(game, decision)
            if len(options) > 1 or self.steps_left <= 0:
                break
            option = options[0]
        is_theirs = game.opposed(decision.seat, self.seat)
        for option in options:
            if self._wins_after(game, option, depth + 1) != is_theirs:
                return not is_theirs
        return is_theirs

    def _wins_from_main(self, game: State, decision: Decision, depth: int) -> bool:
        code = fingerprint(game)
        if code not in self.settled:
            self.settled[code] = False
            if _is_in_reach(game, self.seat, self.scope == ATTACKS):
                for option in self._own_options(game, decision):
                    if self._wins_after(game, option, depth + 1):
                        self.settled[code] = True
                        break
        return self.settled[code]

    def _own_options(self, game: State, decision: Decision) -> list[Option]:
        """The likeliest first."""
        if decision.kind != asks.PRIORITY:
            return self._choices(game, decision)
        if is_main(game, decision):
            return self._main_moves(game, decision.options)
        if self.scope == EVERYTHING and not game.chain and game.step != state.ATTACK:
            return [option for option in decision.options if option.verb == asks.PASS or _adds_damage(game, option)]
        return decision.options[:1]

    def _choices(self, game: State, decision: Decision) -> list[Option]:
        options = decision.options
        heroes = [option for option in options if _is_opposing_hero(game, game.cards[option.card], self.seat)]
        if heroes and self.scope != EVERYTHING:
            return heroes
        thinking = self.thinking
        scores = policy.scores(board_for(game, decision.seat, thinking.weight_sets, thinking.clock), decision)
        if decision.kind == asks.X:
            scores = [float(option.number) for option in options]
        elif decision.kind == asks.STRIKE:
            scores = [float(atk(game, game.cards[option.card])) if option.card else -1.0 for option in options]
        ranked = [options[place] for place in policy.leaders(scores, 4 if self.scope == EVERYTHING else 2)]
        return heroes + [option for option in ranked if option not in heroes]

    def _main_moves(self, game: State, options: list[Option]) -> list[Option]:
        """What adds damage comes before the attacks, since that order is more often the one that works."""
        attacks: list[Option] = []
        damage: list[Option] = []
        others: list[Option] = []
        placements: list[Option] = []
        for option in options:
            if option.verb == asks.ATTACK:
                attacks += [option] if _could_hit(game, game.cards[option.card]) else []
            elif option.verb == asks.PLACE_UP or option.verb == asks.PLACE_DOWN:
                placements.append(option)
            elif option.verb != asks.PASS and game.uses.get(use_key(option.card, option.word), 0) < MOST_USES:
                (damage if _adds_damage(game, option) else others).append(option)
        if self.scope == ATTACKS:
            return attacks
        ending = options[:1] if options[0].verb == asks.PASS else []
        if self.scope == DAMAGE:
            return _cheapest_placements(game, placements, 1) + damage + attacks + ending
        return _cheapest_placements(game, placements, 2) + damage + others + attacks + ending


def _could_hit(game: State, attacker: Card) -> bool:
    if atk(game, attacker) > 0:
        return True
    if attacker.id == game.seats[attacker.controller].hero:
        return best_weapons(game, attacker.controller).weapon != 0
    return roles_of(attacker.printed).burst_in_play > 0


def _cheapest_placements(game: State, placements: list[Option], count: int) -> list[Option]:
    """A quest whose reward adds damage, and the cards that the turn would miss the least."""
    found = [option for option in placements if option.verb == asks.PLACE_UP and _adds_damage(game, option)]
    scores: list[float] = []
    available = funds(game, game.turn_seat) + 1
    for option in placements:
        card = game.cards[option.card].definition
        if option.verb == asks.PLACE_UP or card.cost > available or not card.kinds:
            scores.append(1.0 if option.verb == asks.PLACE_UP else 0.5)
        else:
            scores.append(-float(_burst_from_hand(game.cards[option.card])) - 0.1 * profile(card).promise)
    return found + [placements[place] for place in policy.leaders(scores, count) if placements[place] not in found]


def _defences(game: State, decision: Decision) -> list[Option]:
    """Doing nothing comes last, since it is the least likely to refute an attack."""
    options = decision.options
    if decision.kind == asks.PRIORITY:
        return [option for option in options[1:] if _is_an_answer(game, option)] + options[:1]
    return [option for option in options if option.card] + [option for option in options if not option.card]


def _is_an_answer(game: State, option: Option) -> bool:
    power = option.about
    body = action_hints(power.action if isinstance(power, Payment) else game.cards[option.card].printed.action).body
    return (body.reactive or body.vague) and game.uses.get(use_key(option.card, option.word), 0) < MOST_USES


def _is_opposing_hero(game: State, card: Card, seat: int) -> bool:
    return card.id == game.seats[card.controller].hero and game.opposed(card.controller, seat)


def _adds_damage(game: State, option: Option) -> bool:
    card = game.cards[option.card]
    roles = roles_of(card.printed)
    return roles.amplifies or (_burst_from_hand(card) if option.verb == asks.PLAY else roles.burst_in_play) > 0


def _burst_from_hand(card: Card) -> int:
    printed = card.printed
    strikes_now = printed.kinds & WEAPON or (printed.kinds & ALLY and profile(printed).bits & FEROCITY)
    return roles_of(printed).burst_in_hand + (printed.atk + 1 if strikes_now else 0)


def _is_in_reach(game: State, seat: int, without_cards: bool = False) -> bool:
    """Whether a generous count of the damage that the seat could still deal comes to the opposing heroes' health."""
    life = 0
    for other in game.seats:
        if not other.out and game.opposed(other.index, seat):
            hero = game.hero(other.index)
            life += health(game, hero) - hero.damage
    own = game.seats[seat]
    available = funds(game, seat) + (1 if own.hand and not own.placed else 0)
    attack = spent = burst = 0
    amplifies = False
    for card in own.party + own.resources:
        if card.kinds & (ALLY | WEAPON) or card.id == own.hero:
            if (
                card.id == game.attacker
                or card.wielder
                or not (card.exhausted or (card.just_arrived and not _is_quick(card)))
            ):
                attack += atk(game, card)
            else:
                spent += atk(game, card)
        roles = roles_of(card.printed)
        burst += roles.burst_in_play
        amplifies = amplifies or roles.amplifies
    for link in game.chain:
        card = game.cards[link.source]
        burst += _burst_from_hand(card) + link.x
        amplifies = amplifies or roles_of(card.printed).amplifies
    for card in own.hand:
        action = card.printed.action
        if not without_cards and (card.printed.cost <= available or action.alternates or action.discount is not None):
            burst += _burst_from_hand(card)
            amplifies = amplifies or roles_of(card.printed).amplifies
    reach = attack + burst
    return (2 * reach + spent if amplifies else reach) + SLACK >= life


def _is_quick(card: Card) -> bool:
    return not card.kinds & ALLY or profile(card.printed).bits & FEROCITY != 0
