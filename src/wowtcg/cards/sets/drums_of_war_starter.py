"""Drums of War Starter."""

from wowtcg.powers import ALLIANCE, ELUSIVE, HORDE, MELEE, SHADOW, ally

CARDS = [
    ally(
        "Orono the Great", "DWS-3", cost=4, atk=4, health=4, deals=MELEE, faction=ALLIANCE, tags=("Draenei", "Shaman")
    ),
    ally(
        "Priestess Katianna",
        "DWS-4",
        cost=2,
        atk=2,
        health=3,
        deals=SHADOW,
        faction=ALLIANCE,
        tags=("Night Elf", "Priest"),
        powers=[ELUSIVE],
    ),
    ally("Ra'za Wildstorm", "DWS-7", cost=4, atk=6, health=2, deals=MELEE, faction=HORDE, tags=("Troll", "Shaman")),
]
