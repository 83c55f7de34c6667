"""Crown of the Heavens: items."""

from wowtcg.powers import *

CARDS = [
    item(
        "Magical Ogre Idol",
        "COH-175",
        cost=4,
        powers=[
            as_(enters_play(), enters_exhausted()),
            power(
                ACTIVATE,
                destroy(THIS),
                effect=this_turn(YOUR_HERO, also_tagged("Ogre"), also_tagged("Monster"), stats(6), SMASH),
                only=YOUR_TURN,
            ),
        ],
    ),
    item(
        "Miniature Voodoo Mask",
        "COH-176",
        cost=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Trinket (2)",),
        powers=[
            as_(enters_play(), name_a_card(ABILITY | EQUIPMENT), remember()),
            has(OPPOSING & OF_CHOSEN_NAME & with_cost(at_most(3)), LOSES_POWERS),
        ],
    ),
    item(
        "Vial of Stolen Memories",
        "COH-177",
        cost=6,
        classes=DEATH_KNIGHT | DRUID | PALADIN | WARRIOR,
        tags=("Trinket (2)",),
        powers=[
            when(
                enters_play(), search(CARD, reveal(FOUND), remove_from_game(FOUND), up_to=3, together=DIFFERENT_NAMES)
            ),
            power(
                ACTIVATE,
                name_one_of(REMOVED_BY_THIS & IN_REMOVED_ZONE),
                effect=[
                    first(choose(REMOVED_BY_THIS & IN_REMOVED_ZONE, random=True)),
                    if_(is_(CHOSEN, OF_CHOSEN_NAME), may(reveal(CHOSEN), to_hand(CHOSEN))),
                ],
            ),
        ],
    ),
]
