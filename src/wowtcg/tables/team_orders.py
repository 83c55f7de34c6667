"""Orders from the people in a raid to its bots, and the lead that the bots follow when there is none."""

from __future__ import annotations

from typing import Final, Literal

from wowtcg.engine.model import decision
from wowtcg.engine.queries import defenders, is_character
from wowtcg.game import Game
from wowtcg.message import Message
from wowtcg.raids import BOSS_SEAT
from wowtcg.tables.errors import Refused
from wowtcg.tables.model import Model
from wowtcg.tables.setup import SetUp

Kind = Literal["attack", "hold", "protect"]

LEAD: Final = 0.4  # how much a lead counts for, beside an order


class Order(Model):
    """It lapses when its card leaves play. After going back, another card may have that id, so its key is kept too."""

    kind: Kind
    card: int
    key: str
    last_turn: int | None = None  # of a lead

    def stands(self, game: Game) -> bool:
        cards = game.state.cards
        is_there = (
            0 < self.card < len(cards) and not cards[self.card].became and cards[self.card].definition.key == self.key
        )
        return is_there and (self.last_turn is None or game.turn <= self.last_turn)

    def described(self, game: Game) -> Message:
        card = game.state.cards[self.card].printed
        return {
            "attack": Message("Order to teammates: attack {card}", card=card),
            "hold": Message("Order to teammates: hold off {card}", card=card),
            "protect": Message("Order to teammates: protect and heal {card}", card=card),
        }[self.kind]


def may_order(setup: SetUp, seats: list[int]) -> bool:
    """Whether someone with these seats is raiding beside a bot."""
    raiders = setup.deck_seats() if setup.mode == "raid" else ()
    return any(seat in raiders for seat in seats) and any(setup.seats[seat].level for seat in raiders)


def targets(game: Game, kind: Kind) -> list[int]:
    state = game.state
    seats = [seat for seat in state.seats if (seat.index == BOSS_SEAT) != (kind == "protect")]
    return [card.id for seat in seats for card in seat.party if is_character(state, card)]


def given(game: Game, kind: Kind, card: int) -> Order:
    if card not in targets(game, kind):
        raise Refused(Message("Teammates can attack or hold off the Boss's characters, and protect the raid's."))
    return Order(kind=kind, card=card, key=game.state.cards[card].definition.key)


def lead_set_by(game: Game, key: str) -> Order | None:
    """If a raider's answer picks whom to attack, the others follow for a round."""
    pending = game.decision
    if pending is None or pending.seat == BOSS_SEAT:
        return None
    option = next(option for option in pending.options if option.key == key)
    card = option.card if pending.kind == decision.DEFENDER else 0
    if option.verb == decision.ATTACK and len(open_to := defenders(game.state, game.state.cards[option.card])) == 1:
        card = open_to[0].card  # The game will not ask.
    if card not in targets(game, "attack"):
        return None
    return given(game, "attack", card).model_copy(update={"last_turn": game.turn + game.seats - 1})
