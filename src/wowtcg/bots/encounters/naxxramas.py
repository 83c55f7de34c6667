"""What the encounters of Naxxramas ask for beyond good trades."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.encounters.base import RaidEncounter
from wowtcg.bots.reading import read_effect
from wowtcg.bots.reading.profiles import action_hints, profile
from wowtcg.bots.reading.raid import summons
from wowtcg.bots.valuation import combat
from wowtcg.bots.valuation.board import Board
from wowtcg.bots.valuation.encounter import NO_BONUSES
from wowtcg.bots.valuation.fighter import Fighter
from wowtcg.bots.valuation.hints import hosted
from wowtcg.bots.weights import Weights, WeightSets
from wowtcg.engine import topics
from wowtcg.engine.model.card import NOBODY, PLAYERS, Card
from wowtcg.engine.model.decision import Decision
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import has_keyword
from wowtcg.engine.modifiers.events import about
from wowtcg.engine.modifiers.in_force import ruled
from wowtcg.engine.rules.steps import Choosing
from wowtcg.engine.terms import ALLY, HERO, IMMUNE, WEAPON
from wowtcg.engine.tree.power import Payment, Triggered
from wowtcg.engine.tree.scope import NO_IDS, POWER, Scope
from wowtcg.raids.base.announcements import ROUTE_DECISION
from wowtcg.raids.base.progress import BOSS_SEAT, ROUTE, is_practice
from wowtcg.raids.naxxramas.construct import FEUGEN, STALAGG
from wowtcg.raids.naxxramas.events import BIGGLESWORTH, EVENTS
from wowtcg.raids.naxxramas.lair import KEL_THUZAD, LAIR
from wowtcg.raids.naxxramas.places import QUARTERS
from wowtcg.raids.naxxramas.words import Muster

KINDER_EVENT: Final = 14.0  # the difference that an event's kinder outcome makes, times the chance that it comes
PARITY: Final = 5.0  # of being on the right side of an odd-or-even test at one's next turn
STEADY: Final = 0.9  # the share of a minion's worth that goes with its health, when it bars the way to the boss
TOLL_CARDS: Final = 2
MILD: Final = 2  # Assault
OPENERS: Final = [quarter.bosses[0] for quarter in QUARTERS]
ENOUGH_CARDS: Final = 20  # in a deck, for the rest of the way
TWINS: Final = [STALAGG, FEUGEN]
THE_LAIR: Final = LAIR.card.number


# The lair as soon as it is open, and until then the quarters in the order that bots do best in.
BEST_ROUTE: Final = ["lair", "arachnid", "plague", "construct", "military"]
CATS_MEOW: Final = next(event for event in EVENTS if event.name == "The Cat's Meow")

read_effect.register(Muster, summons)


class Naxxramas(RaidEncounter):
    def weights(self, game: State, seat: int, weight_sets: WeightSets) -> Weights:
        if seat == BOSS_SEAT:
            return weight_sets.boss
        route = game.recall(ROUTE)
        return weight_sets.lair if len(route) > 0 and route[-1] == THE_LAIR else weight_sets.raider

    def life_price(self, boss: Definition, weight_sets: WeightSets) -> float:
        return (weight_sets.lair if boss in LAIR.bosses else weight_sets.raider).foe_life

    def scores(self, board: Board, decision: Decision) -> list[float] | None:
        if decision.kind != ROUTE_DECISION:
            return None
        # A quarter brings the dead back, and the lair does not.
        is_short_handed = any(seat.out for seat in board.game.seats)
        route = BEST_ROUTE[1:] + BEST_ROUTE[:1] if is_short_handed else BEST_ROUTE
        return [-float(route.index(option.word)) for option in decision.options]

    def set_bounties(self, board: Board, fighters: list[Fighter]) -> None:
        _set_bounties(board, fighters)

    def helps_the_raid(self, ally: Definition) -> bool:
        return ally is BIGGLESWORTH

    def spares_the_boss(self, game: State, weights: Weights) -> bool:
        return _is_preparing(game, weights)

    def party_bonuses(self, board: Board, seat: int, most: int) -> list[float]:
        """Thaddius hurts a raider with an odd number of characters."""
        swing = _parity(board, seat)
        return [-swing if more % 2 else swing for more in range(most + 1)] if swing else NO_BONUSES

    def play_bonus(self, board: Board, card: Card) -> float:
        if _is_lifeline(board.game, board.seat, card.printed):
            return board.weights.own_death
        return super().play_bonus(board, card)

    def should_wait(self, game: State, card: Card) -> bool:
        """An instant sweep catches more of Kel'Thuzad's allies later, and still before they attack."""
        boss = game.hero(BOSS_SEAT)
        if boss.definition is not KEL_THUZAD or game.turn_seat == BOSS_SEAT or not has_keyword(game, boss, IMMUNE):
            return False
        return card.printed.instant and profile(card.printed).sweeps

    def cards_to_hold(self, game: State, seat: int) -> int:
        """Against Sapphiron: one for the hero, and one for any allies."""
        if seat != BOSS_SEAT:
            for power in _tolls(game):
                if action_hints(power.action).discards:
                    return TOLL_CARDS if len(game.seats[seat].party) > 2 else 1
        return 0

    def card_to_keep_ready(self, game: State, seat: int) -> int:
        """The last card that a raider could stop Kel'Thuzad's blast with."""
        toll = _exhausting_toll(game, seat)
        cards = [] if toll is None else _payers(game, seat, toll)
        if len(cards) != 1:
            return 0
        return game.seats[seat].hero if cards[0].kinds & WEAPON else cards[0].id

    def is_doomed_without(self, game: State, hero: Card, counter: str) -> bool:
        return _is_doomed_without(game, hero, counter)


def _is_preparing(game: State, weights: Weights) -> bool:
    """Whether to leave a quarter's mild first boss alive. Each round, several raiders outdraw the one Boss."""
    boss = game.hero(BOSS_SEAT).definition
    if boss not in OPENERS or profile(boss).assault > MILD or is_practice(game):
        return False
    if len(EVENTS) - len(game.seats[BOSS_SEAT].event_deck) >= weights.build_up_rounds:
        return False
    built_up = 0
    for seat in game.seats:
        if seat.index != BOSS_SEAT:
            if seat.out or len(seat.deck) < ENOUGH_CARDS:
                return False
            for card in seat.party:
                built_up += card.printed.cost if card.kinds & ALLY else 0
    return len(game.seats) > 2 and built_up < weights.build_up_cost


