"""War of the Elements: quests."""

from wowtcg.cards.sets.worldbreaker.common import (
    AIR_ELEMENTAL,
    EARTH_ELEMENTAL,
    FIRE_ELEMENTAL,
    WATER_ELEMENTAL,
    dig,
    take_top_if,
    your_party_dealt,
)
from wowtcg.powers import *

CARDS = [
    quest("Aessina's Miracle", "WOE-202", pay=2, only=your_party_dealt(ARCANE), reward=draw(1)),
    quest("All That Rises", "WOE-203", pay=2, reward=shuffle_into_deck(ALLY & IN_YOUR_GRAVEYARD)),
    quest("A Bird in Hand", "WOE-204", pay=2, reward=take_top_if(ALLY)),
    quest("Breaking the Bonds", "WOE-205", pay=7, less=per(1, ALLY & YOURS), reward=draw(1)),
    quest("Defending the Rift", "WOE-206", pay=2, reward=take_top_if(ABILITY)),
    quest("Dragon, Unchained", "WOE-207", pay=2, reward=dig(4, tagged("Dragonkin"))),
    quest("Elemental Energy", "WOE-208", pay=5, reward=draw(either(1, 2, there_is(tagged("Elemental") & YOURS)))),
    quest("End of the Supply Line", "WOE-209", pay=3, reward=dig(5, of_damage_type(ARCANE))),
    quest("Entrenched", "WOE-210", pay=3, only=there_is(ALLY & YOURS), reward=draw(1)),
    quest("Forged of Shadow and Flame", "WOE-211", pay=3, only=there_is(EQUIPMENT & YOURS), reward=draw(1)),
    quest("A Head Full of Wind", "WOE-212", pay=3, only=YOUR_TURN, reward=create(AIR_ELEMENTAL)),
    quest("Lightning in a Bottle", "WOE-213", pay=3, only=there_is(ABILITY & YOURS), reward=draw(1)),
    quest("Putting the Pieces Together", "WOE-214", pay=3, only=YOUR_TURN, reward=create(EARTH_ELEMENTAL)),
    quest("Sea Legs", "WOE-215", pay=3, only=YOUR_TURN, reward=create(WATER_ELEMENTAL)),
    quest("Something That Burns", "WOE-216", pay=3, only=YOUR_TURN, reward=create(FIRE_ELEMENTAL)),
]
