"""People at one keyboard, at one table."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Final

from wowtcg.cli.screen import Screen
from wowtcg.cli.terminal import keyboard, orders
from wowtcg.cli.terminal.board import Board
from wowtcg.cli.terminal.choosing import Choosing
from wowtcg.cli.terminal.keyboard import Leave
from wowtcg.cli.terminal.menu import Menu, menu_of
from wowtcg.cli.terminal.narration import narrate, verdict
from wowtcg.cli.terminal.scorecard import show_scorecard
from wowtcg.cli.terminal.siding import prepare
from wowtcg.engine.model import decision
from wowtcg.engine.rules.options import is_main_window
from wowtcg.engine.terms import SPECTATOR
from wowtcg.errors import WowtcgError
from wowtcg.game import Game
from wowtcg.message import Message
from wowtcg.raids import raid_named
from wowtcg.tables import HOST, News, Stale, Table, match, seat_names
from wowtcg.tables.foresight import danger
from wowtcg.tables.scenes import Views
from wowtcg.tables.titles import log_start, title_of

RECAP: Final = 15  # events, for someone who comes back to a game
ERASE_SCROLLBACK: Final = "\x1b[3J"


class Session:
    def __init__(self, screen: Screen, table: Table) -> None:
        self.screen: Final = screen
        self.table: Final = table
        self.names: Final = [screen.say(name) for name in seat_names(table.setup, screen.language)]
        # Whose eyes the screen shows. Where opponents share it, nobody's until one has taken the keyboard.
        held = table.participants.people[HOST].seats
        self.viewpoint = held[0] if held and not table.participants.shares_screen(HOST) else None
        self.told: Final[dict[int | None, int]] = {}  # how many steps each team has been told of
        self.drawn: object = None  # what the last board was drawn for
        self.accepted: tuple[int, int] | None = None  # the turn and seat whose death was agreed to
        table.listeners.append(self._hear)

    @property
    def game(self) -> Game:
        assert self.table.game is not None
        return self.table.game

    def run(self) -> None:
        logging.getLogger("wowtcg.tables").addHandler(logging.NullHandler())  # A fault is told, and kept in the save.
        try:
            self._greet()
            while self._go_on():
                pass
        except Leave:
            self._say_goodbye()
        except KeyboardInterrupt:
            self.screen.tell()
            self._say_goodbye()
            raise

    def board(self) -> Board:
        view = Views(self.game).of(self.viewpoint, self._eyes()[1:])
        state, language = self.game.state, self.screen.language
        viewer = SPECTATOR if self.viewpoint is None else self.viewpoint
        for shown, link in zip(view["chain"], state.chain, strict=True):
            shown["text"] = language.link(state, link, viewer, self.names)
        view["effects"] = language.effects(state, viewer, self.names)
        levels = [self.table.own_bots.get(place, seat.level) for place, seat in enumerate(self.table.setup.seats)]
        return Board(self.screen, view, self.names, levels, self.viewpoint)

    def menu(self) -> Menu:
        return menu_of(self.game, self.board())

    def narrate(self, start: int, last: int | None = None) -> None:
        """With `last`, only so many events, and none of an earlier game or try."""
        steps, eyes = self.table.history.steps, self._eyes()
        if last:
            entries = [seen.by(eyes) for step in steps[log_start(steps, len(steps)) :] for seen in step.log]
            narrate(self.screen, entries[-last:], self.names)
            return
        for step in steps[start:]:
            if title := title_of(step, self.table.setup):
                self.screen.tell(title, "bold yellow")
            narrate(self.screen, [seen.by(eyes) for seen in step.log], self.names)

    def _greet(self) -> None:
        table, screen = self.table, self.screen
        if held := table.participants.played_by(HOST):
            screen.tell(Message("You play {names}.", names=[self.names[seat] for seat in held]), "bold")
            screen.tell(
                Message("Type an option's number, or `help`. Every move is saved, so you can quit at any time.")
            )
        if table.greeting:
            screen.tell(table.greeting.message, "yellow")
        if table.game is not None:
            self.narrate(0, RECAP)
            teams = [None, *[seat.team for seat in table.game.state.seats]]
            self.told.update(dict.fromkeys(teams, len(table.history.steps)))

    def _say_goodbye(self) -> None:
        if self.table.phase != "finished":
            self.screen.tell(Message("The game is saved. To go on: wowtcg play resume {id}", id=self.table.id))

    def _go_on(self) -> bool:
        table = self.table
        self._catch_up()
        if table.phase in ("between_games", "finished"):
            return self._after_game()
        if table.participants.paused:
            self.board().show()
            keyboard.ask(self.screen, Message("Press Enter to begin."))
            table.go_on(HOST)
            return True
        if table.participants.request is not None:
            # A guest can't be reached from here, so a request that waits for one is refused or withdrawn.
            with suppress(Stale):
                table.consent(HOST, False)
        pending = table.decision_for(HOST)
        if pending is not None:
            self._turn_to(pending.seat)
            self._decide()
            return True
        with self._waiting():
            if table.let_bots_move():
                return True
        if table.stuck:
            self.screen.tell(Message("The bots can't get past that fault. You can rewind, concede, save or quit."))
            with self._forgiving():
                orders.obey(self, keyboard.ask(self.screen), None)
            return True
        self.screen.tell(Message("This game is waiting for a guest. Open it in the browser, with `wowtcg serve`."))
        return False

    def _waiting(self) -> AbstractContextManager[object]:
        if not keyboard.is_attended():
            return nullcontext()
        return self.screen.out.status(self.screen.text(Message("The bots are thinking..."), "dim"), spinner="line")

    # Who sees what

    def _eyes(self) -> list[int]:
        if self.viewpoint is None:
            return []
        return [self.viewpoint, *self.table.participants.open_hands(HOST, self.viewpoint)]

    def _team(self) -> int | None:
        return None if self.viewpoint is None else self.game.state.seats[self.viewpoint].team

    def _catch_up(self) -> None:
        if self.table.game is not None:
            self.narrate(self.told[self._team()])
            self.told[self._team()] = len(self.table.history.steps)

    def _hear(self, news: News) -> None:
        for notice in news.notices:
            self.screen.tell(notice.message, "red" if notice.fault else "yellow")
            if notice.fault:
                self.screen.tell(Message("Type `save` to write that file."), "red")
        if news.reset or any(moment.step.kind == "deal" for moment in news.moments):
            self.drawn = self.accepted = None
            kept = len(self.table.history.steps) - len(news.moments)
            self.told.update({team: min(count, kept) for team, count in self.told.items()})

    def _turn_to(self, seat: int) -> None:
        """An opponent takes the keyboard behind a curtain."""
        before = self.viewpoint
        if self.table.participants.shares_screen(HOST) and (
            before is None or self.table.setup.are_opposed(before, seat)
        ):
            if before is not None:
                keyboard.ask(self.screen, Message("{name} must decide. Enter hides your cards.", name=self.names[seat]))
                self._clear()
            keyboard.ask(self.screen, Message("Pass the keyboard to {name}, who presses Enter.", name=self.names[seat]))
        self.viewpoint = seat
        self._catch_up()

    def _clear(self) -> None:
        console = self.screen.out
        console.clear()
        if console.is_terminal and not console.legacy_windows:
            console.file.write(ERASE_SCROLLBACK)

    # A decision

    def _decide(self) -> None:
        """Until something has changed at the table."""
        game, table = self.game, self.table
        pending = game.decision
        assert pending is not None
        board = self.board()
        is_main = pending.kind == decision.PRIORITY and is_main_window(game.state, pending.seat)
        # The board is drawn for each choice of action. A run of responses gets it once, and their matter each time.
        occasion = (game.turn, pending.seat, pending.kind == decision.MULLIGAN)
        if is_main or (occasion != self.drawn and any(seat["hand"] for seat in board.view["seats"])):
            board.show()
        self.drawn = occasion
        if not table.can(HOST)["cancel"]:
            board.show_matter()
        choosing = Choosing(self, menu_of(game, board), not is_main and pending.options[0].verb == decision.PASS)
        choosing.menu.show(self.screen)
        self._warn(choosing.menu)
        revision = table.revision
        while table.revision == revision:
            self.screen.tell(choosing.reminder(), "dim")
            with self._forgiving():
                choosing.take(keyboard.ask(self.screen, self.names[pending.seat]))

    def _warn(self, menu: Menu) -> None:
        if found := danger(self.game):
            self.screen.tell(found.warning(self.names), "bold red")
            self.screen.tell(found.advice(), "red")
            for remedy in found.remedies:
                self.screen.tell(menu.describe(remedy.key), "red")

    def agrees_to_pass(self) -> bool:
        """A pass that is sure to kill the person's hero is confirmed, once in a turn."""
        found = danger(self.game)
        if found is None or not found.is_fatal or self.accepted == (self.game.turn, found.seat):
            return True
        question = Message("Your hero will die. Type 1 to pass anyway, or press Enter to go back.")
        agrees = keyboard.number(keyboard.ask(self.screen, question)) == 1
        self.accepted = (self.game.turn, found.seat) if agrees else None
        return agrees

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        """A request that is refused has changed nothing, so the person is told why and asked again."""
        try:
            yield
        except Stale:  # Another program has taken the game over, so nothing more can be done here.
            raise
        except WowtcgError as error:
            self.screen.tell(error.message, "red")

    # The end of a game

    def _after_game(self) -> bool:
        table, screen = self.table, self.screen
        board = self.board()
        board.show()
        screen.tell(verdict(board), "bold green")
        show_scorecard(screen, table, self.names)
        if table.setup.match:
            one, other = match.wins(table.results)
            score = Message(
                "The match: {first} {one}, {second} {other}.",
                first=self.names[0],
                one=one,
                second=self.names[1],
                other=other,
            )
            screen.tell(score, "bold")
        if table.phase == "between_games":
            for seat in table.participants.played_by(HOST):
                if table.phase == "between_games" and not table.setup.seats[seat].ready:
                    self._turn_to(seat)
                    prepare(screen, table, seat, self.names)
            return table.phase != "between_games"
        if table.can(HOST)["retry"] and keyboard.confirm(screen, Message("Try that boss again?")):
            table.retry(HOST, table.state, pause=keyboard.is_attended())
            return True
        if table.can(HOST)["retry_quarter"] and keyboard.confirm(
            screen, Message("{retry}?", retry=raid_named(table.setup.raid).spec.retry)
        ):
            table.retry_quarter(HOST, table.state, pause=keyboard.is_attended())
            return True
        screen.tell(Message("To watch it again: wowtcg replay {id}", id=table.id), "dim")
        return False
