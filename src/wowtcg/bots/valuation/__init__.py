"""What a seat makes of the cards that it can see: their worth, and the worth of what they do."""
