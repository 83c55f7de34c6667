"""Things that happen. They trigger powers (CR 703), fill the turn's history, and feed the log."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from wowtcg.engine import topics
from wowtcg.engine.model import caches
from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.model.state import END, NO_ACTIVES
from wowtcg.engine.modifiers import in_force
from wowtcg.engine.modifiers.in_force import Active
from wowtcg.engine.terms import RESOURCE
from wowtcg.engine.tree.cost_choice import PRINTED_COST
from wowtcg.engine.tree.nodes import Condition, Node, Selector
from wowtcg.engine.tree.power import Triggered
from wowtcg.engine.tree.scope import (
    AMOUNT,
    CREATED_ON,
    DEALER,
    FIXED_AMOUNT,
    GRANTOR,
    OTHER,
    RULE,
    THAT,
    TOOLS,
    TRIGGER,
    Frame,
    Packet,
    Scope,
)

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State
    from wowtcg.engine.tree.action import Action

NO_CHANGES: Final[dict[int, int]] = {}
_IS_KEPT: Final = topics.table(topics.KEPT_EVENTS)


@mypyc_attr(acyclic=True)
class Event:
    """`topics` says what the card, the other card and the amount are for each kind of event."""

    def __init__(self, topic: int, card: int, other: int, amount: int, word: str, packet: Packet | None) -> None:
        self.topic: Final = topic
        self.card: Final = card
        self.other: Final = other
        self.amount: Final = amount
        self.word: Final = word
        self.packet: Final = packet


class Record:
    """An event for the log, with its two cards as they were then."""

    def __init__(self, event: Event, turn: int, card: Card, other: Card) -> None:
        self.event: Final = event
        self.turn: Final = turn
        self.card: Final = card
        self.other: Final = other


@mypyc_attr(allow_interpreted_subclasses=True)
class PacketTest(Node):
    def passes(self, game: State, scope: Scope, packet: Packet) -> bool:
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Occurrence(Node):
    """A description of events. `provided` is tested once, as the event happens."""

    topic: int
    card: Selector | None = None
    other: Selector | None = None
    damage: PacketTest | None = None
    word: str = ""
    provided: Condition | None = None
    zones: int = 0  # for an event whose amount is a zone
    by_you: bool = False  # for an event whose amount is the seat that does it

    def describes(self, game: State, scope: Scope, event: Event, controllers: dict[int, int] = NO_CHANGES) -> bool:
        """For a past event, `controllers` gives who then had each card that has since changed hands."""
        if event.topic != self.topic or (self.word and self.word != event.word):
            return False
        if (self.zones and not self.zones & event.amount) or (self.by_you and event.amount != scope.you):
            return False
        if self.card is not None and not self.card.matches(game, scope, _as_held(game, event.card, controllers)):
            return False
        if self.other is not None and not self.other.matches(game, scope, _as_held(game, event.other, controllers)):
            return False
        if self.damage is not None and (event.packet is None or not self.damage.passes(game, scope, event.packet)):
            return False
        return self.provided is None or self.provided.holds(game, _about_event(scope, event))


def _as_held(game: State, id: int, controllers: dict[int, int]) -> Card:
    card = game.cards[id]
    if controllers is not NO_CHANGES and id in controllers:
        card = card.copy()
        card.controller = controllers[id]
    return card


def about(scope: Scope, card: int, other: int, amount: int) -> Scope:
    """A copy of the scope in which "that card", "the other" and "that much" are an event's."""
    twin = scope.copy()
    notes = scope.notes.copy()
    notes[THAT] = [card]
    notes[OTHER] = [other]
    notes[AMOUNT] = [amount]
    twin.notes = notes
    twin.you = twin.controller
    twin.id = 0
    twin.cost_choice = PRINTED_COST
    return twin


def _about_event(scope: Scope, event: Event) -> Scope:
    twin = about(scope, event.card, event.other, event.amount)
    if event.packet is not None:
        twin.note(TOOLS, event.packet.tools)
        twin.note(DEALER, [event.packet.source])
    return twin


