"""Fires of Outland: abilities."""

from wowtcg.powers import *

CARDS = [
    ability('Battle "Preparations"', "FOO-100", cost=4, effect=lasting(ALLY, CANT_ATTACK, until=YOUR_NEXT_TURN_ENDS)),
    ability(
        "A Break in the Action",
        "FOO-101",
        cost=3,
        effect=[exhaust(choose(CHARACTER & YOURS & READY, up_to=ALL)), heal(2, EXHAUSTED_THIS_WAY, by=IT)],
    ),
    ability(
        "Corpse Run",
        "FOO-102",
        cost=7,
        ongoing=[
            when(
                provided(is_destroyed(ALLY & YOURS), YOUR_TURN),
                keep(moved(THAT)),
                next_time(when(end_of_turn(PLAYER), may(to_hand(KEPT)))),
            )
        ],
    ),
    ability("Defensive Breach", "FOO-103", cost=5, instant=True, effect=destroy(target(EQUIPMENT))),
    ability("Explosions!", "FOO-104", cost=4, effect=deal_divided(2, FIRE, target(ALLY))),
    ability(
        "Goblin Gumbo",
        "FOO-105",
        cost=2,
        instant=True,
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(-2)), when(is_destroyed(), to_top(moved(THIS)))],
    ),
    ability(
        "Gone Fishin'",
        "FOO-106",
        cost=3,
        ongoing=[power(2, ACTIVATE, effect=[draw(3), skip_next_turn()], only=YOUR_TURN)],
    ),
    ability(
        "Greed Before Need",
        "FOO-107",
        cost=5,
        ongoing=[has(YOU, may_play(EQUIPMENT & IN_GRAVEYARD & of(PLAYER & other_than(YOU))))],
    ),
    ability(
        "Treasure Chest",
        "FOO-108",
        cost=2,
        effect=[look_at(top(3)), to_hand(choose(REVEALED)), to_top(choose(THE_REST, ALL, slot=2, ordered=True))],
    ),
    ability("Ultimate Triumph", "FOO-109", cost=6, instant=True, effect=destroy(target(ALLY))),
]
