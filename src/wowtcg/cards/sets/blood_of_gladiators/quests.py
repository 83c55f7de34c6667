"""Blood of Gladiators: quests."""

from wowtcg.powers import *

CARDS = [
    quest(
        "Arena Grandmaster",
        "BOG-190",
        tags=("Arena",),
        pay=4,
        reward=if_(
            all_of(
                there_is(ALLY & YOURS),
                there_is(OPPONENT & where(compare(atk_of(ALLY & YOURS), more_than(atk_of(ALLY & of(IT)))))),
            ),
            draw(2),
        ),
    ),
    quest("The Challenge", "BOG-191", pay=5, reward=[to_resource_row(top(1), exhausted=True), draw(1)]),
    quest(
        "Mark V Is Alive!",
        "BOG-192",
        pay=5,
        reward=create(
            token(
                "Mechanical",
                atk=0,
                health=1,
                powers=[when(start_of_turn(), deal(5, MELEE, target(CHARACTER)))],
                name="Mark V",
            )
        ),
        only=YOUR_TURN,
    ),
    quest("A Question of Gluttony", "BOG-193", pay=7, reward=draw(1), less=per(1, IN_YOUR_HAND)),
    quest(
        "The Ring of Blood: The Blue Brothers",
        "BOG-194",
        tags=("Arena",),
        powers=[
            cost_to_place(
                by(choose(OPPONENT), may(create(token("Broken", "Arena", atk=1, health=1, name="Broken"), 2)))
            )
        ],
        pay=3,
        reward=draw(2),
    ),
    quest(
        "The Ring of Blood: Brokentoe",
        "BOG-195",
        tags=("Arena",),
        powers=[cost_to_place(discard(1))],
        pay=3,
        reward=draw(2),
    ),
    quest(
        "The Ring of Blood: The Final Challenge",
        "BOG-196",
        tags=("Arena",),
        powers=[cost_to_place(put_damage(2, YOUR_HERO))],
        pay=2,
        reward=draw(1),
    ),
    quest(
        "The Ring of Blood: Rokdar the Sundered Lord",
        "BOG-197",
        tags=("Arena",),
        powers=[cost_to_place(remove_damage(2, choose(HERO & OPPOSING)))],
        pay=2,
        reward=draw(1),
    ),
    quest(
        "The Ring of Blood: Skra'gath",
        "BOG-198",
        tags=("Arena",),
        powers=[cost_to_place(by(choose(OPPONENT), may(draw(1))))],
        pay=5,
        reward=draw(3),
    ),
    quest(
        "The Ring of Blood: The Warmaul Champion",
        "BOG-199",
        tags=("Arena",),
        powers=[cost_to_place(require(compare(count(IN_YOUR_DECK), at_least(3))), to_graveyard(top(3)))],
        pay=3,
        reward=draw(1),
    ),
    quest(
        "Uncatalogued Species",
        "BOG-200",
        pay=1,
        reward=[
            choose_standard_race(),
            reveal(top(4)),
            to_hand(choose(ALLY & OF_CHOSEN_TYPE & among(REVEALED))),
            to_bottom(THE_REST),
        ],
    ),
]
