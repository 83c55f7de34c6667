"""War of the Ancients: quests."""

from wowtcg.cards.sets.shared_timewalkers import RACES
from wowtcg.powers import *

CARDS = [
    quest("Archival Purposes", "WOA-232", pay=4, reward=draw(1)),
    quest(
        "The Caverns of Time",
        "WOA-233",
        pay=1,
        reward=[reveal(top(1)), if_(is_(REVEALED, (ABILITY | ALLY | EQUIPMENT)), this_turn(YOU, may_play(REVEALED)))],
        only=BASIC,
    ),
    quest("Documenting the Timeways", "WOA-234", pay=5, reward=draw(1), less=over(count(IN_YOUR_GRAVEYARD), 5)),
    quest("The End Time", "WOA-235", pay=1, reward=draw(1), only=there_is(RESOURCE & YOURS, at_least(8))),
    quest(
        "In Unending Numbers",
        "WOA-236",
        pay=4,
        reward=[choose_word(*RACES), shuffle_into_deck(ALLY & OF_CHOSEN_TYPE & IN_YOUR_GRAVEYARD), draw(1)],
    ),
    quest("The Path to the Dragon Soul", "WOA-237", pay=1, reward=[draw(1), discard(1)]),
    quest("The Vainglorious", "WOA-238", pay=2, reward=heal(3, YOUR_HERO), only=BASIC),
    quest("The Well of Eternity", "WOA-239", pay=2, reward=draw(1), only=SHARED_RACE),
]
