"""What outlasts one table: events of Swiss rounds, and the adventure. See `docs/limited.md` and `docs/adventure.md`."""
