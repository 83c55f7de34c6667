"""The rules themselves: turns, priority, the chain, combat, damage and zones."""
