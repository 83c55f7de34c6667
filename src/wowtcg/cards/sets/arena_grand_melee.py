"""Arena Grand Melee."""

CARDS = []
