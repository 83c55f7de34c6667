"""War of the Elements: items."""

from wowtcg.powers import *

CARDS = [
    item(
        "Darkmoon Card: Volcano",
        "WOE-188",
        cost=7,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Trinket (1)",),
        powers=[
            when(start_of_turn(), if_(not_(there_is(IN_YOUR_DECK)), win_the_game())),
            stash(to_graveyard(top(2, of=target(PLAYER)))),
        ],
    ),
    item("Landro's Hitching Post", "WOE-189", cost=1, powers=[has(YOU, additional("Mount", ALL))]),
]
