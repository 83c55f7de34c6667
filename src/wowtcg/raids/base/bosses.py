"""Bosses entering play, changing cards and being defeated (R101)."""

from __future__ import annotations

from wowtcg.engine import topics
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules import dealing, zones
from wowtcg.engine.tree.scope import RULE, Scope
from wowtcg.raids.base import announcements, pile, progress
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.words import AsSoonAs


def meet(game: State, boss: Definition) -> None:
    """Note that the raid now faces this boss, in its place."""
    place = progress.raid_in(game).spec.place_of(boss)
    if place.number not in game.recall(progress.ROUTE):
        progress.record(game, progress.ROUTE, place.number)
    progress.record(game, progress.MET, boss.number)
    game.remember(progress.FACING, progress.living_raiders(game))


def bring(game: State, boss: Definition) -> Card:
    """The boss enters play, with the tokens of its `Retinue`."""
    meet(game, boss)
    card = dealing.seat_hero(game, BOSS_SEAT, boss)
    pile.bring(game, pile.retinue_of(boss).entering, card)
    game.needs_loss_check = True
    return card


def swap(game: State, new: Definition, exhausted: bool = False) -> Card:
    """R101.4. The boss keeps its id, and so its attachments, counters and modifiers."""
    boss = game.hero(BOSS_SEAT)
    zones.replace_hero(game, boss, new, BOSS_SEAT)
    boss.damage = 0
    boss.exhausted = exhausted
    return boss


def note_defeat(game: State) -> Definition:
    """Note that the boss that was met last is defeated, and give it."""
    number = game.recall(progress.MET)[-1]
    progress.record(game, progress.DEFEATED, number)
    emit(game, topics.ANNOUNCED, game.hero(BOSS_SEAT), word=announcements.BOSS_DEFEATED)
    return progress.raid_in(game).spec.bosses_by_number[number]


def watch(game: State) -> None:
    """Carry out those of the boss's `AsSoonAs` powers whose moment has come."""
    boss = progress.current_boss(game)
    for power in boss.printed.powers:
        if isinstance(power, AsSoonAs):
            game.needs_loss_check = True  # so that the next wave of checks comes here again
            scope = Scope(BOSS_SEAT, boss.id, RULE, None)
            if power.condition.holds(game, scope):
                power.effect.perform(game, scope)
