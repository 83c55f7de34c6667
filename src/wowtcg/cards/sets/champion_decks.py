"""The Champion Decks."""

from wowtcg.cards.sets.aftermath_shared import flips_for
from wowtcg.powers import *

CARDS = [
    hero(
        "Jaina Proudmoore",
        "CH-JAI-1",
        health=25,
        faction=ALLIANCE,
        tags=("Human", "Mage"),
        powers=[flips_for(3)],
        back=[deals_more(1, damage(FROST), to=CHARACTER & OPPOSING)],
    ),
    hero(
        "Dark Lady Sylvanas Windrunner",
        "CH-SYL-1",
        health=28,
        faction=HORDE,
        tags=("Undead", "Hunter"),
        powers=[flips_for(5)],
        back=[has(CHARACTER & YOURS, assault(1))],
    ),
    hero(
        "Elderlimb",
        "CH-ELD-1",
        health=27,
        faction=MONSTER,
        tags=("Ancient", "Druid"),
        powers=[flips_for(4), excluding()],
        back=[when(start_of_turn(), if_(there_is(tagged("Treant") & YOURS), heal(4, THIS)))],
    ),
    ally("Muzzle", "CH-HOG-16", cost=3, atk=4, health=3, deals=MELEE, faction=MONSTER, tags=("Gnoll", "Warrior")),
    hero(
        "Murkdeep",
        "CH-MUR-1",
        health=28,
        faction=MONSTER,
        tags=("Murloc", "Shaman"),
        powers=[flips_for(4), excluding()],
        back=[
            when(enters_play(ALLY & YOURS & tagged("Murloc")), deal(1, NATURE, target(HERO & OPPOSING)), heal(1, THIS))
        ],
    ),
]
