"""Throne of the Tides: Hunter cards."""

from wowtcg.cards.sets.aftermath_shared import AFFORDABLE, YOUR_MONSTERS
from wowtcg.powers import *

declare_tags("Shark")


CARDS = [
    ability(
        "Bestial Revival",
        "TOT-39",
        cost=3,
        classes=HUNTER,
        talents=("Beast Mastery",),
        ongoing=[
            when(enters_play(), if_(is_(target(tagged("Pet") & IN_YOUR_GRAVEYARD), AFFORDABLE), put_into_play(TARGET))),
            has(YOU, additional("Pet")),
        ],
    ),
    ally(
        "Chompers",
        "TOT-40",
        cost=5,
        atk=5,
        health=5,
        deals=MELEE,
        faction=MONSTER,
        classes=HUNTER,
        tags=("Shark", "Pet (1)"),
        powers=[
            power(
                destroy(choose(tagged("Murloc") & YOURS)),
                effect=[ready(THIS), heal(ALL, THIS)],
                only=YOUR_TURN,
                once_per_turn=True,
            )
        ],
    ),
    ally(
        "Clamps",
        "TOT-41",
        cost=4,
        atk=2,
        health=6,
        deals=MELEE,
        faction=MONSTER,
        classes=HUNTER,
        tags=("Crab", "Pet (1)"),
        powers=[power(2, ACTIVATE, effect=exhaust(target(ALLY, up_to=2)))],
    ),
    ability(
        "Concussive Barrage",
        "TOT-42",
        cost=1,
        instant=True,
        classes=HUNTER,
        tags=("Talent",),
        talents=("Marksmanship",),
        requires=("Marksmanship",),
        effect=deal(
            doubled(2, count(named("Concussive Barrage") & OTHER & IN_YOUR_GRAVEYARD)), RANGED, target(CHARACTER)
        ),
    ),
    ability(
        "Monstrous Mark",
        "TOT-43",
        cost=4,
        classes=HUNTER,
        talents=("Marksmanship",),
        effect=attach(target(CHARACTER)),
        ongoing=[
            has(YOUR_MONSTERS & in_combat_with(HOST), assault(2)),
            when(is_destroyed(), may(to_hand(moved(THIS)), who=owner_of(THIS))),
        ],
    ),
    ability(
        "Roar of the Beast",
        "TOT-44",
        cost=1,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        effect=[
            this_turn(target(ALLY & tagged("Monster")), stats(3)),
            this_turn(target(ALLY & ~tagged("Monster"), slot=2), stats(-3)),
        ],
    ),
    ability(
        "Track Enemy",
        "TOT-45",
        cost=1,
        classes=HUNTER,
        talents=("Survival",),
        effect=[attach(target(CHARACTER & YOURS)), DELVE],
        ongoing=[when(deals_damage(HOST, HERO & OPPOSING), DELVE)],
    ),
]
