"""What keeps a table going: each change runs on to the next real decision, is stored, and only then is told."""

from __future__ import annotations

import copy
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Final, Literal

from wowtcg.bots.siding import shown_to, sided_against
from wowtcg.game import Game
from wowtcg.message import Message
from wowtcg.tables import match, team_orders
from wowtcg.tables.autopilot import Autopilot
from wowtcg.tables.faults import FAULTS_KEPT, CardFailed, Fault
from wowtcg.tables.history import History, Moment
from wowtcg.tables.participants import Participants
from wowtcg.tables.setup import DeckList, SetUp
from wowtcg.tables.steps import By, Step, StoredSteps
from wowtcg.tables.stops import Stops
from wowtcg.tables.store import Heading, Store
from wowtcg.tables.titles import turn_named

Phase = Literal["lobby", "playing", "between_games", "finished"]

MOST_SKIPS: Final = 20  # in one turn; past this, skipping is plainly not getting the game anywhere
NO_STOPS: Final = Stops()

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Notice:
    message: Message
    fault: bool = False


@dataclass
class News:
    """What one change brought. After `reset`, what was told before no longer holds."""

    moments: list[Moment] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    reset: bool = False
    only_moves: bool = False  # nothing is new but moves in a game that goes on
    closed: bool = False  # this `Table` is no longer the one that is played at


def phase_of(setup: SetUp, steps: Sequence[Step]) -> Phase:
    if not steps:
        return "lobby"
    if not steps[-1].over:
        return "playing"
    return "between_games" if setup.match and match.winner(steps[-1].results) is None else "finished"


def heading_of(id: str, revision: int, state: int, participants: Participants, steps: Sequence[Step]) -> Heading:
    last = steps[-1] if steps else Step()
    finished = phase_of(participants.setup, steps) == "finished"
    return Heading(
        id=id,
        revision=revision,
        state=state,
        updated=time.time(),
        finished=finished,
        participants=participants,
        last=last,
    )


