"""Crown of the Heavens: quests and locations."""

from wowtcg.cards.sets.aftermath_shared import HUGE, RECRUIT, YOUR_MONSTERS
from wowtcg.powers import *

CARDS = [
    quest("An Ancient Awakens", "COH-191", pay=6, less=per(1, YOUR_MONSTERS), reward=draw(1)),
    quest(
        "As Hyjal Burns",
        "COH-192",
        pay=4,
        reward=[look_at(top(3)), to_hand(choose(among(REVEALED))), to_bottom(THE_REST)],
    ),
    quest("The Battle Is Won, the War Goes On", "COH-193", pay=2, reward=[choose_class(), RECRUIT], only=YOUR_TURN),
    quest("Black Heart of Flame", "COH-194", pay=1, reward=this_turn(target(CHARACTER), SMASH)),
    quest("Cleaning House", "COH-195", pay=2, reward=draw(1), only=there_is(ALLY & YOURS & HUGE)),
    quest(
        "If You're Not Against Us...",
        "COH-196",
        pay=1,
        reward=choose_one(draw(1), deal(3, SHADOW, hero_of(CHOOSER)), by=OPPONENT),
    ),
    quest("Signed in Blood", "COH-197", pay=1, reward=turn_face_down(target(RESOURCE))),
    location(
        "Nordrassil, the World Tree",
        "COH-198",
        powers=[
            power(ACTIVATE, effect=add_counters("life")),
            power(ACTIVATE, remove_counters("life"), effect=heal(2, target(CHARACTER)), only=YOUR_TURN),
            power(
                ACTIVATE,
                remove_counters("life", 3),
                effect=[reveal(top(1)), may(place_additional(REVEALED, exhausted=True))],
                only=YOUR_TURN,
            ),
        ],
    ),
]
