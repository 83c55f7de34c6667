"""The Minion deck, whose cards are the Boss's resources until a boss falls, and then its allies (R303.2)."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import zones
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Power
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.one_off import OneOffEffect
from wowtcg.raids.base import decks
from wowtcg.raids.base.spec import SideDeck
from wowtcg.raids.molten_core import assumed
from wowtcg.raids.molten_core.words import ALLIES, BOX, YOUR_RUNE, Rolled


@dataclass(frozen=True, eq=False)
class Split(OneOffEffect):
    """A token's tree can't hold the token itself."""

    def perform(self, game: State, scope: Scope) -> None:
        zones.put_new_into_play(game, LAVA_SPAWN, scope.you, game.cards[scope.source])

    def outcome(self) -> Outcome:
        return Outcome.STRENGTHEN

    def wording(self) -> Message:
        return Message("Create another Lava Spawn.")


@dataclass(frozen=True, eq=False)
class NextMinion(OneOffEffect):
    def perform(self, game: State, scope: Scope) -> None:
        card = decks.top_of(game, MINION_DECK)
        if card is not NOBODY:
            zones.put_into_play(game, card, scope.you, game.cards[scope.source])

    def outcome(self) -> Outcome:
        return Outcome.STRENGTHEN

    def wording(self) -> Message:
        return Message("The Minion deck's top card joins your party.")


def _minion(name: str, number: int, tag: str, atk: int, health: int, *powers: Power) -> Definition:
    return BOX.ally(name, number, tag, "Minion", atk=atk, health=health, deals=MELEE, powers=list(powers))


def _grows_with_runes() -> Power:
    return stats(per(1, YOUR_RUNE), per(1, YOUR_RUNE))


LAVA_SPAWN = BOX.ally(
    "Lava Spawn", "T9", "Elemental", token=True, atk=1, health=1, deals=FIRE, powers=[when(start_of_turn(), Split())]
)

MINIONS = (
    _minion(
        "Ancient Core Hound",
        33,
        "Core Hound",
        3,
        3,
        when(
            enters_play(),
            roll_die(),
            if_(Rolled(1, 2), exhaust(ALLIES)),
            if_(Rolled(3, 4), deal(2, FIRE, ALLY & of(choose(PLAYER)))),
            if_(Rolled(5, 6), to_hand(choose(ALLIES))),
        ),
    ),
    _minion("Firelord", 34, "Elemental", 2, 2, when(enters_play(), create(LAVA_SPAWN))),
    _minion("Flame Imps", 35, "Elemental", 2, 1),
    _minion("Lava Annihilator", 36, "Elemental", 1, 3, when(enters_play(), may(destroy(target(ALLY))))),
    _minion("Lava Pack", 37, "Elemental", 3, 2, when(enters_play(), NextMinion())),
    _minion(
        "Lava Surger",
        38,
        "Elemental",
        4,
        1,
        when(deals_damage(THIS, HERO, COMBAT_DAMAGE), ready(THIS), this_turn(THIS, cant_attack(THAT))),
    ),
    _minion("Molten Destroyer", 39, "Giant", 3, 3, _grows_with_runes()),
    _minion("Molten Giants", 40, "Giant", 1, 1, _grows_with_runes()),
)

MINION_DECK: SideDeck = SideDeck(
    "minions",
    Message("Minion deck"),
    tuple(minion for minion in MINIONS for _ in range(assumed.MINION_COPIES[minion.name])),
)
