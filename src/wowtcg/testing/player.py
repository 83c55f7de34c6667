"""What one seat does in a scenario."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wowtcg.engine import terms
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import PLAYERS, Card
from wowtcg.engine.model.decision import Option
from wowtcg.engine.rules.attacking import attack_cost, defenders
from wowtcg.engine.rules.options import priority_options
from wowtcg.engine.tree.power import Payment
from wowtcg.engine.tree.scope import CARD, POWER, Scope
from wowtcg.testing.holdings import Holdings
from wowtcg.testing.holdings import Named as Named
from wowtcg.testing.pieces import Piece

if TYPE_CHECKING:
    from wowtcg.testing.scenario import Answer


def _card_of(thing: Piece | Player) -> Card:
    return PLAYERS[thing.seat] if isinstance(thing, Player) else thing.card


class Player(Holdings):
    """The others pass until this player has priority. What it adds stays on the chain until that is resolved."""

    def _options(self, verbs: tuple[str, ...], card: Piece | str) -> list[Option]:
        def is_meant(option: Option) -> bool:
            offered = self._state.cards[option.card]
            return offered.definition.name == card if isinstance(card, str) else is_same(offered, card.card)

        def is_same(offered: Card, meant: Card) -> bool:
            in_a_pile = offered.zone == meant.zone != terms.PLAY and offered.owner == meant.owner
            return offered.id == meant.id or (in_a_pile and offered.definition is meant.definition)

        options = priority_options(self._state, self._seat)
        return [option for option in options if option.verb in verbs and is_meant(option)]

    def _act(
        self, options: list[Option], place: int, deed: str, answers: tuple[Answer, ...], resolving: bool = False
    ) -> None:
        if place >= len(options):
            raise self._scenario.failure(f"seat {self.seat} can't {deed}")
        self._scenario.act(self.seat, options[place], answers, resolving=resolving)

    def play(self, card: Piece | str, *answers: Answer, way: int = 0) -> None:
        """`way` is 0 for its own cost, 1 for its first alternate cost, and so on, or -1 for none at all."""
        options = [option for option in self._options((decision.PLAY,), card) if option.number == way]
        self._act(options, 0, f"play {card}", answers)

    def use(self, card: Piece | str, *answers: Answer, power: int = 0) -> None:
        """Use a power or complete a quest. `power` counts those of the card's that can be used now."""
        self._act(self._options((decision.USE, decision.COMPLETE), card), power, f"use {card}", answers)

    def place(self, card: Piece | str, *answers: Answer, face_up: bool = False) -> None:
        """The answers are for the cost of placing it face up."""
        if answers and isinstance(answers[0], bool):  # `face_up` may also be given by position
            face_up, answers = answers[0], answers[1:]
        self._act(
            self._options((decision.PLACE_UP if face_up else decision.PLACE_DOWN,), card), 0, f"place {card}", answers
        )

    def _proposal(self, attacker: Piece | str, defender: Piece | Player, sabotage: bool) -> list[Option]:
        """The option to attack and the option for its defender, or nothing if that combat can't be proposed."""
        state = self._state
        victim = _card_of(defender)
        wanted = Option(decision.SABOTAGE if sabotage else decision.PICK, victim.id)
        for option in self._options((decision.ATTACK,), attacker):
            card = state.cards[option.card]
            is_legal = any(legal.key == wanted.key for legal in defenders(state, card))
            if is_legal and attack_cost(state, card, victim) <= self.funds:
                return [option, wanted]
        return []

    def attack(self, attacker: Piece | str, defender: Piece | Player, *, sabotage: bool = False) -> None:
        """Propose a combat."""
        proposal = self._proposal(attacker, defender, sabotage)
        if not proposal:
            raise self._scenario.failure(f"{attacker} can't attack {defender}")
        self._scenario.act(self.seat, proposal[0], (proposal[1],), optional=True)

    def fight(self, attacker: Piece | str, defender: Piece | Player, *answers: Answer, sabotage: bool = False) -> None:
        """Propose a combat and see it through."""
        self.attack(attacker, defender, sabotage=sabotage)
        self._scenario.resolve(*answers)

    def cast(self, card: Named, *answers: Answer) -> Piece:
        """Get a card and the resources for its printed cost, play it, and resolve the whole chain."""
        piece = self.hold(card)
        self.add_resources(piece.card.printed.cost)
        options = [option for option in self._options((decision.PLAY,), piece) if not option.number]
        self._act(options, 0, f"play {piece}", answers, resolving=True)
        return piece

    def by_hand(self, *, payment: bool = False, order: bool = False) -> None:
        """Be asked which resources to pay with, or how to order triggers and replacements."""
        self._scenario.game.set_control(self.seat, pays_by_hand=payment, orders_by_hand=order, always_stops=True)

    def can_play(self, card: Piece | str, way: int = 0) -> bool:
        return any(option.number == way for option in self._options((decision.PLAY,), card))

    def can_use(self, card: Piece | str) -> bool:
        return bool(self._options((decision.USE, decision.COMPLETE), card))

    def can_place(self, card: Piece | str, face_up: bool = False) -> bool:
        return bool(self._options((decision.PLACE_UP if face_up else decision.PLACE_DOWN,), card))

    def can_attack(self, attacker: Piece, defender: Piece | Player | None = None, *, sabotage: bool = False) -> bool:
        if defender is None:
            return bool(self._options((decision.ATTACK,), attacker))
        return bool(self._proposal(attacker, defender, sabotage))

    def can_target(self, card: Piece | str, target: Piece | Player) -> bool:
        """Whether the card can be played, or one of its powers used, with this as its first target."""
        for option in self._options((decision.PLAY, decision.USE, decision.COMPLETE), card):
            power = option.about
            action = power.action if isinstance(power, Payment) else self._state.cards[option.card].printed.action
            if not action.targets:
                raise self._scenario.failure(f"{card} has no target, unless in a mode")
            scope = Scope(self.seat, option.card, CARD if option.verb == decision.PLAY else POWER, action)
            if _card_of(target) in action.targets[0].candidates(self._state, scope, []):
                return True
        return False

    def can_pass(self) -> bool:
        return any(option.verb == decision.PASS for option in priority_options(self._state, self._seat))

    def __repr__(self) -> str:
        return f"<seat {self.seat}>"
