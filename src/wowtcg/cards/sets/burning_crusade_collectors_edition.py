"""Burning Crusade Collector's Edition."""

CARDS = []
