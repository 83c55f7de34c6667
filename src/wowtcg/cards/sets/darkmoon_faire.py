"""Darkmoon Faire."""

from wowtcg.engine.definition import Definition

CARDS: list[Definition] = []
