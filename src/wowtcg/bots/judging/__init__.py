"""How good a position is: the numbers that describe it, and what is made of them."""
