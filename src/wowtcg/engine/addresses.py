"""Stable names for the nodes of trees, so that a save can point into them.

A node's address is its card's key, its power's label, and the fields that lead down to it.
"""

from __future__ import annotations

from typing import Final

from wowtcg.engine.model.definition import BLANK, SEAT, STAND_IN, Definition
from wowtcg.engine.model.variant import Variant
from wowtcg.engine.rules import (
    announcing,
    attacking,
    combat,
    damage,
    dealing,
    drawing,
    paying,
    priority,
    turn,
    uniqueness,
)
from wowtcg.engine.rules.arranging import ARRANGING
from wowtcg.engine.rules.resolving import RESOLVED
from wowtcg.engine.rules.stashing import STASHING
from wowtcg.engine.rules.striking import STRIKING
from wowtcg.engine.rules.zones import MOVING, ORDERING_MOVES
from wowtcg.engine.tree.nodes import Node

PROCEDURES: Final[dict[str, Node]] = {
    "adding": announcing.ADDING,
    "arranging": ARRANGING,
    "concluding": combat.CONCLUDING,
    "dealing": damage.DEALING,
    "drawing": drawing.DRAWING,
    "drawing_bottom": drawing.DRAWING_BOTTOM,
    "healing": damage.HEALING,
    "keeping_location": uniqueness.KEEPING_LOCATION,
    "moving": MOVING,
    "mulligans": dealing.MULLIGANS,
    "ordering": priority.ORDERING,
    "ordering_moves": ORDERING_MOVES,
    "paying": paying.PAYING,
    "proposing": attacking.PROPOSING,
    "protecting": combat.PROTECTING,
    "readying": turn.READYING,
    "repairing": uniqueness.REPAIRING,
    "resolved": RESOLVED,
    "stashing": STASHING,
    "striking": STRIKING,
    "wrapping_up": turn.WRAPPING_UP,
}


def _below(node: Node, address: str, nodes: dict[str, Node]) -> None:
    if isinstance(node, Definition):
        address = node.key
        if address in nodes:
            return
    nodes[address] = node
    for name, child in node.children():
        _below(child, f"{address}/{name}", nodes)


_TREES: Final[dict[Node, dict[str, Node]]] = {}


def _tree(root: Node, address: str) -> dict[str, Node]:
    if root not in _TREES:
        nodes: dict[str, Node] = {}
        _below(root, address, nodes)
        _TREES[root] = nodes
    return _TREES[root]


def directory(variant: Variant, definitions: list[Definition]) -> dict[str, Node]:
    """Every node that a game with these cards can be pointing at, by address."""
    nodes: dict[str, Node] = {}
    for definition in [BLANK, SEAT, STAND_IN, *definitions, *variant.definitions()]:
        nodes.update(_tree(definition, definition.key))
    for name, node in [*PROCEDURES.items(), *variant.nodes().items()]:
        nodes.update(_tree(node, f"rules:{name}"))
    return nodes
