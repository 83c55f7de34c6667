"""Refuses a tree in which a word stands where another part of speech belongs, such as a number for a target."""

from __future__ import annotations

import re
from typing import Final

from wowtcg.engine.modifiers.events import Occurrence, PacketTest
from wowtcg.engine.rules.picking import Noted, Pick, Picking, Together
from wowtcg.engine.rules.steps import Mode, ModeChoice
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Amount, Condition, Effect, Node, Selector
from wowtcg.engine.tree.power import Modifier, Power, Triggered
from wowtcg.powers.amounts import Bound
from wowtcg.powers.groups import Group, Trait
from wowtcg.powers.replacements import Damage

_PARTS: Final[list[type[Node]]] = [
    Action,
    Amount,
    Bound,
    Condition,
    Damage,
    Effect,
    Group,
    Modifier,
    Mode,
    ModeChoice,
    Noted,
    Occurrence,
    PacketTest,
    Pick,
    Picking,
    Power,
    Selector,
    Together,
    Trait,
    Triggered,
]
_BY_NAME: Final = {part.__name__: part for part in _PARTS}
_ANNOTATION: Final = re.compile(r"(?:tuple\[)?(\w+)(?:, \.\.\.\])?(?: \| None)?")
_FIELDS: Final[dict[type, list[tuple[str, type[Node]]]]] = {}


def _fields(node: object) -> list[tuple[str, type[Node]]]:
    """The fields that hold other nodes. A compiled node has none to check, since its constructor checks them."""
    if type(node) not in _FIELDS:
        found: list[tuple[str, type[Node]]] = []
        for name, field in getattr(node, "__dataclass_fields__", {}).items():
            match = _ANNOTATION.fullmatch(field.type) if isinstance(field.type, str) else None
            if match and match[1] in _BY_NAME:
                found.append((name, _BY_NAME[match[1]]))
        _FIELDS[type(node)] = found
    return _FIELDS[type(node)]


def check_parts(card: str, parts: tuple[object, ...], wanted: type[Node]) -> None:
    for part in parts:
        if not isinstance(part, wanted):
            given = f"a word of type {type(part).__name__}" if isinstance(part, Node) else repr(part)
            raise TypeError(f"{card}: {given} stands where one of type {wanted.__name__} belongs")
        for name, below in _fields(part):
            value = getattr(part, name)
            if value is not None:
                check_parts(card, value if isinstance(value, tuple) else (value,), below)
