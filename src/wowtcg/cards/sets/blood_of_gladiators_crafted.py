"""Blood of Gladiators Crafted."""

CARDS = []
