"""Darkmoon Faire."""

CARDS = []
