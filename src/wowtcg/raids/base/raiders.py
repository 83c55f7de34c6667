"""Raiders going out, and who leads those that remain."""

from __future__ import annotations

from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import NOBODY, PLAYERS
from wowtcg.engine.model.decision import Decision, Option, Result
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.seat import Seat
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules import zones
from wowtcg.engine.rules.dealing import dismiss
from wowtcg.engine.terms import REMOVED
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.scope import RULE, Frame, Scope
from wowtcg.raids.base import announcements, progress
from wowtcg.raids.base.progress import BOSS_SEAT

Raider = tuple[Definition, list[Definition]]  # a hero and a deck


def _downfall(game: State, seat: Seat) -> str:
    """Why the raider must go, if they must."""
    if seat.index in game.recall(progress.CONCEDED):
        return announcements.CONCEDED
    if seat.fallen:
        return announcements.FALLEN
    return announcements.DECKED if progress.raid_in(game).is_out_of_cards(game, seat) else ""


def dismiss_the_beaten(game: State) -> None:
    for index in progress.living_raiders(game):
        seat = game.seats[index]
        if downfall := _downfall(game, seat):
            borrowed = [card for card in seat.party + seat.resources if card.owner != index]
            zones.move_all(game, borrowed, REMOVED, NOBODY, zones.BY_GAME)
            dismiss(game, index, downfall)
    if not progress.living_raiders(game):
        game.result = Result((BOSS_SEAT,))


def replace_leader(game: State) -> None:
    if game.result is None and game.seats[progress.leader(game)].out:
        game.push(SUCCESSION, Scope(BOSS_SEAT, NOBODY.id, RULE, None))


def victory(game: State) -> Result:
    """The dead share in it."""
    return Result(tuple(seat.index for seat in game.seats[1:] if seat.index not in game.recall(progress.CONCEDED)))


def _elector(game: State) -> int:
    following = game.next_seat(progress.leader(game))
    return game.next_seat(following) if following == BOSS_SEAT else following


class GoingOut(Effect):
    """A raider whose hero an effect has destroyed is removed before that effect goes on (CR 102.3)."""

    def resume(self, game: State, frame: Frame) -> None:
        game.finish(frame)
        dismiss_the_beaten(game)
        replace_leader(game)


class Succession(Effect):
    def resume(self, game: State, frame: Frame) -> None:
        if not game.seats[progress.leader(game)].out:
            game.finish(frame)
            return
        options = [Option(decision.PICK, PLAYERS[seat].id) for seat in progress.living_raiders(game)]
        game.ask(frame, Decision(_elector(game), announcements.LEADER_DECISION, options))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        game.finish(frame)
        leader = game.cards[option.card]
        emit(game, topics.ANNOUNCED, leader, PLAYERS[_elector(game)], 0, announcements.NEW_LEADER)
        game.remember(progress.LEADER, [leader.controller])


GOING_OUT: Final = GoingOut()
SUCCESSION: Final = Succession()
