"""Wrathgate: allies."""

from wowtcg.powers import *

CARDS = [
    ally(
        "Blazing Hippogryph",
        "WG-156",
        cost=2,
        atk=0,
        health=4,
        deals=MELEE,
        tags=("Mount (1)", "Hippogryph"),
        reputation="Argent Crusade",
        powers=[
            power(ACTIVATE, effect=ready(choose(LOCATION & YOURS))),
            when(places(QUEST | LOCATION), may(heal(ALL, target(ALLY & YOURS & tagged("Unique"))))),
        ],
    ),
    ally(
        "Brother Keltan",
        "WG-157",
        cost=3,
        atk=2,
        health=1,
        deals=HOLY,
        tags=("Blood Elf", "Priest", "Unique"),
        reputation="Argent Crusade",
        powers=[
            when(
                enters_play(both(THIS, ALLY & YOURS & OTHER & tagged("Unique"))),
                may(deal(2, HOLY, target(ALLY), by=THAT, unpreventable=True)),
            )
        ],
    ),
    ally(
        "Commander Falstaav",
        "WG-158",
        cost=4,
        atk=2,
        health=5,
        deals=MELEE,
        tags=("Draenei", "Paladin", "Unique"),
        reputation="Argent Crusade",
        powers=[
            PROTECTOR,
            power(
                2, effect=this_turn(target(ALLY & tagged("Unique")), stats(x_is(atk_of(TARGET)))), once_per_turn=True
            ),
        ],
    ),
    ally(
        "Crusade Commander Entari",
        "WG-159",
        cost=6,
        atk=4,
        health=4,
        deals=HOLY,
        tags=("Human", "Paladin", "Unique"),
        reputation="Argent Crusade",
        powers=[
            when(
                end_of_turn(),
                deal(per(1, ALLY & YOURS & tagged("Unique")), HOLY, CHARACTER & OPPOSING, unpreventable=True),
            )
        ],
    ),
    ally(
        "Crusade Engineer Spitzpatrick",
        "WG-160",
        cost=4,
        atk=3,
        health=3,
        deals=MELEE,
        tags=("Gnome", "Unique", "Engineer"),
        reputation="Argent Crusade",
        powers=[PROTECTOR, when(enters_play(both(THIS, ALLY & YOURS & OTHER & tagged("Unique"))), may(draw(1)))],
    ),
    ally(
        "Crusader Lord Dalfors",
        "WG-161",
        cost=5,
        atk=5,
        health=3,
        deals=HOLY,
        tags=("Dwarf", "Paladin", "Unique"),
        reputation="Argent Crusade",
        powers=[has(ALLY & YOURS & tagged("Unique"), prevent(1))],
    ),
    ally(
        "Eitrigg",
        "WG-162",
        cost=7,
        atk=8,
        health=7,
        deals=MELEE,
        tags=("Orc", "Warrior", "Unique"),
        reputation="Argent Crusade",
        powers=[PROTECTOR, has(anywhere(CARD), also_tagged("Unique"))],
    ),
    ally(
        "Father Gustav",
        "WG-163",
        cost=3,
        atk=1,
        health=5,
        deals=HOLY,
        tags=("Human", "Priest", "Unique"),
        reputation="Argent Crusade",
        powers=[has(YOU, pays_less_to_play(1, ALLY & tagged("Unique"), 1))],
    ),
    ally(
        "Sister Colleen Tulley",
        "WG-164",
        cost=2,
        atk=2,
        health=3,
        deals=HOLY,
        tags=("Human", "Priest", "Unique"),
        reputation="Argent Crusade",
        powers=[has(THIS, mend(per(1, ALLY & YOURS & tagged("Unique"))))],
    ),
    ally(
        "Veteran Crusader Aliocha Segard",
        "WG-165",
        cost=1,
        atk=1,
        health=1,
        deals=HOLY,
        tags=("Human", "Paladin", "Unique"),
        reputation="Argent Crusade",
        powers=[
            PROTECTOR,
            stats(per(1, ALLY & YOURS & OTHER & tagged("Unique")), per(1, ALLY & YOURS & OTHER & tagged("Unique"))),
        ],
    ),
    ally(
        "Azjol-anak Champion",
        "WG-166",
        cost=3,
        atk=3,
        health=3,
        deals=NATURE,
        tags=("Nerubian",),
        reputation="Nerubian",
        powers=[
            has(
                THIS,
                stats(3, 3),
                while_=all_of(
                    there_is(ABILITY & IN_YOUR_GRAVEYARD),
                    there_is(ALLY & IN_YOUR_GRAVEYARD),
                    there_is(EQUIPMENT & IN_YOUR_GRAVEYARD),
                ),
            )
        ],
    ),
    ally(
        "Aurius",
        "WG-167",
        cost=4,
        atk=3,
        health=5,
        deals=HOLY,
        tags=("Human", "Paladin", "Unique"),
        powers=[
            when(
                is_destroyed(tagged("Paladin") & FRIENDLY),
                may(deal(3, HOLY, target(CHARACTER), by=THAT, unpreventable=True)),
            )
        ],
    ),
    ally(
        "Eris Havenfire",
        "WG-168",
        cost=3,
        atk=2,
        health=5,
        deals=HOLY,
        tags=("Human", "Priest", "Unique", "Spirit"),
        powers=[
            when(
                enters_play(both(THIS, ALLY & YOURS & OTHER & tagged("Priest"))),
                next_time_this_turn(target(CHARACTER), prevent()),
            )
        ],
    ),
    ally(
        "Keeper Remulos",
        "WG-169",
        cost=6,
        atk=6,
        health=6,
        deals=NATURE,
        tags=("Druid", "Unique", "Keeper of the Grove"),
        powers=[
            when(
                deals_damage(tagged("Druid") & YOURS, HERO, COMBAT_DAMAGE), create(token("Treant", atk=1, health=1), 2)
            )
        ],
    ),
]
