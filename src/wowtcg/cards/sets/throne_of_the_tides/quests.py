"""Throne of the Tides: quests and locations."""

from wowtcg.cards.sets.aftermath_shared import EMPTY_HANDED, YOUR_MONSTERS, take_one
from wowtcg.powers import *

CARDS = [
    quest(
        "The Culmination of Our Efforts",
        "TOT-254",
        pay=4,
        reward=[choose_kind(ABILITY, ALLY, EQUIPMENT, QUEST), *take_one(5, OF_CHOSEN_KIND)],
    ),
    quest("The Last Living Lorekeeper", "TOT-255", pay=5, reward=[heal(3, YOUR_HERO), draw(1)], only=YOUR_TURN),
    quest(
        "Reoccupation",
        "TOT-256",
        pay=2,
        reward=[shuffle_into_deck(IN_YOUR_GRAVEYARD), remove_from_game(OPPOSING & IN_GRAVEYARD)],
        only=YOUR_TURN,
    ),
    quest("Rescue the Earthspeaker!", "TOT-257", pay=2, reward=draw(1), only=EMPTY_HANDED),
    quest("Seeds of Their Demise", "TOT-258", pay=0, reward=DELVE),
    quest(
        "Setting an Example",
        "TOT-259",
        pay=2,
        reward=draw(1),
        only=all_of(YOUR_TURN, there_is(ALLY & IN_YOUR_GRAVEYARD, at_least(3))),
    ),
    quest("Wake of Destruction", "TOT-260", pay=2, reward=draw(1), only=there_is(YOUR_MONSTERS, at_least(2))),
    quest(
        "Waking the Beast",
        "TOT-261",
        pay=1,
        reward=[reveal(top(1)), if_(is_(REVEALED, ALLY & tagged("Monster")), to_hand(REVEALED))],
    ),
    quest("Waters of Elune", "TOT-262", pay=4, reward=draw(1), only=YOUR_TURN),
    location("Throne of the Tides", "TOT-263", powers=[power(1, ACTIVATE, effect=DELVE)]),
]
