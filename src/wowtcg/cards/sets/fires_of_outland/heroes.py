"""Fires of Outland: heroes."""

from wowtcg.powers import (
    ALLIANCE,
    ALLY,
    CHARACTER,
    DEFENDING,
    FLIP,
    HORDE,
    IN_YOUR_GRAVEYARD,
    MELEE,
    TARGET,
    YOUR_TURN,
    YOURS,
    choose,
    deal,
    destroy,
    hero,
    if_,
    is_,
    power,
    remove_from_combat,
    remove_from_game,
    tagged,
    target,
)

CARDS = [
    hero(
        "Mazar",
        "FOO-4",
        health=28,
        faction=ALLIANCE,
        tags=("Gnome", "Warlock"),
        talents=("Destruction",),
        professions=("Engineering", "Jewelcrafting"),
        powers=[
            power(
                3,
                FLIP,
                remove_from_game(choose(tagged("Pet") & IN_YOUR_GRAVEYARD)),
                only=YOUR_TURN,
                effect=destroy(target(ALLY)),
            )
        ],
    ),
    hero(
        "Rotun Daggerhand",
        "FOO-7",
        health=27,
        faction=ALLIANCE,
        tags=("Dwarf", "Rogue"),
        talents=("Combat",),
        professions=("Jewelcrafting", "Mining"),
        powers=[power(3, FLIP, effect=deal(1, MELEE, target(CHARACTER), as_combat=True))],
    ),
    hero(
        "Nathadan",
        "FOO-15",
        health=29,
        faction=HORDE,
        tags=("Blood Elf", "Paladin"),
        talents=("Protection",),
        professions=("Blacksmithing", "Mining"),
        powers=[power(3, FLIP, effect=if_(is_(target(ALLY & YOURS), DEFENDING), remove_from_combat(TARGET)))],
    ),
]
