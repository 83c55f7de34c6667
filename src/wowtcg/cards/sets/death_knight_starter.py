"""Death Knight Starter."""

CARDS = []
