"""The Hunt for Illidan."""
