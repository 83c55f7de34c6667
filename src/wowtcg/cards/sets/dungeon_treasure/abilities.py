"""Dungeon Treasure: abilities."""

from wowtcg.cards.sets.aftermath_shared import friend_arrives
from wowtcg.powers import *

CARDS = [
    ability(
        "Bestial Instinct", "DT-1", cost=2, ongoing=[when(friend_arrives("Hunter"), this_turn(target(ALLY), FEROCITY))]
    ),
    ability(
        "Cover of the Light",
        "DT-2",
        cost=1,
        ongoing=[when(friend_arrives("Paladin"), heal(3, target(CHARACTER), by=THAT))],
    ),
    ability(
        "Earthen Guidance",
        "DT-3",
        cost=3,
        ongoing=[when(friend_arrives("Shaman"), deal(2, NATURE, target(ALLY & OPPOSING), by=THAT))],
    ),
    ability(
        "Executioner's Strikes",
        "DT-4",
        cost=3,
        ongoing=[when(friend_arrives("Warrior"), may(destroy(target(ALLY & DAMAGED))))],
    ),
    ability(
        "Faithful Prayer",
        "DT-5",
        cost=1,
        ongoing=[when(friend_arrives("Priest"), heal(1, CHARACTER & FRIENDLY, by=THAT))],
    ),
    ability(
        "Focused Flames",
        "DT-6",
        cost=3,
        ongoing=[when(friend_arrives("Mage"), deal(1, FIRE, ALLY & OPPOSING, by=THAT))],
    ),
    ability(
        "Hand of Frost",
        "DT-7",
        cost=3,
        ongoing=[when(friend_arrives("Death Knight"), this_turn(target(CHARACTER), assault(2)))],
    ),
    ability(
        "Nether Blast",
        "DT-8",
        cost=1,
        ongoing=[
            when(friend_arrives("Warlock"), deal(1, SHADOW, target(HERO & OPPOSING)), heal(DAMAGE_DEALT, YOUR_HERO))
        ],
    ),
    ability(
        "Poison Tipped",
        "DT-9",
        cost=2,
        classes=ROGUE,
        ongoing=[when(friend_arrives("Rogue"), deal(2, NATURE, HERO & OPPOSING))],
    ),
    ability("Stargaze", "DT-10", cost=4, ongoing=[when(friend_arrives("Druid"), by(target(PLAYER), draw(1)))]),
]
