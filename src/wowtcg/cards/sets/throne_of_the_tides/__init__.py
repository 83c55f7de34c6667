"""Throne of the Tides."""
