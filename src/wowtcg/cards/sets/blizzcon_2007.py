"""BlizzCon 2007."""

CARDS = []
