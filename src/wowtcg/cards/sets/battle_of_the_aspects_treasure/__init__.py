"""Battle of the Aspects Treasure."""
