"""War of the Ancients: heroes."""

from wowtcg.powers import *

CARDS = [
    master_hero(
        "Malorne the White Stag",
        "WOA-1",
        cost=10,
        atk=2,
        health=38,
        deals=NATURE,
        faction=MONSTER,
        tags=("Stag", "Beast", "Demigod"),
        powers=[
            power(1, effect=create(token("Treant", atk=1, health=1)), only=BASIC),
            power(
                2,
                exhaust(choose(ALLY & YOURS, 2)),
                effect=[reveal(top(1)), place_additional(REVEALED, exhausted=True)],
                only=BASIC,
            ),
            power(
                20,
                effect=[
                    shuffle_into_deck(IN_YOUR_GRAVEYARD),
                    search(ABILITY | ALLY | EQUIPMENT | HERO, for_each_of(FOUND, play_now(THAT)), up_to=ALL),
                ],
                only=BASIC,
            ),
        ],
    ),
]
