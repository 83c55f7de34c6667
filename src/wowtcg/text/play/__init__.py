"""What is said during a game: prompts, options and the log."""
