"""What Black Temple asks for beyond good trades."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.encounters.base import RaidEncounter
from wowtcg.bots.reading import read_effect
from wowtcg.bots.reading.raid import A_MINION
from wowtcg.bots.valuation.board import Board
from wowtcg.bots.valuation.fighter import Fighter
from wowtcg.bots.valuation.hints import NOTHING, Hint
from wowtcg.bots.weights import Weights, WeightSets
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.terms import ABILITY, ALLY, EQUIPMENT, TYPE_NAMES, UNBOUNDED
from wowtcg.powers import TARGET
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.black_temple.bosses import (
    AKAMA,
    BETRAYER,
    CHANNELER,
    CONSTRUCT,
    COUNCIL,
    FRAGMENT,
    MEMBERS,
    NAJENTUS,
    RANKS,
    RELIQUARY,
    TERON,
    VERAS,
    BecomeDesire,
    last_met,
)
from wowtcg.raids.black_temple.events import PURGE, RollTwo
from wowtcg.raids.black_temple.ghosts import MakeGhost
from wowtcg.raids.black_temple.minions import MinionAsResource, TwoMinions
from wowtcg.raids.black_temple.threat import THREAT_DECISION, threat_level

STEADY: Final = 0.9  # the share of a member's worth that goes with its health
BARRING: Final = 4.0  # what each point of health is worth on a token that keeps its boss Immune
OUT_OF_REACH: Final = 12.0  # the same for Veras, whom there are few chances to hurt
SAVED_SWEEP: Final = 12.0  # from the Reliquary until the Council
FLIPPING: Final = 12.0  # of ending the first boss's Immune
READY_TO_FLIP: Final = 4  # Until this round the raid builds up, since he can do little while he is Immune.
PURGED_KINDS: Final = [ABILITY, ALLY, EQUIPMENT]


def _two_minions(effect: TwoMinions) -> Hint:
    return Hint(2 * A_MINION, [])


def _a_minion_later(effect: MinionAsResource) -> Hint:
    return Hint(A_MINION, [])


def _no_clear_gain(effect: object) -> Hint:
    return NOTHING


read_effect.register(TwoMinions, _two_minions)
read_effect.register(MinionAsResource, _a_minion_later)
read_effect.register(RollTwo, _no_clear_gain)
read_effect.register(MakeGhost, _no_clear_gain)
read_effect.register(BecomeDesire, _no_clear_gain)


class BlackTemple(RaidEncounter):
    def weights(self, game: State, seat: int, weight_sets: WeightSets) -> Weights:
        """Only against the Betrayer is there nothing left to save for."""
        if seat == BOSS_SEAT:
            return weight_sets.boss
        return weight_sets.lair if game.hero(BOSS_SEAT).definition is BETRAYER else weight_sets.raider

    def life_price(self, boss: Definition, weight_sets: WeightSets) -> float:
        return (weight_sets.lair if boss is BETRAYER else weight_sets.raider).foe_life

    def reserve(self, board: Board, card: Card) -> float:
        """A sweep is the surest way to reach Veras, so it is saved as the Council draws near."""
        boss = RANKS[last_met(board.game)].number
        if card.owner == BOSS_SEAT or boss >= RANKS[COUNCIL].number or not board.profile(card).sweeps:
            return 0.0
        return SAVED_SWEEP if boss >= RANKS[RELIQUARY].number else board.weights.sweep

    def play_bonus(self, board: Board, card: Card) -> float:
        return 0.0  # Nothing that stays in play is held back.

    def resource_limit(self, game: State) -> int:
        level = threat_level(game)
        return UNBOUNDED if level is None else level

    def set_bounties(self, board: Board, fighters: list[Fighter]) -> None:
        for fighter in fighters:
            token = fighter.card.definition
            if token is CHANNELER or token is FRAGMENT or token is CONSTRUCT:
                fighter.worth += BARRING
            elif token in MEMBERS:
                # A member fights on with fatal damage, so all that counts is the health that it has left.
                fighter.worth = (OUT_OF_REACH if token is VERAS else BARRING) * max(fighter.life, 0)
                fighter.chip = STEADY

    def power_bonus(self, board: Board, option: Option) -> float:
        """One raider flips the first boss, and only with the chain empty: a second use would flip him back."""
        game = board.game
        if game.cards[option.card].printed is not NAJENTUS:
            return 0.0
        is_time = board.is_main and game.seats[board.seat].turns >= READY_TO_FLIP
        return FLIPPING if is_time else -UNBOUNDED

    def scores(self, board: Board, decision: Decision) -> list[float] | None:
        game = board.game
        cards = [game.cards[option.card] for option in decision.options]
        source = game.cards[decision.source]
        if decision.kind == THREAT_DECISION:
            return [-board.worth(card) + (0.1 if card.exhausted else 0.0) for card in cards]
        if source.definition is PURGE and decision.kind == asks.TARGET:
            return [max([_purged(board, card.controller, kind) for kind in PURGED_KINDS]) for card in cards]
        if source.definition is PURGE and decision.kind == asks.NAME:
            seat = TARGET.select(game, game.frames[-1].scope)[0].controller
            worths = {TYPE_NAMES[kind]: _purged(board, seat, kind) for kind in PURGED_KINDS}
            return [worths[option.word] for option in decision.options]
        if decision.seat == BOSS_SEAT and decision.kind == asks.CHOOSE and source.id == game.seats[BOSS_SEAT].hero:
            return _victim_scores(board, source, cards)
        return None


def _purged(board: Board, seat: int, kind: int) -> float:
    """What the Boss gains if the seat loses all of its cards of this kind."""
    total = 0.0
    for card in board.game.seats[seat].party:
        total += board.worth(card) if card.kinds & kind else 0.0
    return -board.side(seat) * total


def _victim_scores(board: Board, boss: Card, cards: list[Card]) -> list[float] | None:
    """Akama marks the hero who is nearest to death, and Teron takes away the raider who could hurt him most."""
    if boss.definition is AKAMA:
        return [float(card.damage - card.printed.health) for card in cards]
    if boss.definition is TERON:
        return [_might(board, card.controller) for card in cards]
    return None


def _might(board: Board, seat: int) -> float:
    total = 0.0
    for fighter in board.fighters():
        total += fighter.atk if fighter.card.controller == seat else 0
    return total


ENCOUNTER: Final = BlackTemple()
