"""Dungeon Treasure."""
