"""Tomb of the Forgotten: heroes."""

from wowtcg.cards.sets.aftermath_shared import YOUR_MONSTERS, flips_for
from wowtcg.powers import *

declare_tags("Dryad", "Pygmy", "Ritualist")


CARDS = [
    hero(
        "Dark Pharaoh Tekahn",
        "TOF-1",
        health=26,
        faction=MONSTER,
        tags=("Tol'vir", "Priest"),
        powers=[flips_for(8, free_if=there_is(ALLY & IN_YOUR_GRAVEYARD, at_least(7))), excluding()],
        back=[
            when(
                start_of_turn(),
                create(token("Tol'vir", "Ritualist", atk=1, health=1, deals=SHADOW, faction=MONSTER), 2),
            )
        ],
    ),
    hero(
        "The Forgotten",
        "TOF-2",
        health=29,
        faction=MONSTER,
        tags=("Tol'vir", "Paladin"),
        powers=[
            flips_for(
                8, free_if=all_of(there_is(ABILITY & YOURS), there_is(ALLY & YOURS), there_is(EQUIPMENT & YOURS))
            ),
            excluding(),
        ],
        back=[when(deals_damage(THIS, HERO & OPPOSING, COMBAT_DAMAGE), heal(THAT_MUCH, THIS))],
    ),
    hero(
        "Nexus-Thief Asar",
        "TOF-3",
        health=27,
        faction=MONSTER,
        tags=("Ethereal", "Rogue"),
        powers=[
            flips_for(8, free_if=there_is(HERO & OPPOSING & where(happened(is_dealt_damage(IT), at_least(3))))),
            excluding(),
        ],
        back=[when(start_of_turn(), deal(per(1, YOUR_MONSTERS), MELEE, target(HERO & OPPOSING)))],
    ),
    hero(
        "Augh", "TOF-4", health=25, faction=MONSTER, tags=("Pygmy", "Mage", "Warrior"), powers=[excluding(talents=True)]
    ),
    hero(
        "High Guardian Malosun",
        "TOF-5",
        health=25,
        faction=MONSTER,
        tags=("Tol'vir", "Paladin", "Priest"),
        powers=[excluding(talents=True)],
    ),
    hero(
        "Jasani, Shrine Keeper",
        "TOF-6",
        health=25,
        faction=MONSTER,
        tags=("Dryad", "Druid", "Hunter"),
        powers=[excluding(talents=True)],
    ),
    hero(
        "Mistress Nesala",
        "TOF-7",
        health=25,
        faction=MONSTER,
        tags=("Succubus", "Demon", "Rogue", "Warlock"),
        powers=[excluding(talents=True)],
    ),
    hero(
        "Mogdar the Frozenheart",
        "TOF-8",
        health=25,
        faction=MONSTER,
        tags=("Ogre", "Death Knight", "Shaman"),
        powers=[excluding(talents=True)],
    ),
    master_hero(
        "Thrall the Earth-Warder",
        "TOF-9",
        cost=10,
        atk=0,
        health=40,
        deals=NATURE,
        tags=("Orc", "Shaman"),
        powers=[
            assault(5),
            mend(5),
            when(
                deals_damage(THIS, HERO & OPPOSING),
                create(token("Earth Elemental", atk=5, health=5, powers=[PROTECTOR])),
            ),
        ],
    ),
]
