"""What Magtheridon's Lair asks for beyond good trades."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.encounters.base import RaidEncounter
from wowtcg.bots.reading import read_effect
from wowtcg.bots.valuation import combat
from wowtcg.bots.valuation.board import Board
from wowtcg.bots.valuation.fighter import Fighter
from wowtcg.bots.valuation.hints import NOTHING, PUBLIC, Alternatives, Branching, Hint
from wowtcg.bots.weights import STORED, Weights, WeightSets
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import CHOOSE, Decision, Option
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.powers import FACE_DOWN, HERO, MELEE, OPPOSING, count, deal, per, there_is
from wowtcg.raids.base.progress import BOSS_SEAT, living_raiders
from wowtcg.raids.base.words import THE_BOSS
from wowtcg.raids.magtheridon import lair
from wowtcg.raids.magtheridon.abilities import ruin
from wowtcg.raids.magtheridon.blood import GainBlood, SpendBlood, bloods
from wowtcg.raids.magtheridon.channelers import CHANNELERS, SUMMONERS
from wowtcg.raids.magtheridon.pit_lord import CHAINED, RESOURCES_TO_BREAK_FREE, is_unleashed
from wowtcg.raids.magtheridon.words import RollUntilAllEven, RuinByCost

A_BLOOD: Final = 2.5
A_TURN_LOST: Final = 15.0  # what each Blood costs the raid, since it stands for a turn in which he was free
ANOTHER_NOVA: Final = 10.0
NEEDED: Final = 40.0  # what a Cube is worth to a raid that needs it
NEVER: Final = -1000.0
FRAIL: Final = 6.0  # the risk that the Boss removes an ally that holds a Cube, just before the Nova
SUMMONING: Final = 6.0  # what a Summoner is worth for the Abyssals to come
HOLDS_HIM: Final = 20.0  # what the last Channeler is worth to the raid, alive
USUAL_COSTS: Final = 8


def _gain_blood(effect: GainBlood) -> Hint:
    return Hint(A_BLOOD, [])


def _spend_blood(effect: SpendBlood) -> Hint:
    return Hint(-A_BLOOD * effect.count, [])


def _take_cube(effect: lair.TakeCube) -> Hint:
    return NOTHING  # `power_bonus` knows whether the raid needs it.


def _flip_the_lair(effect: lair.FlipTheLair) -> Hint:
    """It flips again as the turn ends, so this brings a Nova only if one has just been."""
    return Branching(there_is(lair.THE_LAIR & FACE_DOWN), PUBLIC, Hint(ANOTHER_NOVA, []), Hint(-ANOTHER_NOVA, []))


def _tossing(effect: RollUntilAllEven) -> Hint:
    return read_effect(deal(per(2, count(HERO & OPPOSING)), MELEE, HERO & OPPOSING, by=THE_BOSS))


def _ruin(effect: RuinByCost) -> Hint:
    return Alternatives([read_effect(ruin(cost)) for cost in range(USUAL_COSTS)])


read_effect.register(GainBlood, _gain_blood)
read_effect.register(SpendBlood, _spend_blood)
read_effect.register(lair.TakeCube, _take_cube)
read_effect.register(lair.FlipTheLair, _flip_the_lair)
read_effect.register(RollUntilAllEven, _tossing)
read_effect.register(RuinByCost, _ruin)


class MagtheridonsLair(RaidEncounter):
    def weights(self, game: State, seat: int, weight_sets: WeightSets) -> Weights:
        return weight_sets.boss if seat == BOSS_SEAT else weight_sets.lair

    def life_price(self, boss: Definition, weight_sets: WeightSets) -> float:
        return 0.0 if boss is CHAINED else weight_sets.lair.foe_life

    def progress(self, board: Board) -> float:
        """His chained card counts as a defeated boss, but the raid only loses by freeing him early."""
        return -STORED["party"]["boss"] - A_TURN_LOST * len(bloods(board.game)) if is_unleashed(board.game) else 0.0

    def reserve(self, board: Board, card: Card) -> float:
        return 0.0  # No boss comes after him.

    def play_bonus(self, board: Board, card: Card) -> float:
        return 0.0

    def set_bounties(self, board: Board, fighters: list[Fighter]) -> None:
        """The Summoners die first, and the last Channeler only once it has nothing left to delay."""
        channelers = [each for each in fighters if each.card.definition in CHANNELERS]
        is_early = len(board.game.seats[BOSS_SEAT].resources) < RESOURCES_TO_BREAK_FREE
        for fighter in channelers:
            if len(channelers) == 1 and is_early and not is_unleashed(board.game):
                fighter.worth, fighter.bounty = 0.0, -HOLDS_HIM
            elif fighter.card.definition in SUMMONERS:
                fighter.worth += SUMMONING

    def power_bonus(self, board: Board, option: Option) -> float:
        card = board.game.cards[option.card]
        if card.definition is not lair.CUBE:
            return 0.0
        free = [cube.id for cube in lair.cubes(board.game) if not cube.host]
        return NEEDED if card.id in free[:1] and _owes_a_cube(board, len(free)) else NEVER

    def scores(self, board: Board, decision: Decision) -> list[float] | None:
        game = board.game
        if decision.kind != CHOOSE or game.cards[decision.source].definition is not lair.CUBE:
            return None
        return [-_cost_of_holding(board, game.cards[option.card]) for option in decision.options]


def _owes_a_cube(board: Board, free: int) -> bool:
    """The raiders yet to act share the free Cubes evenly. Nobody takes one if they can't all be held."""
    game = board.game
    if not lair.is_nova_up(game):
        return False
    raiders = living_raiders(game)
    later = raiders[raiders.index(board.seat) + 1 :]
    held = lair.holders(game)
    own = theirs = taken = 0
    for fighter in board.fighters():
        card = fighter.card
        if card.controller in later:
            theirs += 1
        elif card.controller == board.seat:
            taken += 1 if card.id in held else 0
            own += 0 if card.exhausted else 1
    share = (free + taken + len(later)) // (len(later) + 1)
    return own + theirs + len(later) >= free and (taken < share or free > theirs)


def _cost_of_holding(board: Board, card: Card) -> float:
    fighter = board.fighter(card)
    if fighter is None:
        return 0.0
    idle = board.face_damage(fighter, combat.full_atk(board.game, fighter)) if fighter.attacks else 0.0
    return idle + board.loss(fighter, lair.CUBE_DAMAGE) + (0.0 if fighter.is_hero else FRAIL)


ENCOUNTER: Final = MagtheridonsLair()
