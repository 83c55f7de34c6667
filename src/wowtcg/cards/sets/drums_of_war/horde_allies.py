"""Drums of War: Horde allies."""

from wowtcg.powers import BERSERKING, FEROCITY, FROST, HORDE, MELEE, NATURE, PROTECTOR, WAR_STOMP, ally

CARDS = [
    ally(
        "Darbun Steppeheart",
        "DOW-163",
        cost=3,
        atk=2,
        health=4,
        deals=MELEE,
        faction=HORDE,
        tags=("Tauren", "Warrior"),
        powers=[PROTECTOR, WAR_STOMP],
    ),
    ally(
        "Himul Longstrider",
        "DOW-170",
        cost=2,
        atk=3,
        health=2,
        deals=FROST,
        faction=HORDE,
        tags=("Tauren", "Shaman"),
        powers=[WAR_STOMP],
    ),
    ally(
        "Jee'zee",
        "DOW-173",
        cost=2,
        atk=0,
        health=5,
        deals=NATURE,
        faction=HORDE,
        tags=("Troll", "Shaman"),
        powers=[FEROCITY, BERSERKING],
    ),
    ally(
        "Zi'mo",
        "DOW-199",
        cost=3,
        atk=4,
        health=3,
        deals=FROST,
        faction=HORDE,
        tags=("Troll", "Mage"),
        powers=[BERSERKING],
    ),
]
