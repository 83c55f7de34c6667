"""Onyxia's turn, and her raid's spec."""

from __future__ import annotations

from typing import Final

from wowtcg.engine.model import state
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.tree.power import Power
from wowtcg.message import Message
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.raid import Raid
from wowtcg.raids.base.spec import Badge, Place, SideDeck, Spec
from wowtcg.raids.onyxia import briefings
from wowtcg.raids.onyxia.abilities import ABILITIES, COPIES
from wowtcg.raids.onyxia.events import EVENTS
from wowtcg.raids.onyxia.raiders import PARTY
from wowtcg.raids.onyxia.stages import KILLS_ALL, KILLS_ONE, STAGES, SURVIVAL, WHELP
from wowtcg.raids.onyxia.words import reveal_event, stage_of

TITLE: Final = Message("Onyxia's Lair")
DEADLY_FLIPS: Final = {1: ("kills_one", KILLS_ONE), 3: ("kills_all", KILLS_ALL)}  # by stage

SPEC: Final = Spec(
    name="onyxia",
    title=TITLE,
    about=Message("One long fight against a dragon, in three stages. It was made for five raiders."),
    places=(Place("onyxia", 1, TITLE, STAGES, "#8a3a1e"),),
    boss_titles={boss: Message("{boss}, stage {stage}", boss=boss, stage=boss.number) for boss in STAGES},
    cards=(*STAGES, *ABILITIES, *EVENTS, WHELP),
    main_deck=ABILITIES * COPIES,
    side_decks=(SideDeck("events", Message("Event deck"), EVENTS),),
    party=PARTY,
    checkpoints=STAGES[:1],
    briefings=briefings.BOSSES,
    summary=briefings.SUMMARY,
    badges=briefings.BADGES,
)


class OnyxiasLair(Raid):
    def privileges(self) -> dict[str, Power]:
        return {**super().privileges(), "stages": SURVIVAL}

    def first_seat(self, boss: Definition) -> int:
        return BOSS_SEAT  # R200.4

    def has_opening_draw(self) -> bool:
        return False  # R200.4

    def cards_in_draw_step(self, game: State) -> int:
        return stage_of(game) if game.turn_seat == BOSS_SEAT else 1  # R201.1

    def after_draw_step(self, game: State) -> None:
        """R201.2."""
        if game.turn_seat == BOSS_SEAT:
            game.open_window(state.EVENT)
            reveal_event(game)

    def badges(self, game: State) -> list[Badge]:
        stage = stage_of(game)
        badges = [Badge(BOSS_SEAT, "stage", stage, len(STAGES))]
        if stage in DEADLY_FLIPS and not game.hero(BOSS_SEAT).face_down:
            kind, cost = DEADLY_FLIPS[stage]
            badges.append(Badge(BOSS_SEAT, kind, len(game.seats[BOSS_SEAT].resources), cost))
        return badges


RAID: Final = OnyxiasLair(SPEC)
