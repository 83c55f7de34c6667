"""Drums of War Starter."""

CARDS = []
