"""Playing and replaying in a terminal, at the same tables as in the browser."""
