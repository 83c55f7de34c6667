"""Naxxramas Treasure."""

CARDS = []
