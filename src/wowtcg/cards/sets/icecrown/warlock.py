"""Icecrown: Warlock cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Demonic Accord",
        "ICE-74",
        cost=3,
        classes=WARLOCK,
        talents=("Affliction",),
        ongoing=[power(1, ACTIVATE, effect=this_turn(target(ALLY), stats(1, -1)), only=YOUR_TURN)],
    ),
    ability(
        "Embrace of the Nether",
        "ICE-75",
        cost=3,
        classes=WARLOCK,
        talents=("Destruction",),
        powers=[
            additional_cost(choose_kind(ABILITY, ALLY, EQUIPMENT, then=discard(choose(OF_CHOSEN_KIND & IN_YOUR_HAND))))
        ],
        effect=if_(is_(target(CARD), OF_CHOSEN_KIND), remove_from_game(TARGET)),
    ),
    ability(
        "Fel Fury",
        "ICE-76",
        cost=3,
        classes=WARLOCK,
        talents=("Destruction",),
        ongoing=[
            when(
                start_of_turn(),
                deal(1, FIRE, CHARACTER & ~tagged("Demon")),
                if_(not_(there_is(tagged("Demon") & YOURS)), destroy(THIS)),
            )
        ],
    ),
    ally(
        "Fel Infernal",
        "ICE-77",
        cost=4,
        atk=4,
        health=4,
        deals=FIRE,
        classes=WARLOCK,
        tags=("Demon", "Pet (1)", "Infernal"),
        powers=[when(discards(), may(pay(1), then=deal(1, FIRE, CHARACTER & OPPOSING)))],
    ),
    ally(
        "Jaktip",
        "ICE-78",
        cost=4,
        atk=0,
        health=1,
        deals=FIRE,
        classes=WARLOCK,
        tags=("Demon", "Pet (1)", "Imp"),
        powers=[
            ELUSIVE,
            power(ACTIVATE, effect=deal(1, FIRE, target(CHARACTER))),
            power(1, exhaust(choose(tagged("Warlock") & YOURS)), effect=ready(THIS)),
        ],
    ),
    ability(
        "Nether Rift",
        "ICE-80",
        cost=4,
        classes=WARLOCK,
        talents=("Demonology",),
        effect=search(
            ALLY & tagged("Felhunter", "Imp", "Succubus", "Voidwalker"),
            reveal(FOUND),
            if_(
                all_of(*[is_(FOUND, tagged(tag)) for tag in ("Felhunter", "Imp", "Succubus", "Voidwalker")]),
                to_hand(FOUND),
            ),
            up_to=4,
        ),
    ),
]
