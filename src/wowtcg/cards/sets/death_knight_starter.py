"""Death Knight Starter."""

from wowtcg.engine.definition import Definition

CARDS: list[Definition] = []
