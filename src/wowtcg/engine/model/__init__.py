"""What a game is made of: cards, seats, the state, dice and decisions."""
