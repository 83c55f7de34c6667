"""Servants of the Betrayer."""
