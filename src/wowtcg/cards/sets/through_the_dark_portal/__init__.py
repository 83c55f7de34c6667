"""Through the Dark Portal."""
