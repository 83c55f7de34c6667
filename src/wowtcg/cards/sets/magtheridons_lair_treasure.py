"""Magtheridon's Lair Treasure."""

from wowtcg.engine.definition import Definition

CARDS: list[Definition] = []
