"""Wrathgate: quests."""

from wowtcg.powers import *

CARDS = [
    quest(
        "No Mere Dream",
        "WG-201",
        classes=DRUID,
        pay=3,
        reward=[
            reveal(top(1)),
            to_resource_row(REVEALED, exhausted=True),
            if_(is_(REVEALED, LOCATION | QUEST), may(turn_face_up(PUT))),
        ],
        only=YOUR_TURN,
    ),
    quest(
        "Paladin Training",
        "WG-202",
        classes=PALADIN,
        pay=2,
        reward=[
            this_turn(target(CHARACTER & YOURS), PROTECTOR),
            this_turn(TARGET, prevent(), while_=is_(TARGET, PROTECTING)),
        ],
    ),
    quest("The Ichor of Undeath", "WG-203", classes=PRIEST, pay=2, reward=to_hand(target(ALLY & IN_YOUR_GRAVEYARD))),
    quest(
        "The Call of the Crusade",
        "WG-204",
        reputation="Argent Crusade",
        pay=[
            X,
            require(compare(X, EVEN)),
            require(compare(X, at_least(2))),
            require(compare(X, at_most(per(2, ALLY & YOURS & tagged("Unique"))))),
        ],
        reward=draw(over(X, 2)),
    ),
    quest(
        "Apply This Twice a Day", "WG-205", pay=3, reward=[draw(1), if_(happened(heals(CHARACTER & YOURS)), draw(1))]
    ),
    quest("Conversing With the Depths", "WG-206", pay=3, reward=draw(over(count(IN_YOUR_GRAVEYARD), 5))),
    quest(
        "Cycle of Life",
        "WG-207",
        pay=2,
        reward=draw(1),
        only=all_of(happened(enters_play(ALLY)), happened(leaves_play(ALLY))),
    ),
    quest(
        "I'm Not Dead Yet!",
        "WG-208",
        pay=3,
        reward=create(token("Unique", "Priest", name="Father Kamaros", atk=1, health=1, deals=HOLY, powers=[mend(4)])),
        only=YOUR_TURN,
    ),
    quest(
        "Light Within the Darkness",
        "WG-209",
        pay=1,
        reward=draw(1),
        only=happened(deals_damage(CHARACTER & YOURS, kind=damage(HOLY))),
    ),
    quest(
        "No One to Save You",
        "WG-210",
        pay=2,
        reward=draw(1),
        only=compare(times_this_turn(is_dealt_damage(YOUR_HERO), total=True), at_least(5)),
    ),
    quest(
        "On Ruby Wings",
        "WG-211",
        pay=3,
        reward=create(
            token(
                "Mount (1)",
                name="Wyrmrest Vanquisher",
                atk=0,
                health=3,
                deals=FIRE,
                powers=[when(places(QUEST | LOCATION), may(draw(1)))],
            )
        ),
        only=YOUR_TURN,
    ),
    quest(
        "Planning for the Future",
        "WG-212",
        pay=2,
        reward=[
            reveal(top(2)),
            targeting(target(OPPONENT)),
            to_hand(choose(among(REVEALED), by=TARGET)),
            to_graveyard(THE_REST),
        ],
    ),
    quest("Really Big Worm", "WG-213", pay=exhaust(choose(CARD & YOURS, 10)), reward=draw(3)),
    quest("Return to Angrathar", "WG-214", pay=3, reward=draw(1), less=per(1, ALLY & YOURS & tagged("Scourge"))),
    quest("Seeds of the Lashers", "WG-215", pay=exhaust(choose(CARD & YOURS, 7)), reward=draw(2)),
    quest(
        "A Tale of Valor",
        "WG-216",
        pay=4,
        reward=[reveal(top(1)), to_hand(REVEALED), heal(cost_of(REVEALED), YOUR_HERO)],
    ),
    quest("Wanton Warlord", "WG-217", pay=exhaust(choose(CARD & YOURS, 4)), reward=draw(1)),
]
