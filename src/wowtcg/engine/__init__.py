"""The rules of the game. It names no card, no raid and no human language, and does no I/O."""