def _set_bounties(board: Board, fighters: list[Fighter]) -> None:
    game = board.game
    is_barred = has_keyword(game, game.hero(BOSS_SEAT), IMMUNE)
    life_price = board.life_price(board.side(BOSS_SEAT), 50)
    seat = BOSS_SEAT
    swing = 0.0
    for fighter in fighters:
        card = fighter.card
        if fighter.is_hero and card.controller == BOSS_SEAT:
            fighter.is_spared = _is_preparing(game, board.weights)
        if card.host:
            fighter.worth = max(fighter.worth, abs(hosted(board, card, card.host)))
        if fighter.is_hero or not card.kinds & ALLY:
            continue
        if card.controller != BOSS_SEAT:
            if card.controller != seat:
                seat, swing = card.controller, _parity(board, card.controller)
            fighter.bounty = swing
            continue
        if card.printed is BIGGLESWORTH:
            fighter.worth = 0.0
            fighter.bounty = -KINDER_EVENT if _is_yet_to_come(game, CATS_MEOW) else 0.0
        elif is_barred:
            fighter.worth += life_price * fighter.life
            fighter.chip = STEADY
            if card.printed in TWINS:
                fighter.worth = (life_price + 0.2) * fighter.life
                fighter.bounty = _twin_bounty(board, fighter, fighters)


def _is_yet_to_come(game: State, event: Definition) -> bool:
    boss = game.seats[BOSS_SEAT]
    for pile in (boss.resources, boss.event_graveyard, boss.removed):
        for card in pile:
            if card.is_known_to(1) and card.definition is event:
                return False
    return len(boss.event_deck) > 0


def _twin_bounty(board: Board, twin: Fighter, fighters: list[Fighter]) -> float:
    """To kill one is worse than useless unless the raiders yet to act this round can kill the other too."""
    game = board.game
    left = strength = 0
    for fighter in fighters:
        card = fighter.card
        if card.controller == BOSS_SEAT:
            left += fighter.life if card.printed in TWINS else 0
        elif card.controller > game.turn_seat != BOSS_SEAT:
            strength += combat.full_atk(board.game, fighter) + (2 if fighter.is_hero else 0)
        elif card.controller == game.turn_seat and (fighter.attacks or card.id == game.attacker):
            strength += combat.full_atk(board.game, fighter)
    return 6.0 if left == twin.life or strength >= left else -twin.worth - 4.0


def _parity(board: Board, seat: int) -> float:
    """What the seat stands to gain, or with a minus to lose, by its number of characters being odd or even as it is."""
    game = board.game
    for active in game.index[topics.TURN_STARTED]:
        power = active.modifier
        assert isinstance(power, Triggered)
        test = action_hints(power.action).parity
        if test is not None and game.opposed(active.scope.you, seat):
            scope = about(active.scope, PLAYERS[seat].id, 0, 0)
            provided = power.occurrences[0].provided
            if provided is None or provided.holds(game, scope):
                return -PARITY if test.holds(game, scope) else PARITY
    return 0.0


def _tolls(game: State) -> list[Payment]:
    """The boss's own powers that any raider may use, which are the way to survive its next hit."""
    found: list[Payment] = []
    for active in game.index[topics.SHARED_POWERS]:
        power = active.modifier
        if isinstance(power, Payment) and game.cards[active.only].kinds & HERO:
            found.append(power)
    return found


def _is_doomed_without(game: State, card: Card, counter: str) -> bool:
    """Whether the Boss's turn will end with a power that spares only those with such a counter, and it has none."""
    if game.turn_seat != BOSS_SEAT or card.controller == BOSS_SEAT:
        return False
    if (card.counters and counter in card.counters) or ruled(game, topics.CANT_BE_DAMAGED, card, NOBODY):
        return False
    for active in game.index[topics.TURN_ENDING]:
        power = active.modifier
        if (
            active.scope.you == BOSS_SEAT
            and isinstance(power, Triggered)
            and counter in action_hints(power.action).counters
        ):
            return True
    return False


def _exhausting_toll(game: State, seat: int) -> Payment | None:
    if seat != BOSS_SEAT:
        for power in _tolls(game):
            if isinstance(power.action.cost, Choosing) and not action_hints(power.action).discards:
                return power
    return None


def _payers(game: State, seat: int, toll: Payment) -> list[Card]:
    cost = toll.action.cost
    assert isinstance(cost, Choosing)
    return cost.pickings[0].candidates(game, Scope(seat, game.seats[BOSS_SEAT].hero, POWER, toll.action), NO_IDS)


def _is_lifeline(game: State, seat: int, card: Definition) -> bool:
    """Whether this card, once in play, could pay a toll that the raider has nothing else to exhaust for."""
    toll = _exhausting_toll(game, seat)
    if toll is None or not card.damage_type & action_hints(toll.action).icons:
        return False
    return not _payers(game, seat, toll)


ENCOUNTER: Final = Naxxramas()
