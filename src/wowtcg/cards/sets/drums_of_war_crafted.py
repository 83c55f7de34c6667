"""Drums of War Crafted."""

CARDS = []
