"""Looks for a game in which a power matters: one that goes differently for a twin card that lacks just that power."""
