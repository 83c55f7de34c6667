"""Betrayal of the Guardian: Warlock cards."""

from wowtcg.cards.sets.shared_timewalkers import monster
from wowtcg.powers import *

CARDS = [
    ability(
        "Curse of the Fel",
        "BOTG-48",
        cost=3,
        classes=WARLOCK,
        tags=("Curse", "Attachment"),
        talents=("Affliction",),
        effect=attach(target(HERO & OPPOSING)),
        ongoing=[
            when(
                start_of_turn(),
                deal(2, SHADOW, HOST),
                if_(
                    compare(damage_on(HOST), at_least(15)),
                    attempt(
                        destroy(THIS), then=create(monster("Felguard", "Demon", atk=5, health=5, powers=[FEROCITY]))
                    ),
                ),
            )
        ],
    ),
    ability(
        "Demonic Rebirth",
        "BOTG-49",
        cost=2,
        classes=WARLOCK,
        talents=("Demonology",),
        requires=("Demonology",),
        ongoing=[
            when(enters_play(tagged("Demon") & YOURS), add_counters("nether")),
            power(
                ACTIVATE,
                destroy(THIS),
                effect=put_into_play(
                    target(ALLY & tagged("Demon") & with_cost(at_most(counters("nether"))) & IN_YOUR_GRAVEYARD)
                ),
                only=BASIC,
            ),
        ],
    ),
    ability(
        "Fel Inversion",
        "BOTG-50",
        cost=2,
        instant=True,
        classes=WARLOCK,
        talents=("Affliction",),
        effect=this_turn(target(ALLY), stats(4, -2)),
    ),
    ability(
        "Ritual of the Ages",
        "BOTG-51",
        cost=4,
        classes=WARLOCK,
        talents=("Demonology",),
        powers=[RIFT],
        effect=search(ALLY, reveal(FOUND), to_hand(FOUND)),
    ),
    ally(
        "Thoglos",
        "BOTG-52",
        cost=2,
        atk=1,
        health=5,
        deals=SHADOW,
        faction=MONSTER,
        classes=WARLOCK,
        tags=("Voidwalker", "Demon", "Pet (1)"),
        powers=[may_protect(YOUR_HERO), when(is_dealt_damage(THIS, FATAL_DAMAGE), heal(5, YOUR_HERO))],
    ),
    ability(
        "Timeless Shadow",
        "BOTG-53",
        cost=3,
        instant=True,
        classes=WARLOCK,
        talents=("Affliction",),
        powers=[ECHO],
        effect=by(target(OPPONENT), to_hand(choose(ALLY & YOURS))),
    ),
]
