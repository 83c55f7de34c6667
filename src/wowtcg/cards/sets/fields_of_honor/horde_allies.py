"""Fields of Honor: Horde allies."""

from wowtcg.powers import FIRE, FROST, HORDE, MELEE, PROTECTOR, SHADOW, WILL_OF_THE_FORSAKEN, ally, resistance

CARDS = [
    ally(
        "Iku'tak",
        "FOH-131",
        cost=6,
        atk=7,
        health=3,
        deals=MELEE,
        faction=HORDE,
        tags=("Troll", "Rogue"),
        powers=[resistance(FIRE), resistance(SHADOW)],
    ),
    ally(
        "Nathaniel Voran",
        "FOH-137",
        cost=2,
        atk=2,
        health=3,
        deals=FROST,
        faction=HORDE,
        tags=("Undead", "Mage"),
        powers=[WILL_OF_THE_FORSAKEN],
    ),
    ally(
        "Samuel Harrison",
        "FOH-142",
        cost=4,
        atk=2,
        health=6,
        deals=MELEE,
        faction=HORDE,
        tags=("Undead", "Warrior"),
        powers=[PROTECTOR, WILL_OF_THE_FORSAKEN],
    ),
]
