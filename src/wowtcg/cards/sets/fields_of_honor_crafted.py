"""Fields of Honor Crafted."""

from wowtcg.engine.definition import Definition

CARDS: list[Definition] = []
