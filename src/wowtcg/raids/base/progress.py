"""What a raid keeps in the game's memory. Places and bosses go by their collector numbers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.model.state import State
from wowtcg.engine.terms import PLACE

if TYPE_CHECKING:
    from wowtcg.raids.base.raid import Raid

BOSS_SEAT: Final = 0

PREFIX: Final = "raid."
LEADER: Final = "raid.leader"
PRACTICE: Final = "raid.practice"
PLAN: Final = "raid.plan"  # the places that were fixed beforehand
ROUTE: Final = "raid.route"  # the places entered
CLEARED: Final = "raid.cleared"
MET: Final = "raid.met"
DEFEATED: Final = "raid.defeated"
FACING: Final = "raid.facing"  # the raiders who were alive as the boss entered
CONCEDED: Final = "raid.conceded"


def raid_in(game: State) -> Raid:
    """Only for a game that is a raid."""
    return cast("Raid", game.variant)


def record(game: State, name: str, value: int) -> None:
    game.remember(name, [*game.recall(name), value])


def leader(game: State) -> int:
    return game.recall(LEADER)[0]


def has_option(game: State, name: str) -> bool:
    return bool(game.recall(PREFIX + name))


def is_practice(game: State) -> bool:
    return bool(game.recall(PRACTICE))


def living_raiders(game: State) -> list[int]:
    """In turn order, from the Boss's left."""
    order = game.order or list(range(len(game.seats)))
    boss = order.index(BOSS_SEAT)
    return [seat for seat in order[boss + 1 :] + order[:boss] if not game.seats[seat].out]


def current_boss(game: State) -> Card:
    """NOBODY while no boss is in play."""
    boss = game.hero(BOSS_SEAT)
    return NOBODY if boss.became else boss


def current_place(game: State) -> Card:
    """The card of the place that was entered last, or NOBODY if there is none."""
    here = game.recall(ROUTE)[-1:]
    for card in game.seats[BOSS_SEAT].party:
        if card.kinds & PLACE and card.definition.number in here:
            return card
    return NOBODY
