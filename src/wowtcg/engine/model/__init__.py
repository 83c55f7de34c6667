"""What a game is made of: cards, seats, the state and its caches, dice and decisions."""
