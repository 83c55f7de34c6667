"""BlizzCon 2007."""

from wowtcg.engine.definition import Definition

CARDS: list[Definition] = []
