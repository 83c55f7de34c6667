"""The shape of a view, as a browser gets it. A test holds real views to it, and the browser's types are made of it."""

from __future__ import annotations

from typing import Literal, NotRequired

from typing_extensions import TypedDict  # Before Python 3.12, pydantic checks only this one.


class Glimpse(TypedDict):
    """A card, or with `player` a player. `card` is null if the viewer does not know which it is."""

    id: int
    card: NotRequired[str | None]
    seat: NotRequired[int]
    zone: NotRequired[str]
    face_down: NotRequired[bool]
    player: NotRequired[int]


class StatChange(TypedDict):
    source: str
    change: int


class Stat(TypedDict):
    value: int
    printed: int
    changes: list[StatChange]


class Numbers(TypedDict, total=False):
    """A card's numbers as they are now."""

    atk: Stat
    health: Stat
    defense: Stat
    strike_cost: Stat
    damage: int
    damage_types: list[str]


class Piece(Glimpse, Numbers, total=False):
    """A card in any zone. Only one in play has more than a glimpse, and `face` is the key of its side that is up."""

    face: str | None
    types: list[str]
    exhausted: bool
    just_arrived: bool
    silenced: bool
    counters: dict[str, int]
    host: int | None
    wielder: int | None
    keywords: list[str]


class Side(TypedDict):
    seat: int
    team: int
    out: bool
    hero: int | None
    party: list[Piece]
    resources: list[Piece]
    hand: list[Piece]
    hand_size: int
    deck_size: int
    deck_top: list[Piece]
    graveyard: list[Piece]
    removed: list[Piece]
    aside: list[Piece]
    event_deck_size: int
    event_graveyard: list[Piece]
    placed: int


class Link(TypedDict):
    """A link of the chain. A replay's has no `text`."""

    id: int | None
    sort: str
    seat: int
    source: Glimpse
    x: int
    targets: list[Glimpse]
    text: NotRequired[str]


class LastingEffect(TypedDict):
    on: int
    source: str
    text: str
    shields: bool


class Combat(TypedDict):
    attacker: int | None
    defender: int | None
    sabotage: bool


class Pending(TypedDict):
    """Whose decision it is. Only that seat is told more."""

    seat: int
    kind: NotRequired[str]
    source: NotRequired[Glimpse | None]
    subject: NotRequired[Glimpse | None]
    amount: NotRequired[int]


class Result(TypedDict):
    winners: list[int]


class View(TypedDict):
    """`standing` is a `Standing` in a raid, and empty in a duel."""

    variant: Literal["duel", "raid"]
    rules: str
    turn: int
    turn_seat: int
    step: str
    seats: list[Side]
    chain: list[Link]
    effects: NotRequired[list[LastingEffect]]
    combat: Combat | None
    standing: dict[str, object]
    decision: Pending | None
    result: Result | None


class Place(TypedDict):
    name: str
    card: str | None
    bosses: list[str]
    resets: bool


class RaidDeck(TypedDict):
    name: str
    size: int


class TokenPile(TypedDict):
    card: str
    left: int
    copies: int


class Badge(TypedDict):
    seat: int
    kind: str
    number: int | None
    out_of: int | None


class Standing(TypedDict):
    """A raid may add fields of its own, for its own part of the page."""

    raid: str
    leader: int
    options: list[str]
    practice: bool
    places: list[Place]
    plan: list[str]
    route: list[str]
    cleared: list[str]
    place: str | None
    boss: str | None
    met: list[str]
    defeated: list[str]
    decks: list[RaidDeck]
    tokens: list[TokenPile]
    badges: list[Badge]
    returning: list[int]
    conceded: list[int]
