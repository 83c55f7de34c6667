"""What the raiders must see at a glance."""

from __future__ import annotations

from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.state import State
from wowtcg.raids.base import progress
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.spec import Badge
from wowtcg.raids.molten_core import bosses
from wowtcg.raids.molten_core.abilities import ERUPTS_AT, VOLCANIC_LAIR
from wowtcg.raids.molten_core.ragnaros_deck import FURY
from wowtcg.raids.molten_core.runes import the_bomb
from wowtcg.raids.molten_core.succession import rune_count
from wowtcg.raids.molten_core.words import is_in_force, is_submerged, runes


def badges(game: State) -> list[Badge]:
    seat = game.seats[BOSS_SEAT]
    found = _of_the_boss(game)
    if any(card.printed is VOLCANIC_LAIR for card in seat.party):
        found.append(Badge(BOSS_SEAT, "volcano", len(seat.resources), ERUPTS_AT))
    for kind, modifier in (("blunt_allies", bosses.BLUNTS_ALLIES), ("blunt_abilities", bosses.BLUNTS_ABILITIES)):
        if is_in_force(game, modifier):
            found.append(Badge(BOSS_SEAT, kind))
    if not progress.is_practice(game) and game.hero(BOSS_SEAT).definition is not bosses.RAGNAROS:
        found.append(Badge(BOSS_SEAT, "runes", len(runes(game)), rune_count(game)))
    return found


def _of_the_boss(game: State) -> list[Badge]:
    seat = game.seats[BOSS_SEAT]
    card = progress.current_boss(game)
    boss = card.definition
    if boss is bosses.LUCIFRON and not card.face_down:
        return [Badge(BOSS_SEAT, "doom", max(0, bosses.LUCIFRONS_TURN - seat.turns))]
    if boss is bosses.GEDDON:
        bomb = [] if the_bomb(game) is NOBODY else [Badge(the_bomb(game).controller, "bomb")]
        return [Badge(BOSS_SEAT, "blast", card.damage, bosses.GEDDON_BLOWS_AT), *bomb]
    if boss is bosses.SHAZZRAH:
        return [Badge(BOSS_SEAT, "silence")]
    if boss is bosses.RAGNAROS:
        fury = Badge(BOSS_SEAT, "fury", len(seat.resources) + len(runes(game)), FURY.cost)
        return [Badge(BOSS_SEAT, "submerged"), fury] if is_submerged(game) else [fury]
    return []
