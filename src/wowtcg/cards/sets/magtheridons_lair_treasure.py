"""Magtheridon's Lair Treasure."""

CARDS = []
