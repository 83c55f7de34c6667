"""A paused game as JSON-ready data, and back. Cards and powers go by their addresses, never by an index."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Final

from wowtcg.engine import topics
from wowtcg.engine.addresses import directory
from wowtcg.engine.model import caches
from wowtcg.engine.model.card import Card, ids
from wowtcg.engine.model.catalogue import Catalogue
from wowtcg.engine.model.decision import Result
from wowtcg.engine.model.definition import BLANK, Definition
from wowtcg.engine.model.dice import Dice
from wowtcg.engine.model.rule_sets import RULE_SETS
from wowtcg.engine.model.seat import Seat
from wowtcg.engine.model.state import FIRST_CARDS, State
from wowtcg.engine.model.variant import Variant
from wowtcg.engine.modifiers.events import Event
from wowtcg.engine.modifiers.in_force import Active
from wowtcg.engine.rules.knowledge import by_key
from wowtcg.engine.rules.priority import run
from wowtcg.engine.tree.cost_choice import PRINTED_COST, CostChoice
from wowtcg.engine.tree.nodes import Node
from wowtcg.engine.tree.power import Clause
from wowtcg.engine.tree.scope import Frame, Packet, Scope

Json = dict[str, Any]

# The attributes that are saved as they are.
STATE: Final = (
    "clock memory turn turn_seat rotation last_turn_seat first_seat opening extra_turns step uses attacker defender "
    "sabotage protecting weapons priority passes idempotent_uses triggers_running needs_checks needs_uniqueness_check "
    "needs_loss_check reprinted order has_borrowed_cards checks_are_settled events_before_priority first_id_of_turn"
).split()
SEAT: Final = (
    "hero placed turns attackers harmed_with turns_to_skip turns_owed fallen decked out relies_on_raised_limit "
    "pays_by_hand orders_by_hand always_stops deck_face_up"
).split()
PILES: Final = "deck hand graveyard removed aside event_deck event_graveyard party resources".split()
CARD: Final = (
    "kinds owner controller default_controller zone known became exhausted face_down just_arrived hosting damage host "
    "wielder last_atk last_health counters notes word"
).split()
SCOPE: Final = "you controller source sort id x word done notes".split()
PACKET: Final = "source to amount types tools combat preventable healing fatal landed applied".split()
COST_CHOICE: Final = "alternate free imposed".split()
FRAME: Final = "seat stage count picked".split()
ACTIVE: Final = "until until_seat once batch locked".split()


def _plain(thing: object, attributes: list[str], blank: object) -> Json:
    """Only what differs from a blank is written, so that a new attribute needs no migration."""
    data: Json = {}
    for name in attributes:
        value = getattr(thing, name)
        if value != getattr(blank, name):
            data[name] = value
    return data


def _fill(thing: object, attributes: list[str], data: Json) -> None:
    for name in attributes:
        if name in data:
            if type(data[name]) is not type(getattr(thing, name)):
                raise TypeError(name)
            setattr(thing, name, data[name])


def _blank_card(id: int, definition: Definition) -> Card:
    return Card(id, definition, 0, 0, 0, 0)


def _blank_scope() -> Scope:
    return Scope(0, 0, "", None)


def _blank_packet() -> Packet:
    return Packet(0, 0, 0, 0, [])


def _blank_state(variant: Variant, rules: str, catalogue: Catalogue, dice: Dice) -> State:
    return State(variant, RULE_SETS[rules], catalogue, dice, FIRST_CARDS.copy(), [])


@lru_cache(maxsize=256)  # a table saves the same cards turn after turn
def _addresses(variant: Variant, definitions: tuple[Definition, ...]) -> dict[Node, str]:
    """A node that several cards share goes by its first address."""
    nodes = directory(variant, list(definitions))
    return {nodes[address]: address for address in sorted(nodes, reverse=True)}


class _Writer:
    def __init__(self, addresses: dict[Node, str]) -> None:
        self.addresses = addresses
        self.scopes: list[Scope] = []
        self.blank_card = _blank_card(0, BLANK)

    def node(self, node: Node | None) -> str | None:
        return None if node is None else self.addresses[node]

    def card(self, card: Card) -> Json:
        data = {"card": card.definition.key, **_plain(card, CARD, self.blank_card)}
        return data if card.printed is card.definition else {**data, "printed": card.printed.key}

    def scope(self, scope: Scope) -> Json:
        data = {"action": self.node(scope.action), **_plain(scope, SCOPE, _blank_scope())}
        choice = _plain(scope.cost_choice, COST_CHOICE, PRINTED_COST)
        return {**data, "cost_choice": choice} if choice else data

    def shared(self, scope: Scope) -> int:
        """A link and its frames share one scope, so those are written once and then counted off."""
        if scope not in self.scopes:
            self.scopes.append(scope)
        return self.scopes.index(scope)

    def frame(self, frame: Frame) -> Json:
        return {
            "effect": self.node(frame.effect),
            "scope": self.shared(frame.scope),
            "packets": [_plain(packet, PACKET, _blank_packet()) for packet in frame.packets],
            **_plain(frame, FRAME, Frame(frame.effect, frame.scope)),
        }

    def active(self, active: Active) -> Json:
        clause = active.clause
        return {
            "modifier": self.node(clause.modifier),
            "subject": self.node(clause.subject),
            "condition": self.node(clause.condition),
            "remains": self.node(active.remains),
            "zones": clause.zones,
            "keyword": clause.keyword,
            "scope": self.scope(active.scope),
            "only": active.only,
            "key": active.key,
            **_plain(active, ACTIVE, Active(clause, active.scope, 0, 0)),
        }


def _event(event: Event) -> list[Any]:
    packet = None if event.packet is None else _plain(event.packet, PACKET, _blank_packet())
    return [topics.NAMES[event.topic], event.card, event.other, event.amount, event.word, packet]


def _seat(seat: Seat) -> Json:
    piles = {name: ids(getattr(seat, name)) for name in PILES}
    return {"team": seat.team, **piles, **_plain(seat, SEAT, Seat(0, 0))}


def dump(game: State) -> Json:
    cards = game.cards[len(FIRST_CARDS) :]
    own = game.variant.definitions()
    real = {card.identity() for card in cards if card.identity().set_code and card.identity() not in own}
    definitions = sorted(real, key=by_key)
    writer = _Writer(_addresses(game.variant, tuple(definitions)))
    blank = _blank_state(game.variant, game.rules.name, game.catalogue, game.dice)
    return {
        "variant": game.variant.saved_as(),
        "rules": game.rules.name,
        "dice": [game.dice.a, game.dice.b, game.dice.c, game.dice.d],
        "definitions": [definition.key for definition in definitions],
        "cards": [writer.card(card) for card in cards],
        "seats": [_seat(seat) for seat in game.seats],
        "modifiers": {
            topics.NAMES[topic]: [writer.active(active) for active in actives]
            for topic, actives in enumerate(game.index)
            if actives
        },
        "history": [_event(event) for event in game.history],
        "chain": [writer.shared(link) for link in game.chain],
        "waiting": [writer.shared(link) for link in game.waiting],
        "frames": [writer.frame(frame) for frame in game.frames],
        "scopes": [writer.scope(scope) for scope in writer.scopes],
        "winners": None if game.result is None else list(game.result.winners),
        **_plain(game, STATE, blank),
    }


class _Reader:
    def __init__(self, nodes: dict[str, Node]) -> None:
        self.nodes = nodes

    def node(self, address: str | None) -> Any:
        return None if address is None else self.nodes[address]

    def card(self, id: int, data: Json) -> Card:
        card = _blank_card(id, self.node(data["card"]))
        card.printed = self.node(data.get("printed", data["card"]))
        _fill(card, CARD, data)
        return card

    def scope(self, data: Json) -> Scope:
        scope = _blank_scope()
        scope.action = self.node(data["action"])
        if data.get("cost_choice"):
            scope.cost_choice = CostChoice(**data["cost_choice"])
        _fill(scope, SCOPE, data)
        return scope

    def frame(self, data: Json, scopes: list[Scope]) -> Frame:
        frame = Frame(self.node(data["effect"]), scopes[data["scope"]])
        frame.packets = [_read_packet(packet) for packet in data["packets"]]
        _fill(frame, FRAME, data)
        return frame

    def active(self, topic: int, data: Json) -> Active:
        subject, condition = self.node(data["subject"]), self.node(data["condition"])
        clause = Clause(topic, self.node(data["modifier"]), subject, condition, data["zones"])
        clause.keyword = data["keyword"]
        active = Active(clause, self.scope(data["scope"]), data["only"], data["key"])
        active.remains = self.node(data["remains"])
        _fill(active, ACTIVE, data)
        return active


def _read_packet(data: Json) -> Packet:
    packet = _blank_packet()
    _fill(packet, PACKET, data)
    return packet


def _read_event(data: list[Any]) -> Event:
    packet = None if data[5] is None else _read_packet(data[5])
    return Event(topics.NAMES.index(data[0]), data[1], data[2], data[3], data[4], packet)


def _timestamp(active: Active) -> int:
    return active.key


def load(data: Json, variant: Variant, catalogue: Catalogue) -> State:
    """Damaged data raises LookupError, TypeError, ValueError, AttributeError or AssertionError."""
    reader = _Reader(directory(variant, [catalogue.definition(key) for key in data["definitions"]]))
    a, b, c, d = data["dice"]
    game = _blank_state(variant, data["rules"], catalogue, Dice(a, b, c, d))
    _fill(game, STATE, data)
    for card in data["cards"]:
        game.cards.append(reader.card(len(game.cards), card))
    for index, saved in enumerate(data["seats"]):
        seat = Seat(index, saved["team"])
        _fill(seat, SEAT, saved)
        for name in PILES:
            setattr(seat, name, [game.cards[card] for card in saved[name]])
        game.seats.append(seat)
    game.index = game.index.copy()
    for name, actives in data["modifiers"].items():
        topic = topics.NAMES.index(name)
        game.index[topic] = [reader.active(topic, active) for active in actives]
    caches.refresh(game)
    game.lasting = sorted([active for found in game.index for active in found if active.until], key=_timestamp)
    game.history = [_read_event(event) for event in data["history"]]
    scopes = [reader.scope(scope) for scope in data["scopes"]]
    game.chain = [scopes[place] for place in data["chain"]]
    game.waiting = [scopes[place] for place in data["waiting"]]
    game.frames = [reader.frame(frame, scopes) for frame in data["frames"]]
    if data["winners"] is not None:
        game.result = Result(tuple(data["winners"]))
    run(game)
    return game
