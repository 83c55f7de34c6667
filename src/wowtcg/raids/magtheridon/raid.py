"""Magtheridon's turn, and his raid's spec."""

from __future__ import annotations

from typing import Final

from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.seat import Seat
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import zones
from wowtcg.engine.tree.power import Power
from wowtcg.message import Message
from wowtcg.raids.base import bosses, raiders
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.raid import Raid
from wowtcg.raids.base.spec import Badge, Place, Spec
from wowtcg.raids.magtheridon import assumed, blood, briefings, channelers, lair, pit_lord
from wowtcg.raids.magtheridon.abilities import ABILITIES, BLOODS_FOR_THE_SWOOP, GEAR
from wowtcg.raids.magtheridon.channelers import ABYSSAL, CHANNELERS
from wowtcg.raids.magtheridon.lair import CUBE, CUBE_COUNT, LAIR
from wowtcg.raids.magtheridon.pit_lord import CHAINED, RESOURCES_TO_BREAK_FREE, UNLEASHED, is_unleashed
from wowtcg.raids.magtheridon.raiders import PARTY

TITLE: Final = Message("Magtheridon's Lair")

SPEC: Final = Spec(
    name="magtheridon",
    title=TITLE,
    about=Message("A race against a chained pit lord, with five Cubes to hold against his Nova."),
    places=(Place("magtheridon", 1, TITLE, (CHAINED, UNLEASHED), "#4f6a22"),),
    boss_titles={
        CHAINED: Message("{boss}, Chained", boss=CHAINED),
        UNLEASHED: Message("{boss}, Unleashed", boss=UNLEASHED),
    },
    cards=(CHAINED, UNLEASHED, *ABILITIES, ABYSSAL, *CHANNELERS, *GEAR, blood.BLOOD, CUBE, LAIR),
    main_deck=(*ABILITIES, *GEAR) * assumed.COPIES,
    party_size=4,
    party=PARTY,
    checkpoints=(CHAINED,),
    briefings=briefings.BOSSES,
    summary=briefings.SUMMARY,
    badges=briefings.BADGES,
)


class MagtheridonsLair(Raid):
    def privileges(self) -> dict[str, Power]:
        return {**super().privileges(), **channelers.RULES, **pit_lord.RULES}

    def add_practice_resource(self, game: State, seat: Seat) -> None:
        if seat.index == BOSS_SEAT:
            blood.add_resource(game)
        else:
            super().add_practice_resource(game, seat)

    def enter(self, game: State, boss: Definition) -> None:
        """R400.2."""
        card = bosses.bring(game, boss)
        if boss is UNLEASHED:
            pit_lord.furnish_the_lair(game)
        else:
            zones.announce_arrivals(game, [zones.new_arrival(game, ally, BOSS_SEAT, 0) for ally in CHANNELERS], card)

    def cards_in_draw_step(self, game: State) -> int:
        return 2 if game.turn_seat == BOSS_SEAT and is_unleashed(game) else 1  # R401.1b

    def move_on(self, game: State, defeated: Definition) -> None:
        """Both cards are the one final boss, and damage can be put on him even in his chains (R100.2)."""
        game.result = raiders.victory(game)

    def badges(self, game: State) -> list[Badge]:
        if not is_unleashed(game):
            return [Badge(BOSS_SEAT, "chains", len(game.seats[BOSS_SEAT].resources), RESOURCES_TO_BREAK_FREE)]
        held = len(lair.holders(game))
        nova = Badge(BOSS_SEAT, "nova" if held < CUBE_COUNT else "nova_held", held, CUBE_COUNT)
        bloods = Badge(BOSS_SEAT, "blood", len(blood.bloods(game)), BLOODS_FOR_THE_SWOOP)
        return [nova if lair.is_nova_up(game) else Badge(BOSS_SEAT, "cooldown"), bloods]


RAID: Final = MagtheridonsLair(SPEC)
