"""A whole game at one moment, as plain data."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import topics
from wowtcg.engine.model import caches
from wowtcg.engine.model.card import NO_COUNTS, NOBODY, PLAYERS, Card
from wowtcg.engine.model.decision import Decision, Result
from wowtcg.engine.tree.scope import NO_IDS, NO_NOTES, Frame, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.catalogue import Catalogue
    from wowtcg.engine.model.dice import Dice
    from wowtcg.engine.model.rule_sets import Rules
    from wowtcg.engine.model.seat import Seat
    from wowtcg.engine.model.variant import Variant
    from wowtcg.engine.modifiers.events import Event, Record
    from wowtcg.engine.modifiers.in_force import Active
    from wowtcg.engine.tree.nodes import Effect

# The steps of a turn, named for the priority window that each opens (CR 500.1, 602).
SET_UP: Final = 0
READY: Final = 1
DRAW: Final = 2
EVENT: Final = 3
ACTION: Final = 4
ATTACK: Final = 5
DEFEND: Final = 6
END: Final = 7
STEP_NAMES: Final = ["set_up", "ready", "draw", "event", "action", "attack", "defend", "end"]

NO_ACTIVES: Final[list[Active]] = []
EMPTY_INDEX: Final = [NO_ACTIVES] * len(topics.NAMES)
FIRST_CARDS: Final = [NOBODY, *PLAYERS]


class State:
    def __init__(
        self, variant: Variant, rules: Rules, catalogue: Catalogue, dice: Dice, cards: list[Card], seats: list[Seat]
    ) -> None:
        self.variant: Final = variant
        self.rules: Final = rules
        self.catalogue: Final = catalogue
        self.dice = dice
        self.cards = cards  # by id, with every card that has since become another
        self.seats: Final = seats
        self.index = EMPTY_INDEX  # the active modifiers by topic; each topic's list is replaced, never changed
        self.owns_index = False  # or shares it with a copy of the game
        self.has_borrowed_cards = False  # whether a card might have left its first controller
        self.survey = caches.NOTHING_IN_FORCE
        self.checks_are_settled = False  # like the survey, a cache: see `caches`
        self.lasting = NO_ACTIVES  # those of them that links created
        self.reprinted = NO_IDS  # the cards that a modifier has reprinted
        self.clock = 0  # the latest timestamp (CR 718.2)
        self.memory = NO_NOTES  # whatever the variant or a card keeps for the whole game

        self.turn = 0
        self.turn_seat = 0
        self.order = NO_IDS  # the seats clockwise, once a player has moved
        self.rotation = 0  # who took the last turn that was not an extra one
        self.last_turn_seat = -1
        self.first_id_of_turn = 0  # Cards with this id or a later one came to their zones this turn.
        self.first_seat = 0
        self.opening = True  # the first turn after the deal, which has no draw step (CR 501.2b)
        self.extra_turns = NO_IDS
        self.step = SET_UP
        self.history: list[Event] = []  # this turn's
        self.events_before_priority = 0  # how many of those came before a player last got priority
        self.uses = NO_COUNTS  # how often each payment power was used this turn

        self.attacker = 0
        self.defender = 0  # only proposed, before the defend window
        self.sabotage = False
        self.protecting = False
        self.weapons = NO_IDS

        self.chain: list[Scope] = []
        self.waiting: list[Scope] = []  # triggered effects that are not yet on the chain
        self.frames: list[Frame] = []
        self.priority = 0
        self.passes = 0
        self.idempotent_uses = NO_COUNTS  # the idempotent powers used since anything else was added to the chain
        self.triggers_running = 0  # triggered effects since the chain was last empty

        self.needs_checks = False  # something happened since the last wave of pre-priority checks
        self.needs_uniqueness_check = False  # uniqueness may be violated
        self.needs_loss_check = False  # a player may have lost
        self.decision: Decision | None = None
        self.result: Result | None = None

        self.log: list[Record] | None = None  # None while nobody listens; a copy never does
        self.focus = NOBODY  # the card that the modifier being read is applied to
        self.being_priced: Scope | None = None  # the link whose cost is being worked out
        self.reading: list[Active] = []  # the modifiers being read, so that none is read within itself
        self.depth = 0  # how many of those count: a list that shrank and grew would be reallocated all the time

    def clone(self) -> State:
        cards = self.cards.copy()
        seats = [seat.copy(cards) for seat in self.seats]
        twin = State(self.variant, self.rules, self.catalogue, self.dice.copy(), cards, seats)
        twin.index = self.index
        self.owns_index = False
        twin.checks_are_settled = self.checks_are_settled
        twin.has_borrowed_cards = self.has_borrowed_cards
        twin.survey = self.survey
        twin.reprinted = self.reprinted
        twin.order = self.order
        twin.lasting = self.lasting
        twin.clock = self.clock
        twin.memory = self.memory
        twin.turn = self.turn
        twin.turn_seat = self.turn_seat
        twin.rotation = self.rotation
        twin.last_turn_seat = self.last_turn_seat
        twin.first_id_of_turn = self.first_id_of_turn
        twin.first_seat = self.first_seat
        twin.opening = self.opening
        twin.extra_turns = self.extra_turns
        twin.step = self.step
        twin.history += self.history
        twin.uses = self.uses
        twin.attacker = self.attacker
        twin.defender = self.defender
        twin.sabotage = self.sabotage
        twin.protecting = self.protecting
        twin.weapons = self.weapons
        for link in self.chain:
            twin.chain.append(link.copy())
        for link in self.waiting:
            twin.waiting.append(link.copy())
        for frame in self.frames:
            twin.frames.append(frame.copy(self._twin_scope(twin, frame.scope)))
        twin.priority = self.priority
        twin.passes = self.passes
        twin.idempotent_uses = self.idempotent_uses
        twin.events_before_priority = self.events_before_priority
        twin.triggers_running = self.triggers_running
        twin.needs_checks = self.needs_checks
        twin.needs_uniqueness_check = self.needs_uniqueness_check
        twin.needs_loss_check = self.needs_loss_check
        twin.decision = self.decision
        twin.result = self.result
        return twin

    def _twin_scope(self, twin: State, scope: Scope) -> Scope:
        """A link and its frames share one scope, and so must their copies."""
        for place, link in enumerate(self.chain):
            if link is scope:
                return twin.chain[place]
        for place, frame in enumerate(twin.frames):
            if self.frames[place].scope is scope:
                return frame.scope
        return scope.copy()

    def push(self, effect: Effect, scope: Scope) -> Frame:
        frame = Frame(effect, scope)
        self.frames.append(frame)
        return frame

    def finish(self, frame: Frame) -> None:
        if self.frames[-1] is frame:
            self.frames.pop()
        else:
            self.frames.remove(frame)

    def ask(self, frame: Frame, decision: Decision) -> None:
        """Pause for the frame's answer, unless there is only one."""
        if len(decision.options) == 1:
            frame.effect.answer(self, frame, decision.options[0])
        else:
            self.decision = decision

    def remember(self, name: str, values: list[int]) -> None:
        self.memory = {**self.memory, name: values}

    def recall(self, name: str) -> list[int]:
        return self.memory.get(name, NO_IDS)

    def chosen_word(self, scope: Scope) -> str:
        """The name or type that this effect chose, or else the one that its source remembers."""
        return scope.word or self.cards[scope.source].word

    def link(self, card: Card) -> Scope | None:
        """The link that a card on the chain is, or stands in for."""
        for link in self.chain:
            if link.id == card.id:
                return link
        return None

    def tell_links(self, source: Card, news: str) -> None:
        """Note on a card's links that it has not remained as it was (CR 714.3b)."""
        if self.chain or self.waiting:
            for link in self.chain + self.waiting:
                if link.source == source.id:
                    link.note(news, [source.id])

    def hero(self, seat: int) -> Card:
        """The seat's hero, as last known if it is not in play (CR 301.5)."""
        return self.cards[self.seats[seat].hero]

    def opposed(self, seat: int, other: int) -> bool:
        return self.seats[seat].team != self.seats[other].team

    def next_seat(self, seat: int) -> int:
        """The next player clockwise who is still in the game."""
        while True:
            if self.order:
                seat = self.order[(self.order.index(seat) + 1) % len(self.order)]
            else:
                seat = seat + 1 if seat + 1 < len(self.seats) else 0
            if not self.seats[seat].out:
                return seat

    def from_turn_player(self, places: int) -> Seat:
        """The seat so many places clockwise from the turn player's, whether or not it is still in the game."""
        if self.order:
            return self.seats[self.order[(self.order.index(self.turn_seat) + places) % len(self.seats)]]
        return self.seats[(self.turn_seat + places) % len(self.seats)]

    def turn_order(self) -> list[Seat]:
        """The players still in the game, from the turn player on (CR 802.1)."""
        seats: list[Seat] = []
        for places in range(len(self.seats)):
            seat = self.from_turn_player(places)
            if not seat.out:
                seats.append(seat)
        return seats

    def in_play(self) -> list[Card]:
        cards: list[Card] = []
        for seat in self.seats:
            cards += seat.party
            cards += seat.resources
        return cards

    def reopen(self) -> None:
        """The turn player gets priority, and nobody has passed (CR 410.4)."""
        self.passes = 0
        self.priority = self.next_seat(self.turn_seat) if self.seats[self.turn_seat].out else self.turn_seat

    def open_window(self, step: int) -> None:
        self.step = step
        self.idempotent_uses = NO_COUNTS
        self.reopen()
