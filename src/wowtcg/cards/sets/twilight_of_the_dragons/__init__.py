"""Twilight of the Dragons."""
