"""Throne of the Tides: armor."""

from wowtcg.cards.sets.aftermath_shared import RECRUIT
from wowtcg.powers import *

CARDS = [
    armor(
        "Periwinkle Cloak",
        "TOT-223",
        cost=3,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Cloth", "Back (1)"),
        powers=[power(2, ACTIVATE, effect=choose_one(by(PLAYER, discard(1)), by(PLAYER, draw(1))), only=YOUR_TURN)],
    ),
    armor(
        "Shroud of Cooperation",
        "TOT-224",
        cost=3,
        defense=1,
        tags=("Cloth", "Back (1)"),
        powers=[as_(enters_play(), choose_class(), remember()), power(2, ACTIVATE, effect=RECRUIT, only=YOUR_TURN)],
    ),
    armor(
        "Triton Legplates",
        "TOT-225",
        cost=2,
        defense=2,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Plate", "Legs (1)"),
        powers=[
            when(end_of_turn(OPPONENT), may(add_counters("triton")), if_=not_(happened(is_dealt_damage(YOUR_HERO)))),
            power(
                ACTIVATE,
                remove_counters("triton", 5),
                effect=this_turn(YOUR_HERO, assault(10), deals_unpreventable(COMBAT_DAMAGE)),
                only=YOUR_TURN,
            ),
        ],
    ),
    armor("Wentletrap Vest", "TOT-226", cost=2, defense=2, classes=HUNTER | SHAMAN, tags=("Mail", "Chest (1)")),
]
