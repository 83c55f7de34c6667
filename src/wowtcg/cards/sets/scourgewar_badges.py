"""Scourgewar Badges."""

CARDS = []
