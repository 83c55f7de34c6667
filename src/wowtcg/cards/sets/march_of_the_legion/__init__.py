"""March of the Legion."""
