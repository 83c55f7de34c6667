"""Fires of Outland: quests."""

from wowtcg.powers import (
    ALLIANCE,
    REVEALED,
    THE_REST,
    THIS,
    YOUR_TURN,
    among,
    at_least,
    choose,
    create,
    draw,
    exactly,
    quest,
    reveal,
    start_of_turn,
    to_bottom,
    to_hand,
    token,
    top,
    when,
    with_cost,
)

CARDS = [
    quest("Corki's Ransom", "FOO-227", faction=ALLIANCE, pay=[2, to_hand(THIS)], reward=draw(1)),
    quest("Gahz'ridian", "FOO-235", pay=5, reward=draw(2)),
    quest(
        "Lost!",
        "FOO-239",
        pay=3,
        only=YOUR_TURN,
        reward=create(
            token("Unique", "Goblin", name="Ringo", atk=0, health=1, powers=[when(start_of_turn(), draw(1))])
        ),
    ),
    quest(
        "One Draenei's Junk ...",
        "FOO-240",
        pay=2,
        reward=[
            reveal(top(3)),
            to_hand(choose(among(REVEALED) & (with_cost(exactly(1)) | with_cost(exactly(2)) | with_cost(exactly(3))))),
            to_bottom(THE_REST),
        ],
    ),
    quest(
        "To Serve Kum'isha",
        "FOO-242",
        pay=2,
        reward=[reveal(top(3)), to_hand(choose(among(REVEALED) & with_cost(at_least(3)))), to_bottom(THE_REST)],
    ),
]
