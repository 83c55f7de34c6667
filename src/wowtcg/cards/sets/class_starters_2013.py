"""Class Starters 2013."""

from wowtcg.cards.sets.shared_timewalkers import basic_flip
from wowtcg.powers import *

CARDS = [
    hero(
        '"Six-Shot" Salli Wolfstone',
        "CS13-AHUN-1",
        health=28,
        faction=ALLIANCE,
        tags=("Dwarf", "Hunter"),
        powers=[basic_flip(2, this_turn(tagged("Pet") & YOURS, stats(2)))],
    ),
    hero(
        "Skyler Faye, Daughter of the Light",
        "CS13-APRI-1",
        health=26,
        faction=ALLIANCE,
        tags=("Human", "Priest"),
        powers=[basic_flip(1, heal(3, target(ALLY & YOURS)))],
    ),
    hero(
        "Taerinar, Fang of Goldrinn",
        "CS13-AROG-1",
        health=27,
        faction=ALLIANCE,
        tags=("Night Elf", "Rogue"),
        powers=[basic_flip(3, this_turn(WEAPON & YOURS, stats(2)))],
    ),
    hero(
        "Vaaros the Venerable",
        "CS13-ASHA-1",
        health=28,
        faction=ALLIANCE,
        tags=("Draenei", "Shaman"),
        powers=[basic_flip(3, this_turn(target(ALLY), stats(3)))],
    ),
    hero(
        "Pierson Vale, Keeper of Secrets",
        "CS13-AWLK-1",
        health=28,
        faction=ALLIANCE,
        tags=("Worgen", "Warlock"),
        powers=[basic_flip(3, [deal(2, SHADOW, target(ALLY)), heal(2, THIS)])],
    ),
    hero(
        "Arathyen, the Sun's Shadow",
        "CS13-HDK-1",
        health=29,
        faction=HORDE,
        tags=("Blood Elf", "Death Knight"),
        powers=[basic_flip(2, ready(target(tagged("Ghoul") & YOURS)))],
    ),
    hero(
        "Mahona, Hand of the Earthmother",
        "CS13-HDRU-1",
        health=28,
        faction=HORDE,
        tags=("Tauren", "Druid"),
        powers=[
            basic_flip(
                2, [reveal(top(4)), to_hand(choose((tagged("Attachment")) & among(REVEALED))), to_bottom(THE_REST)]
            )
        ],
    ),
    hero(
        "Baron Blackwood",
        "CS13-HMAG-1",
        health=25,
        faction=HORDE,
        tags=("Undead", "Mage"),
        powers=[basic_flip(5, at_once(deal(4, FIRE, HERO & OPPOSING), deal(1, FIRE, ALLY & OPPOSING)))],
    ),
    hero(
        "Haku, Son of Morning",
        "CS13-HPAL-1",
        health=30,
        faction=HORDE,
        tags=("Tauren", "Paladin"),
        powers=[basic_flip(7, deal(cost_of(choose(ALLY & YOURS)), HOLY, target(CHARACTER), unpreventable=True))],
    ),
    hero(
        "Raja'sul the Relentless",
        "CS13-HWAR-1",
        health=30,
        faction=HORDE,
        tags=("Troll", "Warrior"),
        powers=[basic_flip(4, this_turn(CHARACTER & YOURS, stats(1)))],
    ),
]
