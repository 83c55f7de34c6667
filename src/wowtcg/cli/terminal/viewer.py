"""Stepping through a saved game, with every hand open but those that are still secret."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing, suppress
from typing import Final

from wowtcg.cli.options import listed
from wowtcg.cli.screen import Screen
from wowtcg.cli.terminal import keyboard, opening
from wowtcg.cli.terminal.board import Board
from wowtcg.cli.terminal.narration import look_up, narrate, verdict
from wowtcg.errors import BadSave, WowtcgError
from wowtcg.message import Message
from wowtcg.tables import Refused, Replay, SaveFile, Store, seat_names
from wowtcg.tables.replay import COPY_MUST_WAIT
from wowtcg.tables.steps import reporting_damage
from wowtcg.tables.titles import title_of

KEYS: Final = Message(
    "Enter: next turn, n: next step, p: step back, b: turn back, a number: that turn, end: the end, ?name: card text, "
    "g: graveyards, play: play on from here (as in `play me,normal`), q: quit"
)


class Viewer:
    def __init__(self, screen: Screen, save: SaveFile, open_seats: Sequence[int] | None = None) -> None:
        self.screen: Final = screen
        self.save: Final = save
        self.replay: Final = Replay(save.steps, open_seats)
        self.names: Final = [screen.say(name) for name in seat_names(save.setup, screen.language)]
        self.place = -1
        if not self.replay:
            raise BadSave(Message("This game never began, so there is nothing to show."))

    @reporting_damage()
    def run(self) -> None:
        """With nobody at the keyboard, the whole game is printed."""
        if not keyboard.is_attended():
            self._go_to(len(self.replay) - 1, tell_all=True)
            return
        self._go_to(0)
        with suppress(keyboard.Leave):
            while True:
                self.screen.tell(KEYS, "dim")
                self._obey(keyboard.ask(self.screen, f"{self.place + 1}/{len(self.replay)}"))

    def _board(self) -> Board:
        return Board(self.screen, self.replay[self.place].view, self.names, [None] * len(self.names), None)

    def _go_to(self, place: int, *, tell_all: bool = False) -> None:
        place = max(0, min(place, len(self.replay) - 1))
        for frame in self.replay.frames(self.place + 1 if tell_all else place, place + 1):
            if title := title_of(frame.step, self.save.setup):
                self.screen.tell(title, "bold yellow")
            narrate(self.screen, frame.log, self.names)
        self.place = place
        board = self._board()
        board.show()
        board.show_matter()
        if board.view["result"]:
            self.screen.tell(verdict(board), "bold green")
        elif place == len(self.replay) - 1:
            self.screen.tell(Message("The record ends here."), "bold")
            for fault in self.save.faults[-1:]:
                self.screen.tell(Message("A card failed: {cause}", cause=fault.trace[-2:]), "red")

    def _obey(self, typed: str) -> None:
        word, rest = keyboard.parts(typed)
        starts = [turn["frame"] for turn in self.replay.turns]
        game = max(turn["game"] for turn in self.replay.turns if turn["frame"] <= self.place)
        turns = {str(turn["turn"]): turn["frame"] for turn in reversed(self.replay.turns) if turn["game"] == game}
        if not word:
            self._go_to(min((each for each in starts if each > self.place), default=len(self.replay)), tell_all=True)
        elif word == "b":
            self._go_to(max((each for each in starts if each < self.place), default=0))
        elif word in (jumps := {"n": self.place + 1, "p": self.place - 1, "end": len(self.replay), **turns}):
            self._go_to(jumps[word])
        elif word == "?" and rest:
            look_up(self.screen, rest, self._board())
        elif word == "g":
            self._board().show_piles()
        elif word == "play":
            self._play_on(rest)
        elif word.isdigit():
            self.screen.tell(Message("This game has no turn {turn}.", turn=word[:10]), "red")

    def _play_on(self, seats: str) -> None:
        words = listed(seats)
        try:
            if self.replay.open_seats is not None:
                raise Refused(COPY_MUST_WAIT)
            if words:
                opening.seats(words, [None] * len(self.names))
            with closing(Store()) as store:
                table = self.save.play_on(store, self.replay[self.place].count)
                opening.sit_down(self.screen, table, words)
        except WowtcgError as error:
            self.screen.tell(error.message, "red")
        else:
            raise keyboard.Leave
