"""How good a position is for a seat, as a turn's action phase begins. Only samples are judged."""

from __future__ import annotations

import math
from typing import Final

from wowtcg.bots.encounters.boards import board_for, encounter_for
from wowtcg.bots.reading.profiles import profile
from wowtcg.bots.search.features import NAMES, duel_features
from wowtcg.bots.valuation.board import FATAL, Board
from wowtcg.bots.weights import WeightSets
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.terms import CHARACTER, PLACE
from wowtcg.raids import BOSS_SEAT
from wowtcg.raids.base import progress

HASTE: Final = 0.002  # for each turn, so that a win now beats a win later
CAUTION: Final = 0.7  # odds are trusted only so far, so that a bot far ahead or behind still cares
LEAST_HEALTH: Final = 40  # that a defeated boss counts for, so that its death outweighs its wounds
RAID_SCALE: Final = 150.0  # the points that count in a raid for as much as a whole duel


class Judge:
    """Its values run from about 0, for a loss, to about 1."""

    def __init__(self, stored: dict[str, dict[str, float]]) -> None:
        self.weight_sets: Final = WeightSets(stored)
        self.factors: Final = [stored["mover"].get(name, 0.0) for name in NAMES]
        for name in NAMES:
            self.factors.append(-stored["waiter"].get(name, 0.0))
        self.bias: Final = stored["mover"].get("bias", 0.0)
        party = stored["party"]
        self.own_ally: Final = party["own_ally"]
        self.foe_ally: Final = party["foe_ally"]
        self.gear: Final = party["gear"]
        self.card: Final = party["card"]
        self.boss_card: Final = party["boss_card"]
        self.resource: Final = party["resource"]
        self.boss: Final = party["boss"]  # for each one defeated, besides its health
        self.cleared: Final = party["cleared"]

    def value(self, game: State, seat: int) -> float:
        if encounter_for(game).is_raid:
            value = self._raid_points(game) / RAID_SCALE
            return -value if seat == BOSS_SEAT else value
        result = game.result
        if result is not None:
            lead = 0.0 if not result.winners else 1.0 if seat in result.winners else -1.0
            return 0.5 + lead * (1.0 - HASTE * game.turn)
        odds = self.bias
        features = duel_features(game)
        for place in range(len(features)):
            odds += self.factors[place] * features[place]
        odds = max(-30.0, min(odds if seat == game.turn_seat else -odds, 30.0))
        return 1.0 / (1.0 + math.exp(-CAUTION * odds)) + 0.004 * odds

    def sparing_penalty(self, game: State, spared: Card) -> float:
        """What to take off a value, since further harm to the boss that is being spared is no progress yet."""
        life = self.weight_sets.raider.foe_life
        boss = game.hero(BOSS_SEAT)
        return (
            2
            * (life * max(boss.damage, spared.damage) if boss.id == spared.id else self.boss + life * LEAST_HEALTH)
            / RAID_SCALE
        )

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
        board = board_for(game, BOSS_SEAT + 1, self.weight_sets)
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
