"""Fields of Honor."""
