"""Wrathgate: Death Knight cards."""

from wowtcg.cards.sets.shared_scourgewar import taught_by
from wowtcg.powers import *

CARDS = [
    ability(
        "Anti-Magic Shell",
        "WG-22",
        cost=2,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        ongoing=[power(ACTIVATE, effect=next_time_this_turn(YOUR_HERO, prevent(kind=damage(not_types=MELEE))))],
    ),
    ability(
        "Blood Rune",
        "WG-23",
        cost=2,
        classes=DEATH_KNIGHT,
        tags=("Rune (6)",),
        talents=("Blood",),
        powers=[additional_cost(remove_from_game(choose(EQUIPMENT & IN_YOUR_GRAVEYARD)))],
        ongoing=[power(ACTIVATE, effect=next_time_this_turn(YOU, pays_less_to_play(1)))],
    ),
    ability(
        "Dark Command",
        "WG-24",
        cost=1,
        classes=DEATH_KNIGHT,
        talents=("Blood",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(-3), MUST_ATTACK, attacks_only(YOUR_HERO))],
    ),
    ability(
        "Frost Fever",
        "WG-25",
        cost=2,
        classes=DEATH_KNIGHT,
        tags=("Disease",),
        talents=("Frost",),
        effect=attach(target(HERO)),
        ongoing=[when(start_of_turn(), deal(1, FROST, HOST)), has(ALLY & of(HOST), loses_keywords("Assault", "Mend"))],
    ),
    ability(
        "Hysteria",
        "WG-26",
        cost=4,
        classes=DEATH_KNIGHT,
        tags=("Talent",),
        talents=("Blood",),
        requires=("Blood",),
        ongoing=[power(ACTIVATE, put_damage(1, choose(CHARACTER & YOURS)), effect=this_turn(CHOSEN, assault(4)))],
    ),
    ability(
        "Lesson of the Grave",
        "WG-27",
        cost=3,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        powers=[taught_by("Death Knight")],
        effect=attempt(remove_from_game(target(ALLY & IN_GRAVEYARD)), then=create(token("Ghoul", atk=3, health=3))),
    ),
    ability(
        "Pestilence",
        "WG-28",
        cost=3,
        classes=DEATH_KNIGHT,
        talents=("Blood",),
        ongoing=[when(start_of_turn(), deal(2, SHADOW, CHARACTER & OPPOSING & EXHAUSTED))],
    ),
    ability(
        "Surge of Blood",
        "WG-29",
        cost=2,
        classes=DEATH_KNIGHT,
        talents=("Blood",),
        effect=[deal(2, MELEE, target(CHARACTER)), this_turn(WEAPON & YOURS, assault(2))],
    ),
]
