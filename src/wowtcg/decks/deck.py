"""A hero and its cards."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine.definition import Definition


@dataclass(frozen=True)
class Deck:
    """`cards` and `side` hold a definition once for each copy."""

    hero: Definition
    cards: tuple[Definition, ...]
    side: tuple[Definition, ...] = ()
    name: str = ""
