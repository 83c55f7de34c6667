"""The trees that cards are written in, and the frames that run them."""
