"""Servants of the Betrayer: quests."""

from wowtcg.powers import *

CARDS = [
    quest(
        "Marks of Kil'jaeden",
        "SOB-245",
        tags=("Aldor",),
        reputation="Aldor",
        pay=1,
        reward=draw(1),
        only=there_is(ALLY & YOURS & with_keyword("Inspire")),
    ),
    quest(
        "Sunfury Briefings", "SOB-246", tags=("Aldor",), reputation="Aldor", pay=5, reward=ready(choose(ALLY & YOURS))
    ),
    quest(
        "Firewing Signets",
        "SOB-247",
        tags=("Scryer",),
        reputation="Scryer",
        pay=1,
        reward=draw(1),
        only=there_is(ALLY & YOURS & with_keyword("Sabotage")),
    ),
    quest("Manaforge B'naar", "SOB-248", tags=("Scryer",), reputation="Scryer", pay=2, reward=exhaust(target(ALLY))),
    quest("Deep Sea Salvage", "SOB-249", pay=4, reward=to_top(choose(IN_YOUR_GRAVEYARD)), only=YOUR_TURN),
    quest(
        "Dr. Boom!",
        "SOB-250",
        pay=1,
        reward=[reveal(top(1)), put_damage(cost_of(REVEALED), YOUR_HERO), to_hand(REVEALED)],
    ),
    quest(
        "An Improper Burial",
        "SOB-251",
        pay=[2, remove_from_game(choose(ALLY & IN_YOUR_GRAVEYARD, up_to=ALL))],
        reward=draw(per(1, over(count(REMOVED), 3))),
    ),
    quest(
        "Information Gathering",
        "SOB-252",
        pay=3,
        reward=[look_at(top(3)), to_hand(choose(REVEALED)), to_top(choose(THE_REST)), to_bottom(THE_REST)],
        only=YOUR_TURN,
    ),
    quest(
        "Kim'jael Indeed!",
        "SOB-253",
        pay=1,
        reward=[reveal(top(5)), to_hand(choose(same_name_as(YOURS) & among(REVEALED))), to_bottom(THE_REST)],
    ),
    quest(
        "Leader of the Darkcrest",
        "SOB-254",
        pay=5,
        reward=draw(3),
        only=there_is(ALLY & YOURS & with_cost(at_least(5))),
    ),
    quest("Meeting with the Master", "SOB-255", pay=2, reward=draw(per(1, over(count(RESOURCE & YOURS), 5)))),
    quest(
        "Needs More Cowbell",
        "SOB-256",
        pay=2,
        reward=create(
            token(
                "Ghost Cow",
                "Unique",
                atk=1,
                health=1,
                powers=[
                    when(start_of_turn(), attempt(remove_from_game(THIS), then=may(remove_from_game(target(ALLY)))))
                ],
                name="Bessy",
            )
        ),
        only=YOUR_TURN,
    ),
    quest("Orders from Lady Vashj", "SOB-257", pay=2, reward=if_(not_(there_is(IN_YOUR_HAND)), draw(2))),
    quest("Potential Energy Source", "SOB-258", pay=2, reward=next_time_this_turn(YOU, pays_less_to_complete(4))),
    quest("Preparing for War", "SOB-259", pay=X, reward=shuffle_into_deck(target(IN_GRAVEYARD, X))),
    quest("Shutting Down Manaforge Ara", "SOB-260", pay=1, reward=draw(1), only=happened(is_destroyed(EQUIPMENT))),
    quest("The Sigil of Krasus", "SOB-261", pay=1, reward=draw(1), only=happened(plays(ALLY, OPPONENT))),
    quest("The Unending Invasion", "SOB-262", pay=4, reward=[draw(1), draw(per(1, over(damage_on(YOUR_HERO), 10)))]),
    quest(
        "A Warm Welcome",
        "SOB-263",
        pay=2,
        reward=draw(2),
        only=compare(times_this_turn(deals_damage(YOUR_HERO), total=True), at_least(5)),
    ),
    quest("You, Robot", "SOB-264", pay=1, reward=this_turn(EQUIPMENT & IN_YOUR_HAND, IS_INSTANT)),
]