def emit(
    game: State,
    topic: int,
    card: Card,
    other: Card = NOBODY,
    amount: int = 0,
    word: str = "",
    packet: Packet | None = None,
    awaiting: list[Active] = NO_ACTIVES,
) -> None:
    """Events that happen at once are all "the next" (CR 703.1a), so each is given what was `awaiting_next` before."""
    if caches.calls_for_checks(game, topic):
        game.needs_checks = True
    watchers = in_force.watching(game, topic)
    for active in awaiting:
        if active.clause.topic == topic and active not in watchers:
            watchers = watchers + [active]
    kept = _IS_KEPT[topic] and not (topic == topics.EXHAUSTED and card.kinds & RESOURCE)
    if not kept and not watchers and game.log is None:
        return
    event = Event(topic, card.id, other.id, amount, word, packet)
    if kept:
        game.history.append(event)
    if game.log is not None:
        game.log.append(Record(event, game.turn, card.copy(), other.copy()))
    floor = len(game.frames)
    for active in watchers:
        _offer(game, active, event, floor)


def record(game: State, topic: int, card: Card) -> None:
    """Log an event, for one that powers may see at another time: see `offer`."""
    if game.log is not None:
        game.log.append(Record(Event(topic, card.id, 0, 0, "", None), game.turn, card.copy(), NOBODY.copy()))


def offer(game: State, topic: int, card: Card) -> None:
    """Show powers an event that the log already has."""
    if caches.calls_for_checks(game, topic):
        game.needs_checks = True
    floor = len(game.frames)
    for active in in_force.watching(game, topic):
        _offer(game, active, Event(topic, card.id, 0, 0, "", None), floor)


def offer_to_new_powers(game: State, card: Card) -> None:
    """Show a card's own arrival to the powers that it gave itself as it entered play."""
    event = Event(topics.ENTERED, card.id, 0, 0, "", None)
    floor = len(game.frames)
    for active in in_force.watching(game, topics.ENTERED):
        if active.scope.source == card.id and active.scope.number(GRANTOR) == card.id:
            power = active.modifier
            if isinstance(power, Triggered) and power not in card.printed.powers:
                _offer(game, active, event, floor)


def awaiting_next(game: State) -> list[Active]:
    """The modifiers that wait for the "next" of some event."""
    return [active for active in game.lasting if active.once] if game.lasting else NO_ACTIVES


def _awaits_a_later_turn(game: State, active: Active, event: Event) -> bool:
    """A turn whose start was moved to its end is not "the next turn" for what was created during it."""
    is_a_start = event.topic == topics.TURN_STARTED or event.topic == topics.TURN_BEGAN
    return is_a_start and game.step == END and active.scope.number(CREATED_ON) == game.turn


def _offer(game: State, active: Active, event: Event, floor: int) -> None:
    power = active.modifier
    assert isinstance(power, Triggered)
    if not any(occurrence.describes(game, active.scope, event) for occurrence in power.occurrences):
        return
    if active.until and (active.once or power.immediate) and _awaits_a_later_turn(game, active, event):
        return
    if not in_force.applies(game, active, game.cards[active.only or active.scope.source], NOBODY):
        return
    scope = _about_event(active.scope, event)
    if event.topic == topics.ENTERED and event.card == scope.source:
        scope.x = event.amount
    condition = power.action.condition
    if condition is not None and not condition.holds(game, scope):
        return
    if power.fixed is not None:
        scope.note(FIXED_AMOUNT, [power.fixed.value(game, scope)])
    if active.once:
        in_force.remove(game, active)
    effect = power.action.effect
    if not power.immediate:
        trigger(game, scope, power.action)
    elif effect is not None:
        scope.sort = RULE
        game.frames.insert(floor, Frame(effect, scope))


def trigger(game: State, scope: Scope, action: Action) -> None:
    """Create a triggered effect, which waits to be added to the chain (CR 708.1). The scope becomes its own."""
    scope.sort = TRIGGER
    scope.action = action
    game.waiting.append(scope)
