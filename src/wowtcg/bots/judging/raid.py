"""How good a position of a raid is: how far the raiders have come, and what they have left."""

from __future__ import annotations

import math
from typing import Final

from wowtcg.bots.encounters.boards import board_for, encounter_for
from wowtcg.bots.judging.judge import Judge
from wowtcg.bots.orders import ATTACK, HOLD, NO_ORDER, TeamOrder
from wowtcg.bots.reading.profiles import profile
from wowtcg.bots.valuation.board import FATAL, Board
from wowtcg.bots.weights import TUNED, WeightSets
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.terms import CHARACTER, PLACE
from wowtcg.raids import BOSS_SEAT
from wowtcg.raids.base import progress

RAIDERS_MARGIN: Final = 0.034  # a raider's plan must lead by so much, since a round's look ahead misjudges a raid
LEAST_HEALTH: Final = 40  # that a defeated boss counts for, so that its death outweighs its wounds
RAID_SCALE: Final = 150.0  # the points that count in a raid for as much as a whole duel


def _order_in_force(game: State, weight_sets: WeightSets) -> TeamOrder:
    """Raiders that are building up hold off the boss, unless they have been told something else about it."""
    boss = game.hero(BOSS_SEAT).id
    if weight_sets.order.card != boss and encounter_for(game).spares_the_boss(game, weight_sets.raider):
        return TeamOrder(HOLD, boss)
    return weight_sets.order


class RaidJudge(Judge):
    """For one seat, in one position of the real game."""

    def __init__(self, game: State, seat: int, weight_sets: WeightSets, party: dict[str, float]) -> None:
        super().__init__()
        self.weight_sets: Final = weight_sets
        self.plain_weights: Final = TUNED if weight_sets.order.card else weight_sets
        self.order: Final = NO_ORDER if seat == BOSS_SEAT else _order_in_force(game, weight_sets)
        self.damage_so_far: Final = game.cards[self.order.card].damage
        self.wants_kill = self.order.kind != HOLD
        self.margin = 0.0 if seat == BOSS_SEAT else RAIDERS_MARGIN
        self.own_ally: Final = party["own_ally"]
        self.foe_ally: Final = party["foe_ally"]
        self.gear: Final = party["gear"]
        self.card: Final = party["card"]
        self.boss_card: Final = party["boss_card"]
        self.resource: Final = party["resource"]
        self.boss: Final = party["boss"]  # for each one defeated, besides its health
        self.cleared: Final = party["cleared"]

    def value(self, game: State, seat: int) -> float:
        value = (self._raid_points(game) + self._obedience(game)) / RAID_SCALE
        return -value if seat == BOSS_SEAT else value

    def _obedience(self, game: State) -> float:
        order = self.order
        if not order.card:
            return 0.0
        card = game.cards[order.card]
        life_price = encounter_for(game).weights(game, BOSS_SEAT + 1, self.weight_sets).foe_life
        damage = max(card.damage, card.last_health) if card.became else card.damage
        harm = 2 * order.price(life_price) * (damage - self.damage_so_far)
        if order.kind == HOLD:
            return -max(harm, 0.0) - (3 * RAID_SCALE if card.became else 0.0)
        return harm if order.kind == ATTACK else -harm

    def _raid_points(self, game: State) -> float:
        """For the raiders: how far they have come, and what they have left."""
        points = 0.0
        for number in game.recall(progress.DEFEATED):
            defeated: Definition = progress.raid_in(game).spec.bosses_by_number[number]
            points += self.boss + encounter_for(game).life_price(defeated, self.weight_sets) * max(
                defeated.health, LEAST_HEALTH
            )
        result = game.result
        if result is not None and BOSS_SEAT not in result.winners:
            return points + 3 * RAID_SCALE - game.turn
        points += self.cleared * len(game.recall(progress.CLEARED))
        board = board_for(game, BOSS_SEAT + 1, self.plain_weights)
        points += board.encounter.progress(board)
        boss = game.hero(BOSS_SEAT)
        if not boss.became:
            points += board.weights.foe_life * boss.damage + (0.0 if boss.face_down else 1.0)
        for fighter in board.fighters():
            if fighter.side > 0:
                points += board.loss(fighter, FATAL) if fighter.is_hero else self.own_ally * fighter.worth
            elif not fighter.is_hero:
                is_lucky = board.encounter.helps_the_raid(fighter.card.printed)
                points -= fighter.bounty if is_lucky else self.foe_ally * fighter.worth
        for seat in game.seats:
            if not seat.out:
                points += self._holdings(board, seat.index)
        return points if result is None else points - RAID_SCALE + game.turn

    def _holdings(self, board: Board, index: int) -> float:
        seat = board.game.seats[index]
        gear = 0.0
        for card in seat.party:
            if not card.kinds & (CHARACTER | PLACE):
                gear += board.gear_worth(profile(card.printed))
        if index == BOSS_SEAT:
            return -self.gear * gear - self.boss_card * (
                board.weights.card * len(seat.hand) + 0.3 * len(seat.resources)
            )
        points = self.gear * gear + self.resource * 16.0 * math.log(min(len(seat.resources), 9) + 1.5)
        bonuses = board.encounter.party_bonuses(board, index, 0)
        points += 0.4 * min(len(seat.deck), 10) + (bonuses[0] if bonuses and board.game.turn_seat != index else 0.0)
        for card in seat.hand:
            points += self.card * (board.promise(card) + board.encounter.reserve(board, card))
        for card in seat.resources:
            points += 0.0 if card.face_down else 0.4 + 0.3 * profile(card.printed).powers
        return points + (board.weights.flip if profile(board.game.hero(index).printed).flips else 0.0)
