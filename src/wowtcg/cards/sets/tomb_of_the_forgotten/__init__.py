"""Tomb of the Forgotten."""
