"""The seven runes, one for each of the middle bosses (R303.3)."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine import topics
from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import zones
from wowtcg.engine.terms import REMOVED as OUT_OF_THE_GAME
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Power
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.one_off import OneOffEffect, OneOffSelector
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.words import THE_BOSS, Pinned
from wowtcg.raids.molten_core.bosses import RUNE_BOSSES
from wowtcg.raids.molten_core.tokens import CORE_RAGER
from wowtcg.raids.molten_core.words import ALLIES, BOX, CHARACTERS, HEROES, Rolled

BOMB = "molten-core.bomb"  # the hero's id, and the last of the Boss player's turns for which it is The Bomb
BOMB_DAMAGE = 5


def the_bomb(game: State) -> Card:
    hero, last_turn = game.recall(BOMB) or (0, 0)
    is_lit = game.seats[BOSS_SEAT].turns + (game.turn_seat != BOSS_SEAT) <= last_turn
    return game.cards[hero] if is_lit and not game.cards[hero].became else NOBODY


@dataclass(frozen=True, eq=False)
class BombsParty(OneOffSelector):
    def select(self, game: State, scope: Scope) -> list[Card]:
        bomb = the_bomb(game)
        return [card for card in CHARACTERS.select(game, scope) if bomb.id and card.controller == bomb.controller]

    def card_kinds(self) -> int:
        return CHARACTER.kinds

    def wording(self) -> Message:
        return Message("The Bomb and each ally in its party")


@dataclass(frozen=True, eq=False)
class PlantBomb(OneOffEffect):
    def perform(self, game: State, scope: Scope) -> None:
        for hero in CHOSEN.select(game, scope):
            game.remember(BOMB, [hero.id, game.seats[BOSS_SEAT].turns + 1])

    def outcome(self) -> Outcome:
        return Outcome.DAMAGE

    def wording(self) -> Message:
        return Message("That hero is The Bomb until the Boss player's next turn ends.")


@dataclass(frozen=True, eq=False)
class DismissRagers(OneOffEffect):
    """The rune's own word outranks the rule that a token leaves play only by being destroyed (R303.2b)."""

    def perform(self, game: State, scope: Scope) -> None:
        zones.move_all(game, RAGERS.select(game, scope), OUT_OF_THE_GAME, game.cards[scope.source], zones.BY_GAME)

    def outcome(self) -> Outcome:
        return Outcome.LOSS

    def wording(self) -> Message:
        return Message("Remove the Core Ragers from the game.")


def _rune(name: str, number: int, *powers: Power) -> Definition:
    return BOX.mark(f"Rune of {name}", number, "Rune", front=[*powers, PAYS_AS_RESOURCE], back=[PAYS_AS_RESOURCE])


RAGERS = ALLY & named(CORE_RAGER.name) & OWNED
ZETH = _rune(
    "Zeth",
    14,
    when(start_of_turn(), deal(BOMB_DAMAGE, FIRE, BombsParty(), by=THE_BOSS)),
    when(end_of_turn(), first(choose(HEROES)), PlantBomb()),
)

RUNES = (
    _rune(
        "Kress",
        11,
        when(
            end_of_turn(),
            roll_die(),
            if_(Rolled(2, 3), deal(1, FIRE, CHARACTER & of(choose(PLAYER)), by=THE_BOSS)),
            if_(Rolled(4, 5), deal(3, FIRE, choose(CHARACTERS), by=THE_BOSS)),
            if_(compare(ROLL, exactly(6)), by(OPPONENT, to_hand(choose(ALLY & YOURS)))),
        ),
    ),
    _rune("Mohn", 12, has(CHARACTERS, CANT_BE_HEALED)),
    _rune("Blaz", 13, when(end_of_turn(), destroy(ABILITY & OPPOSING))),
    ZETH,
    _rune("Mazj", 15, when(plays(ABILITY, OPPONENT), interrupt(THAT))),
    _rune("Koro", 16, has(ALLIES, stats(-2))),
    # A rune is face up only while its own boss is in play, so this one need not ask for Golemagg.
    _rune(
        "Theri",
        17,
        has(RAGERS, CANT_LEAVE_PLAY, Pinned(topics.CONTROLLER, BOSS_SEAT)),
        when(is_destroyed(THE_BOSS), DismissRagers()),
    ),
)
RUNE_OF = dict(zip(RUNE_BOSSES, RUNES, strict=True))
