"""One seat of a scenario: its cards, and what it does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wowtcg.engine import decision, terms, zones
from wowtcg.engine.attacking import defenders
from wowtcg.engine.card import NOBODY, PLAYERS, Card
from wowtcg.engine.decision import Option
from wowtcg.engine.definition import Definition
from wowtcg.engine.options import priority_options
from wowtcg.engine.paying import funds
from wowtcg.engine.seat import Seat
from wowtcg.testing.pieces import Piece

if TYPE_CHECKING:
    from wowtcg.testing.scenario import Answer, Scenario

Named = str | Definition


def _names(cards: list[Card]) -> list[str]:
    return [card.definition.name for card in cards]


class Player:
    def __init__(self, scenario: Scenario, seat: int) -> None:
        self._scenario = scenario
        self._state = scenario.game.state
        self.seat = seat

    @property
    def _seat(self) -> Seat:
        return self._state.seats[self.seat]

    @property
    def hero(self) -> Piece:
        return Piece(self._state, self._state.hero(self.seat))

    @property
    def hand(self) -> list[str]:
        return _names(self._seat.hand)

    @property
    def deck(self) -> list[str]:
        """From the top down."""
        return _names(self._seat.deck[::-1])

    @property
    def graveyard(self) -> list[str]:
        return _names(self._seat.graveyard)

    @property
    def removed(self) -> list[str]:
        return _names(self._seat.removed)

    @property
    def party(self) -> list[str]:
        """What it controls, but for its hero and resources."""
        return _names([card for card in self._seat.party if card.id != self._seat.hero])

    @property
    def resources(self) -> list[Piece]:
        return [Piece(self._state, card) for card in self._seat.resources]

    @property
    def funds(self) -> int:
        return funds(self._state, self.seat)

    @property
    def is_out(self) -> bool:
        return self._seat.out

    def find(self, name: str) -> Piece:
        """Its latest card of that name in play or, failing that, in its hand or graveyard."""
        seat = self._seat
        for card in reversed(seat.graveyard + seat.hand + seat.resources + seat.party):
            if card.definition.name == name:
                return Piece(self._state, card)
        raise self._scenario.failure(f"seat {self.seat} has no {name}")

    # Setting up. Nothing triggers, and allies have been in the party since the turn began.

    def _stock(self, cards: tuple[Named, ...], zone: int) -> Piece:
        state = self._state
        for card in cards:
            zones.stock(state, [self._scenario.definition(card)], self.seat, terms.ASIDE)
            arrived = zones.relocate(state, self._seat.aside[-1], zone)
            if zone & terms.HIDDEN:
                arrived.known = 1 << self.seat if zone == terms.HAND else 0
        self._scenario.refresh()
        return Piece(state, arrived)

    def hold(self, *cards: Named) -> Piece:
        """Add cards to the hand. Like the next two, it gives the last of them."""
        return self._stock(cards, terms.HAND)

    def bury(self, *cards: Named) -> Piece:
        return self._stock(cards, terms.GRAVEYARD)

    def stack(self, *cards: Named) -> Piece:
        """Add cards to the deck, the first of them on top."""
        return self._stock(cards[::-1], terms.DECK)

    def put(
        self, card: Named, *answers: Answer, damage: int = 0, exhausted: bool = False, on: Piece | None = None
    ) -> Piece:
        """Put a card into play. The answers are for choices made as it enters."""
        state = self._state
        definition = self._scenario.definition(card)
        host = 0 if on is None else on.card.id
        waiting = len(state.waiting)
        if definition.kinds & (terms.QUEST | terms.LOCATION | terms.EVENT):
            zones.stock(state, [definition], self.seat, terms.ASIDE)
            entered = zones.put_into_play(state, self._seat.aside[-1], self.seat, NOBODY, as_resource=True)
        else:
            entered = zones.put_new_into_play(state, definition, self.seat, NOBODY, host)
        del state.waiting[waiting:]
        state.history.pop()
        entered.fresh = False
        entered.damage = damage
        entered.exhausted = exhausted
        self._scenario.refresh(*answers)
        return Piece(state, entered)

    def add_resources(self, count: int) -> None:
        """Face down and ready."""
        waiting = len(self._state.waiting)
        for _ in range(count):
            zones.stock(self._state, [self._scenario.filler], self.seat, terms.ASIDE)
            zones.put_into_play(self._state, self._seat.aside[-1], self.seat, NOBODY, 0, True, True)
        del self._state.waiting[waiting:]
        self._scenario.refresh()

    def empty_deck(self, leaving: int = 0) -> None:
        for card in self._seat.deck[: len(self._seat.deck) - leaving]:
            zones.relocate(self._state, card, terms.REMOVED)
        self._scenario.refresh()

    # Acting. The others pass until this player has priority. What is added stays on the chain until it is resolved.

    def _options(self, verbs: tuple[str, ...], card: Piece | str) -> list[Option]:
        def is_meant(option: Option) -> bool:
            offered = self._state.cards[option.card]
            return offered.definition.name == card if isinstance(card, str) else is_same(offered, card.card)

        def is_same(offered: Card, meant: Card) -> bool:
            in_a_pile = offered.zone == meant.zone != terms.PLAY and offered.owner == meant.owner
            return offered.id == meant.id or (in_a_pile and offered.definition is meant.definition)

        options = priority_options(self._state, self._seat)
        return [option for option in options if option.verb in verbs and is_meant(option)]

    def _act(self, options: list[Option], place: int, deed: str, answers: tuple[Answer, ...]) -> None:
        if place >= len(options):
            raise self._scenario.failure(f"seat {self.seat} can't {deed}")
        self._scenario.act(self.seat, options[place], answers)

    def play(self, card: Piece | str, *answers: Answer, way: int = 0) -> None:
        """`way` is 0 for its own cost, 1 for its first alternate cost, and so on, or -1 for none at all."""
        options = [option for option in self._options((decision.PLAY,), card) if option.number == way]
        self._act(options, 0, f"play {card}", answers)

    def use(self, card: Piece | str, *answers: Answer, power: int = 0) -> None:
        """Use a power or complete a quest. `power` counts those of the card's that can be used now."""
        self._act(self._options((decision.USE, decision.COMPLETE), card), power, f"use {card}", answers)

    def place(self, card: Piece | str, face_up: bool = False) -> None:
        self._act(self._options((decision.PLACE_UP if face_up else decision.PLACE_DOWN,), card), 0, f"place {card}", ())

    def attack(self, attacker: Piece | str, defender: Piece | Player, *, sabotage: bool = False) -> None:
        """Propose a combat."""
        options = self._options((decision.ATTACK,), attacker)
        victim = PLAYERS[defender.seat] if isinstance(defender, Player) else defender.card
        proposal = Option(decision.SABOTAGE if sabotage else decision.PICK, victim.id)
        proposals = (
            [option.key for option in defenders(self._state, self._state.cards[options[0].card])] if options else []
        )
        if proposal.key not in proposals:
            raise self._scenario.failure(f"{attacker} can't attack {defender}")
        self._scenario.act(self.seat, options[0], (proposal,), optional=True)

    def can_play(self, card: Piece | str, way: int = 0) -> bool:
        return any(option.number == way for option in self._options((decision.PLAY,), card))

    def can_use(self, card: Piece | str) -> bool:
        return bool(self._options((decision.USE, decision.COMPLETE), card))

    def can_place(self, card: Piece | str, face_up: bool = False) -> bool:
        return bool(self._options((decision.PLACE_UP if face_up else decision.PLACE_DOWN,), card))

    def can_attack(self, attacker: Piece, defender: Piece | None = None) -> bool:
        if not self._options((decision.ATTACK,), attacker):
            return False
        return defender is None or any(
            option.card == defender.card.id for option in defenders(self._state, attacker.card)
        )

    def can_pass(self) -> bool:
        return any(option.verb == decision.PASS for option in priority_options(self._state, self._seat))

    def __repr__(self) -> str:
        return f"<seat {self.seat}>"
