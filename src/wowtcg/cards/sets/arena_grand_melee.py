"""Arena Grand Melee."""

from wowtcg.engine.definition import Definition

CARDS: list[Definition] = []
