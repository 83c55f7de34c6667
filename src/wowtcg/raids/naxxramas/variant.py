"""The raid, as the engine sees it."""

from __future__ import annotations

from typing import Final

from wowtcg.engine.model.card import Card
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.model.variant import Variant
from wowtcg.engine.terms import ASIDE, CHAIN, EVENT, EVENT_GRAVEYARD, PLAY, REMOVED, RESOURCE
from wowtcg.engine.tree.nodes import Node
from wowtcg.raids.base import event_step, raiders
from wowtcg.raids.base.privileges import PRIVILEGES
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.standing import standing_view
from wowtcg.raids.naxxramas import campaign, lists
from wowtcg.raids.naxxramas.events import BIGGLESWORTH
from wowtcg.raids.naxxramas.places import CARDS


class Raid(Variant):
    def name(self) -> str:
        return "raid"

    def judge(self, game: State) -> None:
        campaign.judge(game)

    def after_draw_step(self, game: State) -> None:
        event_step.reveal_event(game)

    def destination(self, game: State, card: Card, zone: int) -> int:
        if card.zone == CHAIN:
            return PLAY if card.definition.kinds & EVENT else zone  # item 24
        if card.zone != PLAY:
            return zone
        seat = game.seats[BOSS_SEAT]
        if card.id == seat.hero:
            seat.fallen = game.needs_loss_check = True  # even if a replacement kept it from the graveyard
            return REMOVED  # item 26
        if card.definition is BIGGLESWORTH:
            return ASIDE  # item 19
        return EVENT_GRAVEYARD if card.kinds & RESOURCE and card.owner == BOSS_SEAT else zone  # item 25

    def award(self, game: State, seat: int) -> None:
        if seat == BOSS_SEAT:  # the raiders win only by killing Kel'Thuzad (item 33)
            super().award(game, seat)

    def forget(self, game: State, seat: int) -> None:
        if not self.knows_list(game, seat, BOSS_SEAT + 1):
            lists.forget(game)

    def knows_list(self, game: State, seat: int, owner: int) -> bool:
        return owner == BOSS_SEAT or BOSS_SEAT < seat < len(game.seats)

    def standing(self, game: State) -> dict[str, object]:
        return standing_view(game)

    def definitions(self) -> list[Definition]:
        return list(CARDS)

    def nodes(self) -> dict[str, Node]:
        return {
            "event_revealed": event_step.REVEALED,
            "routing": campaign.ROUTING,
            "succession": raiders.SUCCESSION,
            **PRIVILEGES,
        }


RAID: Final = Raid()
