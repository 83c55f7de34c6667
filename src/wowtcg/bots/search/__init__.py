"""Looking ahead, on samples of the game."""
