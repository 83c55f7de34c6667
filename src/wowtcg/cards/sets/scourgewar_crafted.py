"""Scourgewar Crafted."""

CARDS = []
