"""War of the Elements."""
