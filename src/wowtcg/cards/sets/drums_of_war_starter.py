"""Drums of War Starter."""

from wowtcg.engine.definition import Definition

CARDS: list[Definition] = []
