"""Wrathgate."""
