"""Fires of Outland."""
