"""Crown of the Heavens: Priest cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Borrowed Time",
        "COH-31",
        cost=2,
        classes=PRIEST,
        talents=("Discipline",),
        requires=("Discipline",),
        ongoing=[
            when(start_of_turn(), may(add_counters("clock"))),
            power(remove_counters("clock", 5), destroy(THIS), effect=extra_turn(), only=YOUR_TURN),
        ],
    ),
    ability(
        "Faithful Heal",
        "COH-32",
        cost=2,
        instant=True,
        classes=PRIEST,
        talents=("Holy",),
        effect=heal(atk_of(target(ALLY & YOURS, up_to=2)), YOUR_HERO),
    ),
    ability(
        "Shadow Word: Despair",
        "COH-33",
        cost=1,
        instant=True,
        classes=PRIEST,
        talents=("Shadow",),
        effect=[deal(2, SHADOW, target(ALLY)), remove_from_game(top(2, of=controller_of(TARGET)))],
    ),
    ability(
        "Shroud of the High Priest",
        "COH-34",
        cost=6,
        classes=PRIEST,
        talents=("Discipline", "Holy", "Shadow"),
        effect=attach(YOUR_HERO),
        ongoing=[
            has(
                HOST,
                power(ACTIVATE, effect=next_time_this_turn(YOU, pays_less_to_play(2))),
                power(ACTIVATE, effect=heal(3, CHARACTER & FRIENDLY, by=YOUR_HERO)),
                power(ACTIVATE, effect=remove_from_game(top(5, of=target(PLAYER)))),
            )
        ],
    ),
    ability(
        "Spiritual Imbalance",
        "COH-35",
        cost=3,
        instant=True,
        classes=PRIEST,
        talents=("Shadow",),
        effect=this_turn(target(ALLY), stats(-3, -3)),
    ),
]
