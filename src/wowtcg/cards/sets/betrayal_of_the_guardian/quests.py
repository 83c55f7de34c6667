"""Betrayal of the Guardian: quests."""

from wowtcg.powers import *

CARDS = [
    quest(
        "Assault on Blackrock Spire",
        "BOTG-192",
        faction=ALLIANCE,
        pay=1,
        reward=draw(1),
        only=there_is(ALLY & YOURS & of_faction(ALLIANCE), at_least(3)),
    ),
    quest(
        "The Fall of Lordaeron",
        "BOTG-193",
        faction=HORDE,
        pay=2,
        reward=this_turn(ALLY & YOURS & of_faction(HORDE), stats(1)),
        only=BASIC,
    ),
    quest("The Black Morass", "BOTG-194", pay=2, reward=draw(1), only=happened(plays(ABILITY & ~ONGOING))),
    quest(
        "A Demonic Presence",
        "BOTG-195",
        pay=2,
        reward=choose_one(
            heal(2, YOUR_HERO),
            deal(2, SHADOW, hero_of(CHOOSER)),
            by=OPPONENT,
            count=x_is(either(1, 2, there_is(ALLY & YOURS & tagged("Demon")))),
        ),
    ),
    quest(
        "Escape from Durnholde",
        "BOTG-196",
        pay=1,
        reward=[look_at(top(3)), to_top(choose(among(REVEALED))), to_bottom(THE_REST)],
    ),
    quest(
        "The Master's Touch",
        "BOTG-197",
        pay=4,
        reward=[reveal(top(2)), to_hand(choose(among(REVEALED))), to_graveyard(THE_REST)],
        only=BASIC,
    ),
    quest("Medivh's Journal", "BOTG-198", pay=1, reward=look_at(IN_HAND & of(target(PLAYER)))),
    quest(
        "The Opening of the Dark Portal",
        "BOTG-199",
        pay=2,
        reward=[
            choose_standard_race(),
            reveal(top(4)),
            to_hand(choose(ALLY & OF_CHOSEN_TYPE & among(REVEALED))),
            to_bottom(THE_REST),
        ],
    ),
    quest(
        "Taretha's Diversion",
        "BOTG-200",
        pay=2,
        reward=[
            targeting(target(RESOURCE & OPPOSING & FACE_UP)),
            if_(is_(TARGET, LOCATION), turn_face_down(TARGET), may(draw(1)), otherwise=turn_face_down(TARGET)),
        ],
        only=BASIC,
    ),
]
