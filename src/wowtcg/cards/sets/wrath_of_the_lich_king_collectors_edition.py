"""Wrath of the Lich King Collector's Edition."""

from wowtcg.powers import *

CARDS = [
    ally(
        "Conqueror Kagon Blackskull",
        "WLK-1",
        cost=6,
        atk=5,
        health=4,
        deals=FROST,
        faction=HORDE,
        tags=("Orc", "Death Knight"),
        powers=[
            PROTECTOR,
            power(
                3,
                effect=[
                    remove_from_game(target(ALLY & IN_GRAVEYARD)),
                    deal(1, FROST, target(CHARACTER, slot=2)),
                    this_turn(DAMAGED_THIS_WAY, CANT_ATTACK),
                ],
            ),
        ],
    ),
    ally(
        "Lord Anton Lightbane",
        "WLK-2",
        cost=6,
        atk=4,
        health=5,
        deals=SHADOW,
        faction=ALLIANCE,
        tags=("Human", "Death Knight"),
        powers=[
            has(both(THIS, tagged("Ghoul") & YOURS), PROTECTOR),
            power(3, effect=[remove_from_game(target(ALLY & IN_GRAVEYARD)), create(token("Ghoul", atk=1, health=1))]),
        ],
    ),
]
