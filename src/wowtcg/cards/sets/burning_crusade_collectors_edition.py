"""Burning Crusade Collector's Edition."""

from wowtcg.powers import *

CARDS = [
    hero(
        "Nimaasus the Implacable",
        "BCP-1",
        health=29,
        faction=ALLIANCE,
        tags=("Draenei", "Paladin"),
        talents=("Retribution",),
        professions=("Jewelcrafting", "Mining"),
        powers=[
            power(
                3, FLIP, effect=deal(x_is(times_this_turn(deals_damage(TARGET, THIS), total=True)), HOLY, target(ALLY))
            )
        ],
    ),
    hero(
        "Varanis Bitterstar",
        "BCP-2",
        health=25,
        faction=HORDE,
        tags=("Blood Elf", "Mage"),
        talents=("Arcane",),
        professions=("Enchanting", "Jewelcrafting"),
        powers=[power(4, FLIP, effect=[deal(2, ARCANE, target(CHARACTER)), draw(1)], only=YOUR_TURN)],
    ),
    quest("Through the Dark Portal", "BCP-3", unplayable=COLLECTION),
]
