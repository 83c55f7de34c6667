"""The shape of what the server sends. docs/protocol.md explains it, and tools/browser_types.py copies it to JSDoc."""

from __future__ import annotations

from typing import Literal, NotRequired

from typing_extensions import TypedDict  # Before Python 3.12, pydantic checks only this one.

from wowtcg.tables.replay import TurnStart
from wowtcg.tables.session import Phase
from wowtcg.tables.steps import By
from wowtcg.tables.stops import Stops, Until
from wowtcg.web.view_types import Glimpse, View

Mode = Literal["duel", "raid"]
Player = Literal["here", "link", "bot"]

# Cards


class Span(TypedDict):
    text: str
    style: NotRequired[str]
    ref: NotRequired[str]
    card: NotRequired[str]


class Keyword(TypedDict):
    name: str
    english: str
    help: str


class Face(TypedDict):
    key: str
    name: str
    english_name: str
    type_line: str
    text: list[list[Span]]
    types: list[str]
    cost: int | str | None
    atk: int | None
    health: int | None
    defense: int | None
    strike_cost: int | None
    damage_types: list[str]
    classes: list[str]
    factions: list[str]
    tags: list[str]
    talents: list[str]
    instant: bool
    token: bool
    set: str
    number: int
    back: str | None
    keywords: list[Keyword]
    image: str | None


class DeckChoice(TypedDict):
    id: str
    name: str
    about: str
    hero: str
    hero_name: str
    classes: list[str]
    factions: list[str]
    bundled: bool
    purpose: str | None
    legal: bool
    heroic: bool


# What a raid tells of itself


class DefaultSeat(TypedDict):
    player: Player
    level: str | None


class RaidOption(TypedDict):
    id: str
    name: str
    about: str
    most_raiders: int
    singleton: bool


class PlaceGuide(TypedDict):
    id: str
    name: str
    colour: str
    note: str | None


class BossGuide(TypedDict):
    id: str
    name: str
    danger: str
    plan: str


class BadgeGuide(TypedDict):
    name: str
    about: str
    tone: str


class RulesTopic(TypedDict):
    name: str
    help: str


class RaidGuide(TypedDict):
    id: str
    name: str
    about: str
    party_size: int
    seats: list[DefaultSeat]
    most_resources: int
    retry: str
    options: list[RaidOption]
    places: list[PlaceGuide]
    bosses: list[BossGuide]
    decks: dict[str, str]
    badges: dict[str, BadgeGuide]
    summary: list[RulesTopic]


# A moment of the game


class Option(TypedDict):
    key: str
    verb: str
    card: Glimpse | None
    number: int
    word: str
    label: str
    cards: list[int]
    borrowed: bool


class Defender(TypedDict):
    key: str
    card: int
    verb: str
    player: int | None


class Danger(TypedDict):
    text: str
    advice: str
    victims: list[int]
    fatal: bool
    remedies: list[str]


class Prompt(TypedDict):
    """`main` is true in the seat's own action phase, with nothing on the chain."""

    seat: int
    kind: str
    main: bool
    text: str
    source: Glimpse | None
    subject: Glimpse | None
    amount: int
    options: list[Option]
    danger: Danger | None
    picked: list[int]
    shares: int
    why: dict[str, str]
    defenders: dict[str, list[Defender]]


class Entry(TypedDict):
    event: str
    turn: int
    card: Glimpse | None
    other: Glimpse | None
    amount: int
    word: str
    line: list[Span]
    damage_types: NotRequired[list[str]]
    combat: NotRequired[bool]
    tools: NotRequired[list[int]]


class Allowed(TypedDict):
    cancel: bool
    undo: bool
    undo_turn: bool
    retry: bool
    retry_quarter: bool
    concede: bool


class Score(TypedDict):
    game: int
    wins: list[int]


class State(TypedDict):
    """A live one brings `changes`, from which the browser makes its `view`."""

    type: Literal["state"]
    state: int
    latest: bool
    seat: int | None
    actor: int | None
    by: By | None
    view: View
    changes: NotRequired[list[object]]
    prompt: Prompt | None
    can: Allowed
    undo_to: int | None
    passing: Until | None
    score: Score | None
    reset: bool
    follows: bool
    earlier: int | None
    log: list[Entry]
    faces: dict[str, Face]


class LogPage(TypedDict):
    type: Literal["log"]
    before: int
    earlier: int | None
    log: list[Entry]
    faces: dict[str, Face]


# The table


class Seat(TypedDict):
    seat: int
    name: str
    player: Player
    level: str | None
    hero: str | None
    connected: bool
    ready: bool
    shows_hand: bool


class You(TypedDict):
    name: str
    named: bool
    has_stops: bool
    host: bool
    seats: list[int]
    curtain: bool


class Invitation(TypedDict):
    seat: int | None
    url: str
    qr: str


class FormatChoice(TypedDict):
    id: str
    name: str
    about: str


class Lobby(TypedDict):
    decks: list[DeckChoice]
    format: FormatChoice | None


class MatchDeck(TypedDict):
    cards: dict[str, int]
    side: dict[str, int]


class Match(Score):
    winner: int | None
    chooser: int | None
    starter: int | None
    decks: dict[str, MatchDeck]


class Request(TypedDict):
    what: Literal["undo", "retry"]
    text: str
    waiting: list[str]
    yours: bool
    asked: bool


class TeamOrder(TypedDict):
    kind: Literal["attack", "hold", "protect"]
    card: int
    text: str


class Table(TypedDict):
    type: Literal["table"]
    id: str
    mode: Mode
    rules: str
    raid: str | None
    heroic: bool
    guided: bool
    practice: bool
    retried: bool
    phase: Phase
    you: You
    seats: list[Seat]
    spectators: int
    stops: Stops
    links: list[Invitation] | None
    lobby: Lobby | None
    match: Match | None
    request: Request | None
    may_order: bool
    order: TeamOrder | None
    paused: bool
    has_secrets: bool
    save_url: str | None
    replay_url: str | None
    rematch_url: str | None
    home_url: str | None
    faces: NotRequired[dict[str, Face]]


class ChatLine(TypedDict):
    name: str
    seat: int | None
    text: str
    time: int
    saved: bool


class Chat(TypedDict):
    type: Literal["chat"]
    lines: list[ChatLine]


class Hint(TypedDict):
    type: Literal["hint"]
    state: int
    key: str
    label: str
    reason: str


class Notice(TypedDict):
    type: Literal["notice"]
    text: str
    fault: bool


class Refusal(TypedDict):
    type: Literal["error"]
    text: str
    stale: bool


# The host's games


class ListedSeat(TypedDict):
    name: str
    hero: str | None
    hero_name: str
    player: Player


class Summary(TypedDict):
    id: str
    url: str
    replay_url: str
    save_url: str
    has_secrets: bool
    mode: Mode
    title: str
    turn: int
    finished: bool
    retried: bool
    outcome: list[str]
    updated: int
    seats: list[ListedSeat]


class Outline(TypedDict):
    """Of a replay. `open_seats` is null when every hand is shown."""

    frames: int
    turns: list[TurnStart]
    seats: list[Seat]
    open_seats: list[int] | None
