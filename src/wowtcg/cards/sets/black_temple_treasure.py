"""Black Temple Treasure."""

CARDS = []
