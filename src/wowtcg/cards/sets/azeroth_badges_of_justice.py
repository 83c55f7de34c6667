"""Azeroth Badges of Justice."""

from wowtcg.engine.definition import Definition

CARDS: list[Definition] = []
