"""Through the Dark Portal: abilities of several classes or none."""

from wowtcg.powers import (
    ALL,
    ALLY,
    HORDE,
    IN_GRAVEYARD,
    REMOVED,
    YOUR_HERO,
    ability,
    choose,
    heal,
    per,
    remove_from_game,
)

CARDS = [
    ability(
        "Cannibalize",
        "TDP-136",
        cost=2,
        faction=HORDE,
        requires=("Undead",),
        effect=[remove_from_game(choose(ALLY & IN_GRAVEYARD, up_to=ALL)), heal(per(2, REMOVED), YOUR_HERO)],
    ),
]
