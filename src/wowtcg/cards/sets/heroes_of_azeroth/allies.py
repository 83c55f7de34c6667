"""Heroes of Azeroth: allies of no one faction."""

from wowtcg.powers import ALLIANCE, ELUSIVE, FEROCITY, HORDE, MELEE, THIS, YOUR_HERO, ally, has, is_, of_faction

CARDS = [
    ally(
        "Thunderhead Hippogryph",
        "HOA-280",
        cost=4,
        atk=3,
        health=3,
        deals=MELEE,
        tags=("Hippogryph",),
        powers=[
            has(THIS, ELUSIVE, while_=is_(YOUR_HERO, of_faction(ALLIANCE))),
            has(THIS, FEROCITY, while_=is_(YOUR_HERO, of_faction(HORDE))),
        ],
    ),
]
