"""The player cards: definitions only, in a package for each large set and a module for each small one."""
