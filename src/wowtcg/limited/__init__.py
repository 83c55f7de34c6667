"""Playing with the cards that one has: boosters, pools, drafts, and bots' picks and decks. See `docs/limited.md`."""
