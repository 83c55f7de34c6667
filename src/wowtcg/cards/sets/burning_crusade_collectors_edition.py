"""Burning Crusade Collector's Edition."""

from wowtcg.engine.definition import Definition

CARDS: list[Definition] = []
