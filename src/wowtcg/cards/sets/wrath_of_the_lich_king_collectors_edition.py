"""Wrath of the Lich King Collector's Edition."""

from wowtcg.engine.definition import Definition

CARDS: list[Definition] = []
