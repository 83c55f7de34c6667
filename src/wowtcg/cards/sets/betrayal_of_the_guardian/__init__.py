"""Betrayal of the Guardian."""
