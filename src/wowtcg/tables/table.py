"""A game with people at it, and all that they can ask of it. A person is `HOST`, or a place in `Participants.people`.

Each request either raises a `WowtcgError` and changes nothing, or is stored when it returns. Those that depend on
what the person saw take its state number.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final

from wowtcg.bots.remarks import REMARKS
from wowtcg.decks.deck import Deck
from wowtcg.engine.model import decision
from wowtcg.engine.model.decision import Decision
from wowtcg.errors import BadSave, IllegalAnswer
from wowtcg.game import Game
from wowtcg.message import Message
from wowtcg.tables import match, takebacks, team_orders
from wowtcg.tables.autopilot import AttackQueue, can_attack
from wowtcg.tables.errors import Refused, Stale
from wowtcg.tables.history import History
from wowtcg.tables.participants import HOST, Participants, Request
from wowtcg.tables.session import Notice, Session
from wowtcg.tables.setup import DeckList, SetUp
from wowtcg.tables.stops import Until
from wowtcg.tables.store import Store, new_id
from wowtcg.tables.thinking import Question, Thought, think

HINT_LEVEL: Final = "normal"
LONGEST_RUN: Final = 8  # of bots' moves in one change, during which a server attends to nothing else


class Table(Session):
    @staticmethod
    def open(
        store: Store, setup: SetUp, game: Game | None = None, *, id: str = "", homes: Mapping[int, str] | None = None
    ) -> Table:
        """A new table, which deals as soon as every seat has a deck, or else starts from the game given.

        At a table of an event, `homes` has each person's page of it, by their seat.
        """
        setup = setup.model_copy(deep=True)
        for place, seat in enumerate(setup.seats):
            seat.level = (seat.level or "normal") if seat.player == "bot" else None
            seat.ready = seat.player != "link" or seat.deck is not None or place not in setup.deck_seats()
        if game is None:
            setup.check()
        table = Table(store, id or new_id(), Participants.gather(setup), History())
        with table.changing() as participants:
            for place, home in (homes or {}).items():
                participants.people[participants.holder(place) or HOST].home = home
            if game is not None:
                table._begin(game.clone())
        return table

    @staticmethod
    def resume(store: Store, id: str, history: History | None = None) -> Table:
        """At the prompt where it was left. If the rules have changed too much for that, `greeting` says so.

        Reading a long game takes a while, so a server brings a `history` that it has resumed in another thread.
        """
        heading = store.heading(id)
        table = Table(store, id, heading.participants, history or History.resume(list(store.steps(id))))
        table.revision, table.state, table._stored_participants = (
            heading.revision,
            heading.state,
            heading.participants.dumps(),
        )
        game, setup = table.game, table.setup
        if game and (game.seats, game.state.variant.name()) != (len(setup.seats), setup.mode):
            raise BadSave.damaged(Message("its seats are not its game's"))
        went_back = table.history.stored < len(table.history.steps)
        with table.changing():
            pass
        if game and went_back:
            changed = Message(
                "The cards or rules have changed since this game was saved. It goes on from the start of turn {turn}.",
                turn=game.turn,
            )
            table.greeting = Notice(changed)
        return table

    # Playing

    def decision_for(self, person: int) -> Decision | None:
        pending = self.game.decision if self.game and not self.participants.paused else None
        return pending if pending and pending.seat in self.participants.played_by(person) else None

    def answer(self, person: int, state: int, key: str) -> None:
        pending = self._pending(person, state)
        if all(option.key != key for option in pending.options):
            raise IllegalAnswer(Message("{key} is not one of the options of this decision.", key=repr(key)))
        with self.changing():
            self._answer(key, "person")

    def attack(self, person: int, state: int, attackers: Sequence[int], defender: str) -> None:
        """One after another, until the defender is gone or an opponent responds."""
        pending = self._pending(person, state)
        assert self.game is not None
        if not any(can_attack(self.game, attacker, defender) for attacker in attackers):
            raise Refused(Message("None of those can attack that defender now."))
        with self.changing():
            self.autopilot.attacks = AttackQueue(pending.seat, self.game.turn, list(attackers), defender)

    def pass_until(self, person: int, state: int, until: Until | None) -> None:
        """For the seat that is deciding, or else for all of the person's. It holds even as the game moves on."""
        seats = self.participants.require_player(person)
        game = self._running()
        pending = self.decision_for(person)
        if until is not None and (pending is not None or game.state.turn_seat in seats):
            self._require_current(state)
        with self.changing():
            for seat in seats if pending is None or until is None else [pending.seat]:
                self.autopilot.attention[seat].pass_until(game.state, until)
            self.autopilot.attacks = None if pending else self.autopilot.attacks
            if until and pending and pending.options[0].verb == decision.PASS:
                self._answer(decision.PASS, "person")

    def concede(self, person: int, seat: int) -> None:
        self.participants.require_seat(person, seat)
        if self._running().state.seats[seat].out:
            raise Refused(Message("That seat is already out of the game."))
        with self.changing(), self._catching_card_faults(""):
            self._news.moments.append(self.history.make(lambda game: game.concede(seat), "concede", seat, "person"))

    def _running(self) -> Game:
        if self.game is None or self.game.result is not None:
            raise Refused(Message("No game is being played."))
        return self.game

    def _require_current(self, state: int) -> None:
        if state != self.state:
            raise Stale(Message("The game has moved on since then."))

    def _pending(self, person: int, state: int) -> Decision:
        self._require_current(state)
        pending = self.decision_for(person)
        if pending is None:
            raise Refused(Message("It is not your decision."))
        return pending

    # Bots

    def question(self) -> Question | None:
        """What the bots have to answer, if it is their decision. Give it to `think`, here or in another process."""
        levels = {
            place: self.own_bots.get(place, seat.level) for place, seat in enumerate(self.setup.seats) if seat.level
        }
        pending = self.game.decision if self.game else None
        # Bots wait for people to answer a request to go back, which any move would end.
        waits = self.stuck or self.participants.paused or self.participants.request is not None
        return self._ask(levels, LONGEST_RUN) if pending and pending.seat in levels and not waits else None

    def hint_question(self, person: int, state: int) -> Question:
        return self._ask({self._pending(person, state).seat: HINT_LEVEL}, 1, is_hint=True)

    def _ask(self, levels: dict[int, str], most: int, is_hint: bool = False) -> Question:
        snapshot, answers = self.history.recipe(len(self.history.steps))
        keys = tuple(step.key for step in answers)
        return Question(self.state, snapshot, keys, levels, self.setup.seed, most, is_hint, self._order_for_bots())

    def give_order(self, person: int, kind: team_orders.Kind | None, card: int) -> None:
        """To the bots in the person's raid. With None, the order is withdrawn."""
        if not team_orders.may_order(self.setup, self.participants.require_player(person)):
            raise Refused(Message("Only a raider with a bot for a teammate can give orders."))
        order = None if kind is None else team_orders.given(self._running(), kind, card)
        with self.changing() as participants:
            participants.order = order

    def standing_order(self) -> team_orders.Order | None:
        order = self.participants.order
        return order if order and self.game and order.stands(self.game) else None

    def _order_for_bots(self) -> tuple[str, int, float]:
        if order := self.standing_order():
            return order.kind, order.card, 1.0
        if self.lead and self.game and self.lead.stands(self.game):
            return self.lead.kind, self.lead.card, team_orders.LEAD
        return "", 0, 0.0

    def _pass_on(self, seat: int, why: str) -> None:
        has_listener = any(team_orders.may_order(self.setup, person.seats) for person in self.participants.people)
        if self.game and has_listener and self.last_remarks.get(seat) != why:
            self.last_remarks[seat] = why
            said = Message("{hero}: {remark}", hero=self.game.state.hero(seat).definition, remark=REMARKS[why])
            self._news.notices.append(Notice(said))

    def take_thought(self, question: Question, thought: Thought) -> None:
        """Make the bots' moves, unless the game has changed meanwhile."""
        if question != self.question():
            return
        with self.changing():
            if thought.fault and not any(thought.fault.is_like(known) for known in self.participants.faults):
                self._keep(thought.fault.model_copy(update={"step": len(self.history.steps)}))
            for key in thought.keys:
                self._answer(key, "bot")
            for seat, why in thought.remarks:
                self._pass_on(seat, why)

    def let_bots_move(self) -> bool:
        """One short run of their moves, thought out in this process. Gives whether there were any."""
        question = self.question()
        if question is not None:
            self.take_thought(question, think(question))
        return question is not None

    # Going back

    def can(self, person: int) -> dict[str, bool]:
        steps, seats = self.history.steps, self.participants.played_by(person)
        playing = self.phase == "playing" and bool(seats)
        free = playing and takebacks.free_undo(steps, seats) is not None
        return {
            "cancel": free and steps[-1].half_made and self.decision_for(person) is not None,
            "undo": free,
            "undo_turn": playing and takebacks.turn_start(steps, seats) is not None,
            "retry": bool(self.participants.people[person].seats) and takebacks.boss_entry(steps) is not None,
            "retry_quarter": bool(self.participants.people[person].seats)
            and takebacks.quarter_entry(steps) is not None,
            "concede": self.phase == "playing" and bool(self.participants.people[person].seats),
        }

    def undo(self, person: int, state: int) -> None:
        """Take back the last play, whole or half made."""
        self._require_current(state)
        self._running()
        count = takebacks.free_undo(self.history.steps, self.participants.played_by(person))
        if count is None:
            raise Refused(
                Message("That can't be undone: a hidden card was shown, chance was used, or someone else has moved.")
            )
        with self.changing() as participants:
            self._go_back(count, participants.people[person].seats)

    def turn_to_restart(self, person: int) -> int | None:
        """The turn that `undo_turn` would go back to the start of. It is 0 for the opening hands."""
        count = takebacks.turn_start(self.history.steps, self.participants.played_by(person))
        return None if count is None else self.history.steps[count - 1].turn

    def undo_turn(self, person: int, state: int) -> None:
        """Back to the start of the turn of the person's last play, once the other people agree."""
        self._require_current(state)
        self._running()
        count = takebacks.turn_start(self.history.steps, self.participants.played_by(person))
        if count is None:
            raise Refused(Message("You have made no move to undo."))
        self._request(Request(what="undo", asker=person, step=count, waiting=self.participants.others_playing(person)))

    def retry(self, person: int, state: int, pause: bool = False) -> None:
        """Back to the entry of the boss that wiped the raid, once the other people agree.

        With `pause`, neither bots nor automatic passes move before a person has had a look and called `go_on`.
        """
        self._retry(person, state, takebacks.boss_entry(self.history.steps), pause)

    def retry_quarter(self, person: int, state: int, pause: bool = False) -> None:
        """Likewise, to the start of the last quarter that it entered."""
        self._retry(person, state, takebacks.quarter_entry(self.history.steps), pause)

    def _retry(self, person: int, state: int, count: int | None, pause: bool) -> None:
        self._require_current(state)
        self.participants.require_player(person)
        if count is None:
            raise Refused(Message("Only a raid that has wiped can be retried."))
        self._request(
            Request(
                what="retry", pause=pause, asker=person, step=count, waiting=self.participants.others_playing(person)
            )
        )

    def _request(self, request: Request) -> None:
        if self.participants.request is not None:
            raise Refused(Message("Another request is waiting for an answer."))
        with self.changing() as participants:
            request.asked_at = len(self.history.steps)
            participants.request = request

    def go_on(self, person: int) -> None:
        if person != HOST:
            self.participants.require_player(person)
        with self.changing() as participants:
            participants.paused = False

    def consent(self, person: int, agree: bool) -> None:
        request = self.participants.request
        if request is None or person not in (request.asker, *request.waiting):
            raise Stale(Message("Nothing is waiting for your consent."))
        with self.changing() as participants:
            request.waiting = [other for other in request.waiting if other != person]
            if not agree:
                participants.request = None
                self._news.notices.append(Notice(Message("The game stays as it is.")))

    def announce_save(self, person: int) -> None:
        """Tell everyone, those who are away too, that a person has taken the file while it holds others' secrets."""
        with self.changing() as participants:
            participants.say(person, "", saved=True)

    # Before a game

    def require_lobby(self, person: int, seat: int) -> None:
        self.participants.require_seat(person, seat, or_host=True)
        if self.phase != "lobby" or seat not in self.setup.deck_seats():
            raise Refused(Message("This seat's deck can no longer be changed."))

    def bring_deck(self, person: int, seat: int, deck: Deck) -> None:
        self.require_lobby(person, seat)
        with self.changing() as participants:
            participants.setup.seats[seat].deck = DeckList.of(deck)
            participants.setup.seats[seat].ready = True
            participants.setup.check()

    def next_game(
        self, person: int, seat: int, cards: dict[str, int] | None = None, starter: int | None = None
    ) -> None:
        """Be ready for a match's next game, with `cards` as the main deck. The last game's loser names the starter."""
        self.participants.require_seat(person, seat)
        if self.phase != "between_games":
            raise Stale(Message("The table is not between the games of a match."))
        if starter is not None and (seat != match.chooser(self.results) or starter not in (0, 1)):
            raise Refused(Message("The loser of the last game chooses which of the two seats starts."))
        with self.changing() as participants:
            player = participants.setup.seats[seat]
            if cards is not None and player.deck is not None:
                player.deck = match.sided(player.deck, cards, self.setup.format)
            player.ready = True
            participants.starter = participants.starter if starter is None else starter
