"""Drums of War."""
