"""The Hunt for Illidan: Horde allies."""

from wowtcg.powers import FIRE, FROST, HORDE, NATURE, RANGED, SHADOW, ally, resistance

CARDS = [
    ally(
        "Illia the Bitter",
        "HFI-157",
        cost=5,
        atk=6,
        health=4,
        deals=RANGED,
        faction=HORDE,
        tags=("Blood Elf", "Hunter"),
        powers=[resistance(FIRE)],
    ),
    ally(
        "Natasha Hutchins",
        "HFI-161",
        cost=2,
        atk=3,
        health=2,
        deals=SHADOW,
        faction=HORDE,
        tags=("Undead", "Mage"),
        powers=[resistance(SHADOW)],
    ),
    ally(
        "Roon Plainswalker",
        "HFI-167",
        cost=3,
        atk=4,
        health=2,
        deals=FROST,
        faction=HORDE,
        tags=("Tauren", "Shaman"),
        powers=[resistance(NATURE)],
    ),
]
