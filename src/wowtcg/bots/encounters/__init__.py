"""What each raid asks of a bot beyond good trades."""
