"""Black Temple Raid."""

from wowtcg.engine.definition import Definition

CARDS: list[Definition] = []
