"""Worldbreaker: Warlock cards."""

from wowtcg.cards.sets.worldbreaker.common import fetch, grows
from wowtcg.powers import *

CARDS = [
    ability(
        "Demonic Reclamation",
        "WBR-103",
        cost=1,
        classes=WARLOCK,
        talents=("Demonology",),
        powers=[
            additional_cost(destroy(choose(ALLY & YOURS))),
            stash(shuffle_into_deck(target(ALLY & IN_YOUR_GRAVEYARD))),
        ],
        effect=draw(2),
    ),
    ability(
        "Demonic Soulstone",
        "WBR-104",
        cost=1,
        classes=WARLOCK,
        talents=("Demonology",),
        effect=attach(target(ALLY & YOURS)),
        ongoing=[when(is_destroyed(HOST), to_hand(moved(THAT)))],
    ),
    ability(
        "Fel Blaze",
        "WBR-106",
        cost=2,
        classes=WARLOCK,
        talents=("Destruction",),
        effect=deal(2, FIRE, CHARACTER & ~tagged("Demon")),
    ),
    ally(
        "Jhuunash",
        "WBR-107",
        cost=3,
        atk=0,
        health=0,
        deals=MELEE,
        classes=WARLOCK,
        tags=("Felguard", "Demon", "Talent", "Pet (1)"),
        talents=("Demonology",),
        requires=("Demonology",),
        powers=[PROTECTOR, grows(1, RESOURCE & YOURS)],
    ),
    ability(
        "Muddle",
        "WBR-108",
        cost=3,
        classes=WARLOCK,
        talents=("Affliction",),
        ongoing=[
            when(enters_play(), may(to_hand(target(ABILITY & OPPOSING)))),
            has(OPPONENT, pays_more_to_play(1, ABILITY)),
        ],
    ),
    ability(
        "Nether Inversion",
        "WBR-109",
        cost=3,
        instant=True,
        classes=WARLOCK,
        talents=("Affliction",),
        effect=this_turn(target(ALLY), stats(3, -3)),
    ),
    ally(
        "Sardok",
        "WBR-110",
        cost=1,
        atk=2,
        health=2,
        deals=MELEE,
        classes=WARLOCK,
        tags=("Demon", "Pet (1)", "Voidwalker"),
        powers=[PROTECTOR, resistance(PHYSICAL)],
    ),
    ability(
        "Searing Pain",
        "WBR-111",
        cost=2,
        classes=WARLOCK,
        talents=("Destruction",),
        effect=deal(plus(2, per(2, of_damage_type(FIRE) & YOURS)), FIRE, target(CHARACTER)),
    ),
    ability("Summoning Portal", "WBR-112", cost=2, classes=WARLOCK, talents=("Demonology",), effect=fetch(ALLY)),
]
