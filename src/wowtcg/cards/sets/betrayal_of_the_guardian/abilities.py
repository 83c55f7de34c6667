"""Betrayal of the Guardian: abilities."""

from wowtcg.cards.sets.shared_timewalkers import purge
from wowtcg.powers import *

CARDS = [
    ability(
        "Legacy of Betrayal",
        "BOTG-59",
        cost=4,
        classes=ROGUE | WARLOCK,
        effect=[
            remove_from_game(both(target(ALLY & OPPOSING), ALLY & OPPOSING & same_name_as(TARGET))),
            *purge(ALLY & same_name_as(TARGET), controller_of(TARGET)),
        ],
        ongoing=[
            power(
                destroy(THIS),
                effect=may(play_now(choose(ALLY & IN_REMOVED_ZONE & REMOVED_BY_THIS), free=False)),
                only=BASIC,
            )
        ],
    ),
    ability("More Work?", "BOTG-60", cost=2, effect=[exhaust(target(CHARACTER)), misses_next_ready_step(TARGET)]),
    ability(
        "Sigil of the Legion",
        "BOTG-61",
        cost=2,
        tags=("Attachment",),
        effect=attach(target(ALLY)),
        ongoing=[
            has(HOST, stats(1, 1), while_=not_(is_(HOST, tagged("Demon")))),
            has(HOST, stats(2, 2), while_=is_(HOST, tagged("Demon"))),
        ],
    ),
]
