"""Scourgewar Crafted."""

from wowtcg.engine.definition import Definition

CARDS: list[Definition] = []
