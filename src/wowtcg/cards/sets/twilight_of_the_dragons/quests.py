"""Twilight of the Dragons: quests."""

from wowtcg.cards.sets.twilight_of_the_dragons.three_allies import ThreeAlliesDealtDamage
from wowtcg.cards.sets.worldbreaker.common import (
    ABILITY_ALLY_OR_EQUIPMENT,
    DARK_DRAGONKIN,
    DRAGONKIN_COLORS,
    SOMETHING_WAS_DESTROYED,
    assault_this_turn,
    dig,
    your_party_dealt,
)
from wowtcg.powers import *

CARDS = [
    quest(
        "Battle of Life and Death", "TOD-205", pay=6, less=per(1, CHARACTER & DAMAGED), only=YOUR_TURN, reward=draw(1)
    ),
    quest(
        "Blackout",
        "TOD-206",
        pay=2,
        only=YOUR_TURN,
        reward=[
            targeting(target(RESOURCE & FACE_UP, up_to=2)),
            turn_face_down(nth(1)),
            if_(there_is(DARK_DRAGONKIN & YOURS), turn_face_down(nth(2))),
        ],
    ),
    quest(
        "The Crucible of Carnage: The Twilight Terror",
        "TOD-207",
        pay=2,
        only=all_of(YOUR_TURN, SOMETHING_WAS_DESTROYED),
        reward=draw(1),
    ),
    quest("Devoured", "TOD-208", pay=3, only=not_(there_is(QUEST & YOURS & ~named("Devoured"))), reward=draw(1)),
    quest("Enter the Dragon Queen", "TOD-209", pay=4, reward=draw(per(1, DRAGONKIN_COLORS))),
    quest(
        "Far from the Nest",
        "TOD-210",
        pay=6,
        only=YOUR_TURN,
        reward=put_into_play(target(ALLY & IN_YOUR_GRAVEYARD & with_cost(at_most(3)))),
    ),
    quest("Fire the Cannon", "TOD-211", pay=3, reward=dig(5, of_damage_type(FIRE))),
    quest("A Fiery Reunion", "TOD-212", pay=2, only=your_party_dealt(FIRE), reward=draw(1)),
    quest("Last of Her Kind", "TOD-213", pay=3, reward=to_hand(target(tagged("Dragonkin") & IN_YOUR_GRAVEYARD))),
    quest("The Maw of Iso'rath", "TOD-214", pay=2, only=ThreeAlliesDealtDamage(), reward=draw(1)),
    quest(
        "Mercy for the Bound",
        "TOD-215",
        pay=3,
        only=all_of(YOUR_TURN, happened(enters_play(ALLY & YOURS & of_damage_type(FIRE | FROST | MELEE | NATURE)))),
        reward=draw(1),
    ),
    quest(
        "Mr. Goldmine's Wild Ride",
        "TOD-216",
        pay=6,
        reward=[reveal(top(3)), to_hand(choose(REVEALED, up_to=ALL, together=DIFFERENT_TYPES)), to_bottom(THE_REST)],
    ),
    quest(
        "Twilight Extermination",
        "TOD-217",
        pay=[2, destroy(choose(ABILITY_ALLY_OR_EQUIPMENT & YOURS))],
        only=YOUR_TURN,
        reward=draw(1),
    ),
    quest(
        "Unbinding",
        "TOD-218",
        pay=1,
        only=YOUR_TURN,
        reward=[look_at(top(1, of=target(OPPONENT))), may(remove_from_game(REVEALED))],
    ),
    quest(
        "The Worldbreaker",
        "TOD-219",
        pay=[8, turn_face_down(QUEST & YOURS & OTHER & named("The Worldbreaker"))],
        reward=[
            *assault_this_turn(YOUR_HERO, plus(5, per(5, TURNED_THIS_WAY))),
            this_turn(YOUR_HERO, deals_type(FIRE)),
        ],
    ),
]