class Session:
    def __init__(self, store: Store, id: str, participants: Participants, history: History) -> None:
        self.store: Final = store
        self.id: Final = id
        self.participants = participants
        self.history = history
        self.revision = 0
        self.state = 0  # goes up with every change to the game, an undo too
        self.listeners: Final[list[Callable[[News], None]]] = []
        self.present: Final[Counter[int]] = Counter()  # how many screens each person has here
        self.greeting: Notice | None = None  # for whoever arrives before the next move
        self.autopilot = Autopilot(len(participants.setup.seats))
        self.stuck = False  # a card fails and can't be skipped, so the bots wait for a person to do something
        # A user's own bots, by seat. They are never stored, since a file must not be able to name code to run.
        self.own_bots: dict[int, str] = {}
        self.lead: team_orders.Order | None = None  # whom a person last attacked
        self.last_remarks: Final[dict[int, str]] = {}  # by seat, so that a bot does not repeat itself
        self._stored_participants = ""
        self._news = News()

    @property
    def setup(self) -> SetUp:
        return self.participants.setup

    @property
    def game(self) -> Game | None:
        """None in the lobby. It is only to be read: a move made on it would be neither stored nor told."""
        return self.history.now.game if self.history.now else None

    @property
    def results(self) -> match.Results:
        return self.history.steps[-1].results if self.history.steps else []

    @property
    def phase(self) -> Phase:
        return phase_of(self.setup, self.history.steps)

    def heading(self) -> Heading:
        return heading_of(self.id, self.revision, self.state, self.participants, self.history.steps)

    @contextmanager
    def changing(self) -> Iterator[Participants]:
        """All or nothing. If a card fails, the table says so and is back at the decision that it was at."""
        try:
            with self._transaction():
                yield self.participants
                self._play_on()
        except CardFailed as failure:
            with self._transaction():
                self._report(failure.fault)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        history, count = copy.copy(self.history), len(self.history.steps)
        numbers = self.revision, self.state
        self._news = news = News()
        try:
            yield
            self._store(moved=self.history.now is not history.now or history.stored < count)
        except BaseException:
            if news.moments or news.reset or self.autopilot.attacks:
                self.autopilot = Autopilot(len(self.setup.seats))
            del history.steps[count:]
            self.history = history
            self.revision, self.state = numbers
            if self._stored_participants:
                self.participants = Participants.model_validate_json(self._stored_participants)
            raise
        self.tell(news)

    def _store(self, moved: bool) -> None:
        history = self.history
        participants = self.participants.dumps()
        is_same = participants == self._stored_participants
        is_dealt = any(moment.step.kind == "deal" for moment in self._news.moments)
        self._news.only_moves = is_same and self.phase == "playing" and not (self._news.reset or is_dealt)
        if is_same and not moved:
            return
        self.revision += 1
        self.state += moved
        new = history.steps[history.stored :]
        self.store.write(self.heading(), None if is_same else participants, history.stored, StoredSteps.of(new))
        for step in new:
            step.scene = []
        history.stored, self._stored_participants = len(history.steps), participants
        if moved:
            self.greeting, self.stuck = None, False

    @contextmanager
    def visit(self, person: int, listener: Callable[[News], None]) -> Iterator[None]:
        """Everyone is told as the person comes and goes."""
        self.listeners.append(listener)
        self.present[person] += 1
        try:
            self.tell(News())
            yield
        finally:
            self.listeners.remove(listener)
            self.present[person] -= 1
            self.tell(News())

    def tell(self, news: News) -> None:
        for listener in self.listeners.copy():
            listener(news)

    def close(self) -> None:
        self.tell(News(closed=True))

    def _play_on(self) -> None:
        while True:
            if self.phase in ("lobby", "between_games") and all(seat.ready or seat.level for seat in self.setup.seats):
                self._deal()
            self._settle_request()
            self._set_controls()
            game = self.game
            if game is None or game.decision is None:
                self.participants.paused = False
                return
            stops = self.participants.stops_at(game.decision.seat)
            with self._catching_card_faults(""):
                answer = None if stops is None else self.autopilot.answer(game, stops)
            if stops is not None and answer is None:
                self.participants.paused = False  # A person is asked, which is pause enough.
            if answer is None or self.participants.paused:
                return
            self._answer(*answer)

    def _deal(self) -> None:
        setup, chooser = self.setup, match.chooser(self.results)
        for place, deck in zip(setup.deck_seats(), setup.decks(), strict=True):
            seat = setup.seats[place]
            is_siding = seat.player == "bot" and seat.level not in (None, "random")
            seat.deck = DeckList.of(
                sided_against(deck, shown_to(self.game, place)) if self.game and is_siding else deck
            )
        starter = chooser if self.participants.starter is None else self.participants.starter
        self._begin(setup.deal(len(self.results), starter))

    def _begin(self, game: Game) -> None:
        for seat in self.setup.seats:
            seat.ready = False
        self.participants.starter = None
        self._news.moments.append(self.history.add(game, "deal"))
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.autopilot = Autopilot(len(self.setup.seats))
        self.participants.request = None

    def _go_back(self, count: int, seats: Sequence[int]) -> None:
        """These seats are asked again what they had let go by. Others see nothing of a play that is cancelled."""
        settled = self.history.settled
        self._news.reset = settled is not None and count < settled.count
        self.history.go_back(count)
        self.autopilot.forget(seats)

    def _settle_request(self) -> None:
        request = self.participants.request
        if request is None:
            return
        steps = self.history.steps
        has_gone_on = len(steps) < request.asked_at or any(step.kind != "control" for step in steps[request.asked_at :])
        if request.what == "undo" and has_gone_on:
            self.participants.request = None
            self._news.notices.append(Notice(Message("Play has gone on, so the request to go back has lapsed.")))
        elif not any(self.participants.played_by(person) for person in request.waiting):
            if request.what == "retry":
                self.history.add(self.history.moment(request.step).game.with_new_luck(), "retry")
                self._start_afresh()
                self._news.reset, self.participants.paused = True, request.pause
            else:
                self._go_back(request.step, range(len(self.setup.seats)))
                self.participants.request = None
                self._news.notices.append(
                    Notice(Message("The game is back at {turn}.", turn=turn_named(steps[request.step - 1].turn)))
                )

    def _set_controls(self) -> None:
        """The engine must ask each seat what its person wants to be asked, whoever plays it now."""
        for seat in range(len(self.setup.seats)):
            if self.game is None or self.game.result is not None:
                return
            stops, player = self.participants.stops_at(seat) or NO_STOPS, self.game.state.seats[seat]
            wanted = stops.pays_by_hand, stops.orders_by_hand, stops.full
            if wanted != (player.pays_by_hand, player.orders_by_hand, player.always_stops):
                self._control(seat, stops)

    def _control(self, seat: int, stops: Stops) -> None:
        def control(game: Game) -> None:
            game.set_control(
                seat, pays_by_hand=stops.pays_by_hand, orders_by_hand=stops.orders_by_hand, always_stops=stops.full
            )

        with self._catching_card_faults(""):
            self._news.moments.append(self.history.make(control, "control", seat, "auto"))

    @contextmanager
    def _catching_card_faults(self, key: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # a card's code may fail in any way, and the table must outlive it
            raise CardFailed(Fault.of(error, len(self.history.steps), key)) from error

    def _answer(self, key: str, by: By) -> None:
        before = self.game
        assert before is not None
        assert before.decision is not None
        seat = before.decision.seat
        try:
            with self._catching_card_faults(key):
                moment = self.history.make(lambda game: game.choose(key), "answer", seat, by, key)
        except CardFailed as failure:
            if not self._may_skip(failure.fault):
                raise
            with self._catching_card_faults(key):
                moment = self.history.make(lambda game: _choose_past_fault(game, key), "skip", seat, by, key)
            skipped = Message("A card failed again, so what it was doing has been skipped.")
            self._news.notices.append(Notice(skipped, fault=True))
        if by == "person":
            self.participants.copied = False
        if by != "bot" and self.setup.mode == "raid":
            self.lead = team_orders.lead_set_by(before, key) or self.lead
        self.autopilot.follow(before, moment.game, moment.step)
        self._news.moments.append(moment)

    def _may_skip(self, fault: Fault) -> bool:
        """The first time, people get the chance to play round it."""
        steps = self.history.steps
        skips = sum(step.kind == "skip" for step in steps[-1000:] if step.turn == steps[-1].turn)
        return skips < MOST_SKIPS and any(
            fault.key and known.key and fault.is_like(known) for known in self.participants.faults
        )

    def _report(self, fault: Fault) -> None:
        self.stuck = any(known == fault for known in self.participants.faults)
        self.autopilot = Autopilot(len(self.setup.seats))
        self._keep(fault)
        failed = Message(
            "A card failed, through a fault in wowtcg. The game is back at the last good decision. "
            "The host can save it as a file for a bug report."
        )
        self._news.notices.append(Notice(failed, fault=True))

    def _keep(self, fault: Fault) -> None:
        logger.error("Table %s: %s", self.id, "\n  ".join(fault.trace))
        self.participants.faults = [*self.participants.faults[1 - FAULTS_KEPT :], fault]


def _choose_past_fault(game: Game, key: str) -> None:
    try:
        game.choose(key)
    except Exception:
        game.skip_failed_effect()
