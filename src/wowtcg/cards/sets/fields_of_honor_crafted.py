"""Fields of Honor Crafted."""

CARDS = []
