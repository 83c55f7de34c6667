"""Scourgewar Badges."""

from wowtcg.engine.definition import Definition

CARDS: list[Definition] = []
