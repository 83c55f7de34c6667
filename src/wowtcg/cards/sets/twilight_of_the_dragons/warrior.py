"""Twilight of the Dragons: Warrior cards."""

from wowtcg.cards.sets.worldbreaker.common import TWISTED_COST, favor
from wowtcg.powers import *

declare_tags("Colossus")

CARDS = [
    ability(
        "Colossus Smash",
        "TOD-94",
        cost=5,
        classes=WARRIOR,
        talents=("Arms",),
        effect=create(token("Colossus", "Warrior", atk=5, health=5)),
        ongoing=[when(is_destroyed(ALLY & YOURS & with_stat(Stat.ATK, at_least(5))), may(destroy(target(EQUIPMENT))))],
    ),
    ability(
        "Demoralizing Strike",
        "TOD-95",
        cost=2,
        instant=True,
        classes=WARRIOR,
        talents=("Fury",),
        effect=this_turn(target(ALLY | WEAPON), stats(-3)),
    ),
    ability(
        "Executioner's Mark",
        "TOD-96",
        cost=1,
        classes=WARRIOR,
        talents=("Fury",),
        effect=attach(target(ALLY)),
        ongoing=[when(is_dealt_damage(HOST), destroy(THAT))],
    ),
    ability(
        "Favor of Steel",
        "TOD-97",
        cost=2,
        classes=WARRIOR,
        talents=("Protection",),
        effect=attach(target(ALLY & FRIENDLY)),
        ongoing=favor(may(destroy(target(EQUIPMENT)))),
    ),
    ability(
        "Heroic Leap",
        "TOD-98",
        cost=2,
        instant=True,
        classes=WARRIOR,
        talents=("Fury",),
        effect=[exhaust(target(CHARACTER, up_to=2)), deal(1, MELEE, EXHAUSTED_THIS_WAY)],
    ),
    ability(
        "Shockwave",
        "TOD-99",
        cost=2,
        classes=WARRIOR,
        talents=("Protection",),
        requires=("Protection",),
        effect=[to_top(target(ALLY)), deal(cost_of(TARGET), MELEE, hero_of(TARGET))],
    ),
    ability(
        "Twisted Rampage",
        "TOD-101",
        cost=3,
        classes=WARRIOR,
        talents=("Fury",),
        powers=[TWISTED_COST],
        effect=[
            ready(both(YOUR_HERO, WEAPON & YOURS & tagged("Melee"))),
            this_turn(WEAPON & YOURS & tagged("Melee"), stats(2), strikes_for_less(2)),
        ],
    ),
]
