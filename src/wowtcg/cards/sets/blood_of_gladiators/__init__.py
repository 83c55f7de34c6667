"""Blood of Gladiators."""
