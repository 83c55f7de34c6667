"""Wrath of the Lich King Collector's Edition."""

CARDS = []
