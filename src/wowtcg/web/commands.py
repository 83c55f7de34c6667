"""The messages that a browser sends, each with what it asks of the table."""

from __future__ import annotations

from typing import Annotated, ClassVar, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from wowtcg.tables import Stops, Table, team_orders
from wowtcg.tables.model import cause_of
from wowtcg.tables.participants import ChatText
from wowtcg.tables.setup import Counts, Name
from wowtcg.tables.stops import Until
from wowtcg.web.deck_choices import bundled_deck
from wowtcg.web.limits import CHAT_COST, HINT_COST, LARGEST_MESSAGE, SOCKET_COST, TooLarge
from wowtcg.web.refusals import malformed

Key = Annotated[str, Field(max_length=200)]


class Command(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)
    cost: ClassVar[int] = 0  # beyond that of any message

    def give(self, table: Table, person: int) -> None:
        raise NotImplementedError


class Answer(Command):
    type: Literal["answer"]
    state: int
    key: Key

    def give(self, table: Table, person: int) -> None:
        table.answer(person, self.state, self.key)


class Attack(Command):
    type: Literal["attack"]
    state: int
    attackers: list[int] = Field(max_length=200)
    defender: Key

    def give(self, table: Table, person: int) -> None:
        table.attack(person, self.state, self.attackers, self.defender)


class Pass(Command):
    type: Literal["pass"]
    state: int
    until: Until | None

    def give(self, table: Table, person: int) -> None:
        table.pass_until(person, self.state, self.until)


class GoBack(Command):
    type: Literal["cancel", "undo", "undo_turn", "retry", "retry_quarter"]
    state: int
    pause: bool = False

    def give(self, table: Table, person: int) -> None:
        if self.type in ("retry", "retry_quarter"):
            (table.retry if self.type == "retry" else table.retry_quarter)(person, self.state, self.pause)
        else:
            (table.undo_turn if self.type == "undo_turn" else table.undo)(person, self.state)


class GoOn(Command):
    type: Literal["go_on"]

    def give(self, table: Table, person: int) -> None:
        table.go_on(person)


class EarlierLog(Command):
    """It changes nothing, and the connection answers it."""

    cost = SOCKET_COST
    type: Literal["log"]
    before: int = Field(ge=0)


class Consent(Command):
    type: Literal["consent"]
    agree: bool

    def give(self, table: Table, person: int) -> None:
        table.consent(person, self.agree)


class Hint(Command):
    """It changes nothing, and the connection answers it."""

    cost = HINT_COST
    type: Literal["hint"]
    state: int


class SetStops(Command, Stops):
    type: Literal["stops"]

    def give(self, table: Table, person: int) -> None:
        table.participants.require_player(person)
        with table.changing() as participants:
            changes = self.model_dump(exclude_unset=True, exclude={"type"})
            participants.people[person].stops = participants.people[person].stops.model_copy(update=changes)


class ShowHand(Command):
    type: Literal["show_hand"]
    seat: int
    shown: bool

    def give(self, table: Table, person: int) -> None:
        with table.changing() as participants:
            participants.show_hand(person, self.seat, self.shown)


class GiveOrder(Command):
    cost = CHAT_COST
    type: Literal["order"]
    kind: team_orders.Kind | None
    card: int = 0

    def give(self, table: Table, person: int) -> None:
        table.give_order(person, self.kind, self.card)


class SetBot(Command):
    type: Literal["bot"]
    seat: int
    level: Key | None

    def give(self, table: Table, person: int) -> None:
        with table.changing() as participants:
            participants.set_bot(person, self.seat, self.level)


class Concede(Command):
    type: Literal["concede"]
    seat: int

    def give(self, table: Table, person: int) -> None:
        table.concede(person, self.seat)


class ChooseDeck(Command):
    cost = CHAT_COST
    type: Literal["deck"]
    seat: int
    bundled: Key

    def give(self, table: Table, person: int) -> None:
        table.bring_deck(person, self.seat, bundled_deck(self.bundled))


class NextGame(Command):
    type: Literal["next_game"]
    seat: int
    cards: Counts | None = None
    starter: int | None = None

    def give(self, table: Table, person: int) -> None:
        table.next_game(person, self.seat, self.cards, self.starter)


class NewLink(Command):
    type: Literal["new_link"]
    seat: int | None

    def give(self, table: Table, person: int) -> None:
        with table.changing() as participants:
            participants.issue_link(person, self.seat)


class Rename(Command):
    cost = CHAT_COST
    type: Literal["name"]
    name: Name

    def give(self, table: Table, person: int) -> None:
        with table.changing() as participants:
            participants.rename(person, self.name)


class Chat(Command):
    cost = CHAT_COST
    type: Literal["chat"]
    text: ChatText
    name: Name = ""

    def give(self, table: Table, person: int) -> None:
        with table.changing() as participants:
            participants.say(person, self.text, name=self.name)


Moves = Answer | Attack | Pass | GoBack | GoOn | EarlierLog | Consent | Hint | Concede
Arrangements = SetStops | ShowHand | GiveOrder | SetBot | ChooseDeck | NextGame | NewLink | Rename | Chat
COMMANDS: Final[TypeAdapter[Command]] = TypeAdapter(
    Annotated[Moves | Arrangements, Field(discriminator="type")], config=ConfigDict(defer_build=True)
)


def parse(message: str | bytes) -> Command:
    if len(message) > LARGEST_MESSAGE:
        raise TooLarge(LARGEST_MESSAGE)
    try:
        return COMMANDS.validate_json(message)
    except ValidationError as error:
        raise malformed(cause_of(error)) from error
