"""Icecrown."""
