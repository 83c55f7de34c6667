"""Blood of Gladiators: locations."""

from wowtcg.powers import *

CARDS = [
    location(
        "Gurubashi Arena",
        "BOG-201",
        tags=("Arena",),
        powers=[power(ACTIVATE, effect=this_turn(target(ALLY & YOURS), also_tagged("Arena")))],
    ),
    location(
        "The Ring of Blood",
        "BOG-202",
        tags=("Arena",),
        powers=[
            cost_to_place(reveal(choose(tagged("Arena") & IN_YOUR_HAND))),
            power(ACTIVATE, effect=next_time_this_turn(YOU, pays_less_to_complete(2))),
        ],
    ),
    location(
        "The Circle of Blood",
        "BOG-203",
        tags=("Arena",),
        powers=[
            when(deals_damage(CHARACTER & YOURS), add_counters("arena")),
            power(
                ACTIVATE,
                remove_counters("arena", 3),
                effect=create(token("Gladiator", "Arena", atk=1, health=1, name="Gladiator")),
            ),
        ],
        capacity=3,
    ),
    location(
        "Ring of Trials",
        "BOG-204",
        tags=("Arena",),
        powers=[
            when(deals_damage(CHARACTER & YOURS), add_counters("arena")),
            power(
                ACTIVATE,
                remove_counters("arena", 3),
                effect=[
                    targeting(target(PLAYER)),
                    first(choose(ALLY & of(TARGET), by=TARGET)),
                    first(choose(ALLY & YOURS, slot=2)),
                    at_once(
                        deal(atk_of(CHOSEN), MELEE, CHOSEN_2, by=CHOSEN),
                        deal(atk_of(CHOSEN_2), MELEE, CHOSEN, by=CHOSEN_2),
                    ),
                ],
            ),
        ],
        capacity=3,
    ),
    location(
        "The Ruins of Lordaeron",
        "BOG-205",
        tags=("Arena",),
        powers=[
            when(deals_damage(CHARACTER & YOURS), add_counters("arena")),
            power(
                ACTIVATE,
                remove_counters("arena", 3),
                effect=to_bottom(target(IN_GRAVEYARD, up_to=3, together=ONE_PLAYERS)),
            ),
        ],
        capacity=3,
    ),
    location(
        "The Exodar",
        "BOG-206",
        faction=ALLIANCE,
        tags=("City",),
        requires=("Draenei",),
        powers=[power(1, ACTIVATE, effect=this_turn(tagged("Draenei") & YOURS, stats(1)))],
    ),
    location(
        "Orgrimmar",
        "BOG-207",
        faction=HORDE,
        tags=("City",),
        requires=("Orc",),
        powers=[power(ACTIVATE, effect=this_turn(target(tagged("Orc") & YOURS), FEROCITY))],
    ),
    location(
        "Silvermoon City",
        "BOG-208",
        faction=HORDE,
        tags=("City",),
        requires=("Blood Elf",),
        powers=[
            as_(enters_play(), choose_damage_type(ARCANE | FIRE | FROST | NATURE | SHADOW), remember()),
            power(ACTIVATE, effect=this_turn(target(tagged("Blood Elf") & YOURS), resistance(CHOSEN_TYPE))),
        ],
    ),
]
