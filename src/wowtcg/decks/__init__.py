"""Decks: what they are, whether they are legal, and the files that they come in."""
