"""The Boss's turn in Molten Core, and the raid's spec."""

from __future__ import annotations

from typing import Final

from wowtcg.engine import terms, topics
from wowtcg.engine.model import state
from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.seat import Seat
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import zones
from wowtcg.engine.tree.nodes import Node
from wowtcg.engine.tree.power import Instead, Power
from wowtcg.message import Message
from wowtcg.powers import ALLY, CANT_BE_REMOVED, OWNED, has
from wowtcg.raids.base import decks, progress
from wowtcg.raids.base.privileges import never_interrupted
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.raid import Raid
from wowtcg.raids.base.spec import Badge, Place, Spec
from wowtcg.raids.molten_core import abilities, badges, briefings, ragnaros_deck, succession
from wowtcg.raids.molten_core.bosses import LUCIFRON, MAJORDOMO, RAGNAROS, RUNE_BOSSES
from wowtcg.raids.molten_core.minions import LAVA_SPAWN, MINION_DECK, MINIONS
from wowtcg.raids.molten_core.ragnaros_deck import RAGNAROS_DECK
from wowtcg.raids.molten_core.raiders import PARTY
from wowtcg.raids.molten_core.runes import RUNES
from wowtcg.raids.molten_core.tokens import TOKENS

IN_NEW_BOSS_PHASE: Final = "molten-core.new_boss_phase"

SPEC: Final = Spec(
    name="molten-core",
    title=Message("Molten Core"),
    about=Message(
        "Six bosses in a row, or all ten, with no rest before Ragnaros. It was made for three to five raiders."
    ),
    places=(
        Place("lava-gate", 1, Message("The Gate"), (LUCIFRON,), "#7a3a20"),
        Place("rune-halls", 2, Message("The Runes"), RUNE_BOSSES, "#8f3416"),
        Place("firelords-lair", 3, Message("The Firelord"), (MAJORDOMO, RAGNAROS), "#a8420e"),
    ),
    cards=(
        *(LUCIFRON, *RUNE_BOSSES, MAJORDOMO, RAGNAROS),
        *(*RUNES, *abilities.ABILITIES, *MINIONS, *ragnaros_deck.ABILITIES, *TOKENS, LAVA_SPAWN),
    ),
    main_deck=abilities.ABILITIES * abilities.COPIES,
    side_decks=(MINION_DECK, RAGNAROS_DECK),
    options=(succession.FULL_CLEAR,),
    party_size=4,
    party=PARTY,
    checkpoints=(LUCIFRON,),
    briefings=briefings.BOSSES,
    summary=briefings.SUMMARY,
    badges=briefings.BADGES,
)

RULES: Final[dict[str, Power]] = {
    # R303.2b. A replacement that names no zone leaves the card where it is.
    "minions_stay": has(ALLY & OWNED, CANT_BE_REMOVED, Instead(topics.WOULD_MOVE, terms.PLAY, terms.HAND | terms.DECK)),
    # R301.5a, R302.2 and R303.1b.
    "bosses_follow": never_interrupted(succession.ARRIVAL, succession.FREEING, succession.WAKING),
}


class MoltenCore(Raid):
    def privileges(self) -> dict[str, Power]:
        return {**super().privileges(), **RULES}

    def may_mulligan(self, seat: int) -> bool:
        return seat != BOSS_SEAT  # R300.5

    def add_practice_resource(self, game: State, seat: Seat) -> None:
        """The Boss has none, as at the start of any boss's fight."""
        if seat.index != BOSS_SEAT:
            super().add_practice_resource(game, seat)

    def enter(self, game: State, boss: Definition) -> None:
        """The runes that the raid must have passed by now lie face down."""
        passed = [rune for rune, its_boss in zip(RUNES, RUNE_BOSSES, strict=True) if its_boss.number < boss.number]
        if boss not in RUNE_BOSSES or progress.has_option(game, succession.FULL_CLEAR.name):
            for rune in passed[: succession.rune_count(game)]:
                zones.put_new_into_play(game, rune, BOSS_SEAT, NOBODY)
        succession.turn_runes_down(game)
        succession.bring(game, boss)
        if boss is RAGNAROS:
            hand = len(game.seats[BOSS_SEAT].hand)
            succession.put_main_deck_away(game)
            succession.take_up_ragnaros_deck(game, hand)

    def after_draw_step(self, game: State) -> None:
        """R301.2."""
        if game.turn_seat != BOSS_SEAT:
            return
        is_vacant = progress.current_boss(game) is NOBODY
        game.remember(IN_NEW_BOSS_PHASE, [1] if is_vacant else [])
        if is_vacant:
            game.open_window(state.EVENT)
            succession.call_next_boss(game)
        else:
            _begin_minion_phase(game)

    def after_event_step(self, game: State) -> None:
        if game.recall(IN_NEW_BOSS_PHASE):
            game.remember(IN_NEW_BOSS_PHASE, [])
            _begin_minion_phase(game)

    def move_on(self, game: State, defeated: Definition) -> None:
        succession.after_a_boss(game, defeated)

    def destination(self, game: State, card: Card, zone: int) -> int:
        """Once Ragnaros wakes, the Boss player's graveyard is his deck's, and the main deck's is gone (R303.1a)."""
        if zone == terms.GRAVEYARD and card.owner == BOSS_SEAT:
            if card.definition in RAGNAROS_DECK.cards:
                return zone
            if card.definition in abilities.ABILITIES and _has_woken(game):
                return terms.REMOVED
        return super().destination(game, card, zone)

    def badges(self, game: State) -> list[Badge]:
        return badges.badges(game)

    def nodes(self) -> dict[str, Node]:
        return {
            **super().nodes(),
            "arrival": succession.ARRIVAL,
            "enlisting": succession.ENLISTING,
            "freeing": succession.FREEING,
            "waking": succession.WAKING,
        }


def _begin_minion_phase(game: State) -> None:
    """R301.3."""
    decks.add_resource(game, MINION_DECK)
    game.open_window(state.EVENT)


def _has_woken(game: State) -> bool:
    return MAJORDOMO.number in game.recall(progress.DEFEATED) or RAGNAROS.number in game.recall(progress.MET)


RAID: Final = MoltenCore(SPEC)
