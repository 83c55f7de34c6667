"""War of the Ancients: Death Knight cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Beyond the Grave",
        "WOA-2",
        cost=9,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        effect=[
            remove_from_game(IN_GRAVEYARD & of(target(OPPONENT))),
            create(token("Ghoul", atk=3, health=3), per(1, ALLY & among(REMOVED))),
            deal(per(2, ABILITY & among(REMOVED)), SHADOW, hero_of(TARGET)),
            heal(per(2, ABILITY & among(REMOVED)), YOUR_HERO),
            to_graveyard(top(per(3, EQUIPMENT & among(REMOVED)), TARGET)),
        ],
    ),
    ability(
        "Crushing Death",
        "WOA-3",
        cost=1,
        classes=DEATH_KNIGHT,
        talents=("Blood",),
        effect=destroy(target(EQUIPMENT & where(compare(cost_of(IT), at_most(count(IN_GRAVEYARD & of(IT))))))),
    ),
    ability(
        "Death's Decree",
        "WOA-4",
        cost=6,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        effect=[destroy(target(ALLY)), create(token("Ghoul", atk=3, health=3))],
    ),
    ability("Despair of Winter", "WOA-5", cost=5, classes=DEATH_KNIGHT, talents=("Frost",), effect=destroy(ALLY)),
    ability(
        "Ebon Plague",
        "WOA-6",
        cost=4,
        classes=DEATH_KNIGHT,
        tags=("Disease", "Attachment"),
        talents=("Unholy",),
        requires=("Unholy",),
        effect=attach(target(HERO)),
        ongoing=[
            when(
                start_of_turn(),
                by(
                    controller_of(HOST),
                    to_graveyard(top(1)),
                    if_(is_(PUT, (ABILITY | ALLY | EQUIPMENT)), to_graveyard(top(cost_of(PUT)))),
                ),
            )
        ],
    ),
    ability(
        "Festering Disease",
        "WOA-7",
        cost=1,
        classes=DEATH_KNIGHT,
        tags=("Disease", "Attachment"),
        talents=("Unholy",),
        effect=attach(target(HERO & OPPOSING)),
        ongoing=[
            when(start_of_turn(), to_graveyard(top(1, controller_of(HOST))), if_(is_(PUT, ALLY), heal(1, YOUR_HERO)))
        ],
    ),
    ability(
        "Frigid Frailty",
        "WOA-8",
        cost=2,
        instant=True,
        classes=DEATH_KNIGHT,
        talents=("Frost",),
        effect=this_turn(target(ALLY), fixed_stats(0)),
    ),
]
