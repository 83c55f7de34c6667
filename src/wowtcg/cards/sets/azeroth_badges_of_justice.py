"""Azeroth Badges of Justice."""

CARDS = []
