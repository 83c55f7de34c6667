"""Throne of the Tides: Warlock cards."""

from wowtcg.cards.sets.aftermath_shared import DRAIN, each_way, take_all
from wowtcg.powers import *

declare_tags("Skull")


CARDS = [
    ability(
        "Fel Summon", "TOT-76", cost=2, classes=WARLOCK, talents=("Demonology",), effect=[DELVE, *take_all(2, ALLY)]
    ),
    ally(
        "Grimnar",
        "TOT-77",
        cost=6,
        atk=3,
        health=3,
        deals=SHADOW,
        faction=MONSTER,
        classes=WARLOCK,
        tags=("Voidwalker", "Demon", "Pet (1)"),
        powers=[PROTECTOR, each_way(1, ALLY & IN_YOUR_GRAVEYARD)],
    ),
    ally(
        "Hellisa",
        "TOT-78",
        cost=3,
        atk=4,
        health=3,
        deals=SHADOW,
        faction=MONSTER,
        classes=WARLOCK,
        tags=("Succubus", "Demon", "Pet (1)"),
        powers=[
            when(
                enters_play(),
                may(
                    exhaust(target(ALLY & OPPOSING & READY)),
                    then=deal(atk_of(TARGET), SHADOW, hero_of(TARGET), by=TARGET),
                ),
            )
        ],
    ),
    ability(
        "Nether Balance",
        "TOT-79",
        cost=5,
        classes=WARLOCK,
        talents=("Demonology",),
        ongoing=[
            when(enters_play(), deal(5, SHADOW, target(ALLY))),
            when(
                is_destroyed(ALLY & OPPOSING),
                may(pay(2), then=create(token("Demon", "Skull", atk=2, health=2, deals=SHADOW, faction=MONSTER))),
            ),
        ],
    ),
    ability(
        "Soul Cleave",
        "TOT-80",
        cost=3,
        classes=WARLOCK,
        talents=("Destruction",),
        powers=[additional_cost(destroy(choose(ALLY & YOURS)))],
        effect=destroy(target(ALLY, up_to=2)),
    ),
    ability(
        "Soul Swap",
        "TOT-81",
        cost=6,
        classes=WARLOCK,
        tags=("Talent",),
        talents=("Affliction",),
        requires=("Affliction",),
        effect=[deal(over(remaining_health_of(IT), 2, round_up=True), SHADOW, target(HERO)), DRAIN],
    ),
]
