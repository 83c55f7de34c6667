"""Worldbreaker: abilities."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Avatar of the Wild",
        "WBR-123",
        cost=X,
        classes=DRUID | HUNTER,
        talents=("Feral", "Beast Mastery"),
        effect=create(token("Tiger", atk=0, health=0, powers=[FEROCITY]), size=X),
    ),
    ability(
        "Vigil of the Light",
        "WBR-124",
        cost=6,
        classes=PALADIN | PRIEST,
        talents=("Holy",),
        effect=attempt(put_into_play(target(ALLY & IN_YOUR_GRAVEYARD)), then=attach(PUT)),
        ongoing=[when(start_of_turn(PLAYER), heal(ALL, HOST))],
    ),
    ability(
        "Viciousness",
        "WBR-125",
        cost=2,
        faction=ALLIANCE,
        ongoing=[power(1, ACTIVATE, effect=this_turn(target(ALLY & YOURS & tagged("Worgen")), FEROCITY))],
    ),
    ability(
        "Rocket Barrage",
        "WBR-126",
        cost=2,
        faction=HORDE,
        ongoing=[
            power(
                ACTIVATE,
                effect=[
                    targeting(target(ALLY & YOURS & tagged("Goblin"))),
                    delayed(
                        when(becomes_exhausted(TARGET), may(pay(1), then=deal(1, FIRE, target(ALLY, slot=2), by=THAT)))
                    ),
                ],
            )
        ],
    ),
]
