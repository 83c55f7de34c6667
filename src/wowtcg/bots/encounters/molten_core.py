"""What the bosses of Molten Core ask for beyond good trades."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.encounters.base import RaidEncounter
from wowtcg.bots.reading import read_effect
from wowtcg.bots.reading.dispatch import read_power
from wowtcg.bots.valuation.board import Board
from wowtcg.bots.valuation.fighter import Fighter
from wowtcg.bots.valuation.hints import NOTHING, Hint
from wowtcg.bots.weights import Weights, WeightSets
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import CHOOSE, Decision, Option
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.terms import ABILITY, HAND
from wowtcg.engine.tree.nodes import Selector
from wowtcg.raids.base.progress import BOSS_SEAT, current_boss
from wowtcg.raids.molten_core import bosses
from wowtcg.raids.molten_core.minions import LAVA_SPAWN, NextMinion, Split
from wowtcg.raids.molten_core.runes import BOMB_DAMAGE, ZETH
from wowtcg.raids.molten_core.tokens import CORE_RAGER
from wowtcg.raids.molten_core.words import Fireproof

A_MINION: Final = 4.0
SPAWNING: Final = 3.0  # what a Lava Spawn is worth for those that it will make
BARS_THE_WAY: Final = 1.0  # for each health of an ally that keeps Majordomo Executus in play
STEADY: Final = 0.9  # the share of such an ally's worth that goes with its health
NEEDED: Final = 20.0
NEVER: Final = -1000.0
CALMING: Final = 8.0  # what it is worth to halve Magmadar's next attack
RACES: Final = [bosses.GOLEMAGG, bosses.RAGNAROS]  # Against these, damage to the boss counts for more than trades.


def _another_ally(effect: object) -> Hint:
    return Hint(A_MINION, [])


def _self_destruct(effect: bosses.SelfDestruct) -> Hint:
    return NOTHING  # He can pay it only when he is all but dead.


def _fireproof(power: Fireproof, subject: Selector, span: float) -> Hint:
    return NOTHING


read_power.register(Fireproof, _fireproof)
read_effect.register(Split, _another_ally)
read_effect.register(NextMinion, _another_ally)
read_effect.register(bosses.SelfDestruct, _self_destruct)


class MoltenCore(RaidEncounter):
    def weights(self, game: State, seat: int, weight_sets: WeightSets) -> Weights:
        if seat == BOSS_SEAT:
            return weight_sets.boss
        return weight_sets.lair if game.hero(BOSS_SEAT).definition in RACES else weight_sets.raider

    def life_price(self, boss: Definition, weight_sets: WeightSets) -> float:
        return (weight_sets.lair if boss in RACES else weight_sets.raider).foe_life

    def progress(self, board: Board) -> float:
        """Damage on Majordomo Executus is none."""
        boss = current_boss(board.game)
        return -board.weights.foe_life * boss.damage if boss.definition is bosses.MAJORDOMO else 0.0

    def set_bounties(self, board: Board, fighters: list[Fighter]) -> None:
        boss = current_boss(board.game).definition
        if boss is bosses.GOLEMAGG and board.seat != BOSS_SEAT:
            _offer_bait(fighters)
        for fighter in fighters:
            card = fighter.card
            if fighter.is_hero or card.controller != BOSS_SEAT:
                continue
            if card.definition is CORE_RAGER:
                fighter.worth = 0.0  # It can't be destroyed.
            elif card.definition is LAVA_SPAWN:
                fighter.worth += SPAWNING
            if boss is bosses.MAJORDOMO:
                fighter.worth += BARS_THE_WAY * fighter.life
                fighter.chip = STEADY

    def should_wait(self, game: State, card: Card) -> bool:
        """Shazzrah's rune would interrupt an ability, and Garr's would destroy one that stays."""
        if card.controller == BOSS_SEAT or not card.kinds & ABILITY or card.zone != HAND:
            return False
        boss = current_boss(game).definition
        return boss is bosses.SHAZZRAH or (boss is bosses.GARR and card.printed.ongoing)

    def power_bonus(self, board: Board, option: Option) -> float:
        card = board.game.cards[option.card]
        if card.definition is bosses.MAGMADAR:
            return CALMING if board.is_main else NEVER
        if card.definition is bosses.GEDDON:
            return NEEDED if card.damage >= bosses.GEDDON_BLOWS_AT else NEVER
        if card.definition is bosses.SHAZZRAH:
            return NEEDED if card.exhausted else NEVER  # He attacks first, since his other face has no ATK.
        return 0.0

    def scores(self, board: Board, decision: Decision) -> list[float] | None:
        """The Bomb, and Shazzrah's blink, go to the party that 5 damage harms most."""
        game = board.game
        source = game.cards[decision.source].definition
        if decision.kind != CHOOSE or not (source is ZETH or source is bosses.SHAZZRAH):
            return None
        return [_blast(board, game.cards[option.card].controller) for option in decision.options]


def _offer_bait(fighters: list[Fighter]) -> None:
    """A Core Rager protects only once in a round, so the cheapest attacker is well spent on drawing it out."""
    if not any(each.card.definition is CORE_RAGER and not each.card.exhausted for each in fighters):
        return
    bait: Fighter | None = None
    for each in fighters:
        if each.attacks and not each.is_hero and each.atk > 0 and (bait is None or each.worth < bait.worth):
            bait = each
    if bait is not None:
        bait.bounty = -bait.worth - 1.0


def _blast(board: Board, seat: int) -> float:
    return sum([board.loss(each, BOMB_DAMAGE) for each in board.fighters() if each.card.controller == seat], 0.0)


ENCOUNTER: Final = MoltenCore()
