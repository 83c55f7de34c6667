"""Fields of Honor: quests."""

from wowtcg.powers import *

CARDS = [
    quest(
        "Call to Arms: Alterac Valley",
        "FOH-187",
        tags=("Battleground",),
        pay=4,
        reward=[
            draw(1),
            next_time_this_turn(YOU, pays_less_to_complete(4)),
            may(add_counters("honor", 1, choose(tagged("Battleground") & YOURS))),
        ],
    ),
    quest(
        "Call to Arms: Arathi Basin",
        "FOH-188",
        tags=("Battleground",),
        pay=5,
        reward=[
            reveal(top(3)),
            to_hand((ABILITY | ALLY | EQUIPMENT) & among(REVEALED)),
            to_bottom(THE_REST),
            may(add_counters("honor", 1, choose(tagged("Battleground") & YOURS))),
        ],
    ),
    quest(
        "Call to Arms: Eye of the Storm",
        "FOH-189",
        tags=("Battleground",),
        pay=3,
        reward=[
            draw(1),
            misses_next_ready_step(target(CHARACTER)),
            may(add_counters("honor", 1, choose(tagged("Battleground") & YOURS))),
        ],
        only=YOUR_TURN,
    ),
    quest(
        "Call to Arms: Warsong Gulch",
        "FOH-190",
        tags=("Battleground",),
        pay=2,
        reward=[draw(1), may(add_counters("honor", 1, choose(tagged("Battleground") & YOURS)))],
        only=there_is(with_keyword("Protector") & YOURS),
    ),
    quest(
        "Capture a Mine",
        "FOH-191",
        pay=1,
        reward=[reveal(top(3)), to_hand(choose((LOCATION | QUEST) & among(REVEALED))), to_bottom(THE_REST)],
    ),
    quest("Defusing the Threat", "FOH-192", pay=1, reward=draw(1), only=happened(completes(who=OPPONENT))),
    quest("The Eye of Command", "FOH-193", pay=7, reward=draw(3), only=YOUR_TURN),
    quest("In Nightmares", "FOH-194", pay=8, reward=by(target(OPPONENT), discard(3)), only=YOUR_TURN),
    quest(
        "Legendary Heroes",
        "FOH-195",
        pay=1,
        reward=unless(turn_face_down(choose((HERO | RESOURCE) & YOURS)), draw(1), who=target(OPPONENT)),
    ),
    quest("Proving Grounds", "FOH-196", pay=2, reward=draw(1), only=YOUR_TURN),
    quest("Rise and Be Recognized", "FOH-197", pay=4, reward=draw(2), only=YOUR_TURN),
    # The official card reference gives Rexxar 4 ATK.
    quest(
        "Showdown",
        "FOH-198",
        pay=3,
        reward=[
            create(
                token(
                    "Mok'Nathal",
                    "Beastmaster",
                    "Unique",
                    atk=4,
                    health=4,
                    powers=[when(start_of_turn(), destroy(target(tagged("Gronn"))))],
                    name="Rexxar",
                    deals=RANGED,
                )
            ),
            by(OPPONENT, may(create(token("Gronn", atk=5, health=5)))),
        ],
        only=YOUR_TURN,
    ),
    quest(
        "Towers and Bunkers",
        "FOH-199",
        pay=3,
        reward=[if_(there_is(LOCATION & YOURS), draw(1)), if_(there_is(QUEST & YOURS), draw(1))],
    ),
    quest(
        "Concerted Efforts",
        "FOH-200",
        faction=ALLIANCE,
        pay=1,
        reward=[
            reveal(top(3)),
            to_hand(choose(with_cost(EVEN) & with_cost(at_least(2)) & among(REVEALED))),
            to_bottom(THE_REST),
        ],
    ),
    quest(
        "For Great Honor",
        "FOH-201",
        faction=HORDE,
        pay=1,
        reward=[reveal(top(3)), to_hand(choose(with_cost(ODD) & among(REVEALED))), to_bottom(THE_REST)],
    ),
]
