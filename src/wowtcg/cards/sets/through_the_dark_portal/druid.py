"""Through the Dark Portal: Druid cards."""

from wowtcg.powers import (
    CAT_FORM,
    DRUID,
    PLAYER,
    THIS,
    YOUR_HERO,
    ability,
    end_of_turn,
    has,
    is_destroyed,
    may,
    moved,
    next_time,
    pay,
    to_hand,
    when,
)

CARDS = [
    ability(
        "Cat Form",
        "TDP-19",
        cost=2,
        instant=True,
        classes=DRUID,
        tags=("Form (1)",),
        talents=("Feral",),
        ongoing=[
            has(YOUR_HERO, CAT_FORM),
            when(is_destroyed(), may(pay(2), then=next_time(when(end_of_turn(PLAYER), to_hand(moved(THIS)))))),
        ],
    ),
]
