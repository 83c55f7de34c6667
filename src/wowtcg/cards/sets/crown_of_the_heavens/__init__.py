"""Crown of the Heavens."""
