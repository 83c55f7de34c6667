"""War of the Ancients."""
