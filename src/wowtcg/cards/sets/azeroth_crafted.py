"""Azeroth Crafted."""

CARDS = []
