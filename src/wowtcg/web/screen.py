"""All that one connection is sent. Whatever a person may not know is kept from them here."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from wowtcg.message import Message
from wowtcg.tables import News, Table, seat_names
from wowtcg.tables.changes import changes
from wowtcg.tables.history import Moment
from wowtcg.tables.model import Json
from wowtcg.tables.names import person_name
from wowtcg.tables.participants import ChatLine
from wowtcg.tables.thinking import Thought
from wowtcg.tables.titles import log_start
from wowtcg.web import messages
from wowtcg.web.captions import add_captions
from wowtcg.web.faces import FaceBook
from wowtcg.web.overview import overview
from wowtcg.web.prompts import label, prompt
from wowtcg.web.states import state_message, worded_log

LOG_PAGE: Final = 150  # steps; a screen asks for earlier pages as it wants them
TOOK_THE_FILE: Final = Message("downloaded the game's file, which shows every hidden card.")


class Screen:
    def __init__(
        self, table: Table, person: int, faces: FaceBook, guest_url: str, send: Callable[[Json], None]
    ) -> None:
        self.table: Final = table
        self.person: Final = person
        self.faces: Final = faces
        self.language: Final = faces.language
        self.guest_url: Final = guest_url
        self.send: Final = send
        self._overview: messages.Table | None = None
        self._names: list[str] = []
        self._view: Json | None = None  # as the browser has it
        self._standing: object = None  # what the last state message depended on
        self._chat_sent: int | None = None  # the number of the last that was sent
        self._logged: int | None = None  # how many steps' entries were sent
        self._viewpoint: int | None = None

    def show(self, news: News) -> None:
        arriving = self._overview is None
        if arriving or not news.only_moves:
            self._names = seat_names(self.table.setup, self.language)
            self._show_overview()
            self._show_chat()
        if news.reset:
            self._logged = None
        self._show_game(news)
        greeting = [self.table.greeting] if arriving and self.table.greeting else []
        for notice in greeting + news.notices:
            self.send({"type": "notice", "text": self.language.say(notice.message), "fault": notice.fault})

    def show_hint(self, thought: Thought) -> None:
        game = self.table.game
        assert game is not None
        assert game.decision is not None
        key = thought.keys[0]
        reason = self.language.say(thought.advice.reason(game)) if thought.advice else ""
        option = next(option for option in game.decision.options if option.key == key)
        text = label(game, option, self.language, self._names)
        self.send({"type": "hint", "state": self.table.state, "key": key, "label": text, "reason": reason})

    def show_log(self, before: int) -> None:
        stop = min(before, self._logged or 0)
        start, earlier = self._log_page(stop)
        message = {"type": "log", "before": before, "earlier": earlier, "log": self._log(start, stop)}
        self.send(self.faces.with_new(message))

    def _log_page(self, stop: int) -> tuple[int, int | None]:
        """Where the page that ends here starts, and the same again if there is a page before it."""
        first = log_start(self.table.history.steps, stop)
        start = max(first, stop - LOG_PAGE)
        return start, start if start > first else None

    def _log(self, start: int, stop: int) -> list[Json]:
        table = self.table
        # Opponents at one screen read one log, so it holds only what both may know.
        eyes = () if table.participants.shares_screen(self.person) else table.participants.people[self.person].seats
        return [
            entry
            for step in table.history.steps[start:stop]
            for entry in worded_log(step, [seen.by(eyes) for seen in step.log], table.setup, self.language, self._names)
        ]

    def _show_overview(self) -> None:
        message = overview(self.table, self.person, self.language, self._names, self.guest_url)
        if message != self._overview:
            self._overview = message
            decks = message["match"]["decks"].values() if message["match"] else ()
            listed = [key for deck in decks for key in (*deck["cards"], *deck["side"])]
            self.send(self.faces.with_new(message, listed))

    def _show_chat(self) -> None:
        participants = self.table.participants
        latest = participants.chat[-1].number if participants.chat else 0
        if latest != self._chat_sent:
            lines = [
                {
                    "name": self._name_in_chat(line),
                    "seat": next(iter(participants.people[line.person].seats), None),
                    "text": self.language.say(TOOK_THE_FILE) if line.saved else line.text,
                    "saved": line.saved,
                    "time": line.time,
                }
                for line in participants.chat
                if line.number > (self._chat_sent or 0)
            ]
            self._chat_sent = latest
            self.send({"type": "chat", "lines": lines})

    def _name_in_chat(self, line: ChatLine) -> str:
        participants = self.table.participants
        name = person_name(participants, line.person, self.language)
        if line.name and not participants.people[line.person].seats:
            # The role stays in sight, so that nobody can pass for a player.
            return self.language.say(Message("{name} ({role})", name=line.name, role=name))
        return name

    def _show_game(self, news: News) -> None:
        table, history = self.table, self.table.history
        if history.now is None or history.settled is None:
            return
        seats = table.participants.people[self.person].seats
        standing = (
            table.state,
            list(seats),
            [(seat.level, seat.shows_hand) for seat in table.setup.seats],
            [table.autopilot.attention[seat].until for seat in seats],
            self._names,
            table.participants.paused,
        )
        # After a fault the browser, which has sent its answer, needs its prompt again.
        if standing == self._standing and not news.notices:
            return
        self._standing = standing
        pending = history.now.game.decision
        # Others do not see a play while it is half made, since it may yet be cancelled.
        last = history.now if pending is not None and pending.seat in seats else history.settled
        for moment in news.moments:
            if moment.count < last.count and (moment.step.log or moment.step.over) and not moment.step.half_made:
                self._show_state(moment, latest=False)
        self._show_state(last, latest=True)

    def _show_state(self, moment: Moment, *, latest: bool) -> None:
        table = self.table
        seats = table.participants.people[self.person].seats
        pending = table.decision_for(self.person) if latest else None
        if pending is not None:
            self._viewpoint = pending.seat
        elif self._viewpoint not in seats:
            self._viewpoint = seats[0] if seats else None
        seat, view = self._viewpoint, self._view_of(moment)

        settled = table.history.settled
        stop = settled.count if settled and moment.step.half_made else moment.count
        # A match's next game starts the log afresh, but unlike an undo it leaves the states before it true.
        follows = self._logged is not None and any(
            step.kind == "deal" for step in table.history.steps[self._logged : stop]
        )
        reset = follows or self._logged is None
        start, earlier = self._log_page(stop) if reset else (self._logged or 0, None)
        message = state_message(table.state, moment.step, table.setup, self._log(start, stop))
        message.update(seat=seat, reset=reset, follows=follows, earlier=earlier)
        if seat is not None:
            message.update(passing=table.autopilot.attention[seat].until)
        if latest:
            message.update(latest=True, can=table.can(self.person), undo_to=table.turn_to_restart(self.person))
        if pending is not None:
            message.update(prompt=prompt(moment.game, view["decision"], self.language, self._names))
        if view["decision"] is not None:
            view["decision"].pop("options", None)
        self.send(self.faces.with_new({**message, "changes": changes(self._view, view)}))
        self._view, self._logged = view, stop

    def _view_of(self, moment: Moment) -> Json:
        seat = self._viewpoint
        view = moment.views.of(seat, () if seat is None else self.table.participants.open_hands(self.person, seat))
        add_captions(view, moment.game.state, seat, self.language, self._names)
        return view
