"""Through the Dark Portal: armor."""

from wowtcg.powers import DRUID, HUNTER, PALADIN, ROGUE, SHAMAN, WARRIOR, armor

CARDS = [
    armor(
        "Elven Chain Boots",
        "TDP-253",
        cost=3,
        instant=True,
        defense=2,
        classes=HUNTER | SHAMAN,
        tags=("Feet (1)", "Mail"),
    ),
    armor(
        "Ornate Adamantium Breastplate",
        "TDP-259",
        cost=5,
        defense=6,
        classes=PALADIN | WARRIOR,
        tags=("Chest (1)", "Plate"),
    ),
    armor("Pads of the Dread Wolf", "TDP-260", cost=1, defense=1, classes=DRUID | ROGUE, tags=("Feet (1)", "Leather")),
]
