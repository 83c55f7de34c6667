"""Blood of Gladiators: Alliance allies."""

from wowtcg.powers import ALLIANCE, ELUSIVE, FROST, INSPIRING_PRESENCE, MELEE, PROTECTOR, RANGED, ally

CARDS = [
    ally(
        "Elder Achillia",
        "BOG-96",
        cost=2,
        atk=1,
        health=3,
        deals=FROST,
        faction=ALLIANCE,
        tags=("Draenei", "Mage"),
        powers=[INSPIRING_PRESENCE],
    ),
    ally(
        "Elder Valdar of the Exodar",
        "BOG-98",
        cost=5,
        atk=3,
        health=6,
        deals=MELEE,
        faction=ALLIANCE,
        tags=("Draenei", "Warrior"),
        powers=[PROTECTOR, INSPIRING_PRESENCE],
    ),
    ally(
        "Elder Zeez",
        "BOG-99",
        cost=7,
        atk=7,
        health=4,
        deals=RANGED,
        faction=ALLIANCE,
        tags=("Draenei", "Hunter"),
        powers=[ELUSIVE, INSPIRING_PRESENCE],
    ),
]
