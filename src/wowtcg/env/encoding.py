"""What a seat may know, as 32-bit floats. Numbers come from what cards do, never from their names."""

from __future__ import annotations

from struct import Struct
from typing import Final

from wowtcg.bots.judging import features
from wowtcg.bots.reading.roles import ROLE_NAMES, roles_of
from wowtcg.engine import terms
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Option
from wowtcg.engine.model.definition import BLANK, Definition
from wowtcg.engine.model.state import STEP_NAMES, State
from wowtcg.engine.modifiers.characteristics import atk, has_keyword, health

ACTIONS: Final = 64
MORE: Final = ACTIONS - 1  # This action shows the next options of a decision that has too many for one page.

KINDS: Final = """
    mulligan priority defender protect strike armor target choose may mode x name payment trigger_order replacement
    damage_order bottom_order uniqueness keep_location hand_limit stay_exhausted other""".split()
VERBS: Final = """
    pass play place_up place_down use complete attack sabotage pick number word apply yes no done more other""".split()
TYPES: Final = {
    "hero": terms.HERO,
    "ally": terms.ALLY,
    "ability": terms.ABILITY,
    "weapon": terms.WEAPON,
    "armor": terms.ARMOR,
    "item": terms.ITEM,
    "quest": terms.QUEST | terms.LOCATION,
    "player": terms.PLAYER,
}
PRINTED_NAMES: Final = [*TYPES, "cost", "instant", *ROLE_NAMES]
STATUS_NAMES: Final = "own opposing in_play exhausted atk life protector".split()

POSITION_NAMES: Final = [
    *features.NAMES,
    "chain",
    "amount",
    *[f"step_{step}" for step in STEP_NAMES],
    *[f"asked_{kind}" for kind in KINDS],
]
CARD_NAMES: Final = PRINTED_NAMES + STATUS_NAMES
CONTEXT_NAMES: Final = ["source", "subject", "attacker", "defender", "top_of_chain"]
OPTION_NAMES: Final = [*[f"verb_{verb}" for verb in VERBS], "number", *CARD_NAMES]


def _floats(values: list[float]) -> bytes:
    return Struct(f"{len(values)}f").pack(*values)


def _one_hot(names: list[str]) -> dict[str, bytes]:
    return {name: _floats([1.0 if name == other else 0.0 for other in names]) for name in names}


_KINDS: Final = _one_hot(KINDS)
_VERBS: Final = _one_hot(VERBS)
_STEPS: Final = list(_one_hot(STEP_NAMES).values())
_SUMMARY: Final = Struct(f"{len(features.NAMES) + 2}f").pack
_STATUS: Final = Struct(f"{len(STATUS_NAMES)}f").pack
_NUMBER: Final = Struct("f").pack
_JOIN: Final = bytearray().join
_NOT_ASKED: Final = _floats([0.0] * len(KINDS))
_NO_CARD: Final = _floats([0.0] * len(CARD_NAMES))
_ZERO: Final = _floats([0.0])
_NO_OPTIONS: Final = [_floats([0.0] * len(OPTION_NAMES) * count) for count in range(ACTIONS + 1)]
_PRINTED: Final[dict[Definition, bytes]] = {}
_NOTHING: Final[list[Option]] = []


def page_of(game: State, seat: int, page: int) -> list[Option]:
    """The options that the seat's actions stand for."""
    asked = game.decision
    if asked is None or asked.seat != seat:
        return _NOTHING
    return asked.options if len(asked.options) <= MORE else asked.options[page * MORE : (page + 1) * MORE]


def action_count(game: State, seat: int, page: int) -> int:
    """The legal actions are the first so many."""
    asked = game.decision
    if asked is None or asked.seat != seat:
        return 0
    return min(ACTIONS, len(asked.options) - page * MORE)


def encode(game: State, seat: int, page: int) -> bytearray:
    """The position, then a row for each of `CONTEXT_NAMES`, and then a row for each action."""
    asked = game.decision
    if asked is not None and asked.seat != seat:
        asked = None
    summary = features.observe(game, seat)
    summary.append(float(len(game.chain)))
    summary.append(0.0 if asked is None else float(asked.amount))
    parts: list[bytes] = [
        _SUMMARY(*summary),
        _STEPS[game.step],
        _NOT_ASKED if asked is None else _KINDS[asked.kind if asked.kind in _KINDS else "other"],
    ]
    _add_card(parts, game, seat, 0 if asked is None else asked.source)
    _add_card(parts, game, seat, 0 if asked is None else asked.subject)
    _add_card(parts, game, seat, game.attacker)
    _add_card(parts, game, seat, game.defender)
    _add_card(parts, game, seat, game.chain[-1].source if game.chain else 0)
    for option in page_of(game, seat, page):
        parts.append(_VERBS[option.verb if option.verb in _VERBS else "other"])
        parts.append(_NUMBER(option.number) if option.number and option.verb == decision.NUMBER else _ZERO)
        _add_card(parts, game, seat, option.card)
    count = action_count(game, seat, page)
    if count == ACTIONS:
        parts += [_VERBS["more"], _ZERO, _NO_CARD]
    parts.append(_NO_OPTIONS[ACTIONS - count])
    return _JOIN(parts)


def _add_card(parts: list[bytes], game: State, seat: int, id: int) -> None:
    if not id:
        parts.append(_NO_CARD)
        return
    card = game.cards[id]
    face = _face(card, seat)
    printed = _PRINTED.get(face)
    if printed is None:
        printed = _PRINTED[face] = _printed(face)
    parts.append(printed)
    own, opposing = card.controller == seat, game.opposed(card.controller, seat)
    if card.zone == terms.PLAY and not card.became and card.kinds & (terms.CHARACTER | terms.WEAPON):
        life = health(game, card) - card.damage if card.kinds & terms.CHARACTER else 0
        protects = has_keyword(game, card, terms.PROTECTOR)
        parts.append(_STATUS(own, opposing, 1, card.exhausted, atk(game, card), life, protects))
    else:
        parts.append(_STATUS(own, opposing, card.zone == terms.PLAY, card.exhausted, face.atk, face.health, 0))


def _face(card: Card, seat: int) -> Definition:
    if not card.is_known_to(seat):
        return BLANK
    return card.identity() if card.printed is BLANK else card.printed


def _printed(card: Definition) -> bytes:
    types = [1.0 if card.kinds & kinds else 0.0 for kinds in TYPES.values()]
    return _floats([*types, float(card.cost), float(card.instant), *roles_of(card).in_hand])
