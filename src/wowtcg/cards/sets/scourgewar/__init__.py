"""Scourgewar."""
