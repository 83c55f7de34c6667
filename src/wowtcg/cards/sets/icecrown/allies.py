"""Icecrown: allies."""

from wowtcg.powers import *

CARDS = [
    ally(
        "Banshee Soulclaimer",
        "ICE-148",
        cost=4,
        atk=4,
        health=3,
        deals=SHADOW,
        tags=("Banshee", "Scourge", "Unlimited"),
        requires=("Scourge",),
        powers=[has(ALLY & of_faction(ALLIANCE | HORDE), stats(-1, -1))],
    ),
    ally(
        "Crypt Fiend",
        "ICE-149",
        cost=6,
        atk=5,
        health=3,
        deals=SHADOW,
        tags=("Crypt Fiend", "Scourge", "Unlimited"),
        requires=("Scourge",),
        powers=[prevent(from_=ALLY & of_faction(ALLIANCE | HORDE))],
    ),
    ally(
        "Hulking Abomination",
        "ICE-150",
        cost=5,
        atk=2,
        health=6,
        deals=MELEE,
        tags=("Abomination", "Scourge", "Unlimited"),
        requires=("Scourge",),
        powers=[
            PROTECTOR,
            power(1, remove_from_game(choose(tagged("Unlimited") & IN_YOUR_GRAVEYARD)), effect=heal(ALL, THIS)),
        ],
    ),
    ally(
        "King Ymiron",
        "ICE-151",
        cost=5,
        atk=5,
        health=4,
        deals=SHADOW,
        tags=("Vrykul", "Death Knight", "Scourge", "Unique"),
        requires=("Scourge",),
        powers=[
            when(
                enters_play(),
                for_each_of(
                    ALLY & YOURS & tagged("Unlimited"), may(search(ALLY & same_name_as(THAT), put_into_play(FOUND)))
                ),
            )
        ],
    ),
    ally(
        "Malefic Necromancer",
        "ICE-152",
        cost=2,
        atk=3,
        health=1,
        deals=SHADOW,
        tags=("Necromancer", "Scourge", "Unlimited"),
        requires=("Scourge",),
        powers=[when(enters_play(), may(to_top(target(ALLY & IN_YOUR_GRAVEYARD))))],
    ),
    ally(
        "Marauding Geist",
        "ICE-153",
        cost=1,
        atk=3,
        health=1,
        deals=MELEE,
        tags=("Geist", "Scourge", "Unlimited"),
        requires=("Scourge",),
        powers=[has(THIS, CANT_ATTACK, while_=there_is(PLAYER & where(not_(there_is(IN_GRAVEYARD & of(IT))))))],
    ),
    ally(
        "Orbaz Bloodbane",
        "ICE-154",
        cost=7,
        atk=7,
        health=7,
        deals=MELEE,
        tags=("Human", "Death Knight", "Scourge", "Unique"),
        requires=("Scourge",),
        powers=[
            power(
                put_damage(3, THIS),
                destroy(choose(QUEST & YOURS)),
                effect=by(target(PLAYER), destroy(choose(QUEST & YOURS))),
            ),
            power(
                put_damage(3, THIS),
                destroy(choose(LOCATION & YOURS)),
                effect=by(target(PLAYER), destroy(choose(LOCATION & YOURS))),
            ),
            death_rattle(this_turn(YOUR_HERO, assault(1))),
        ],
    ),
    ally(
        "Overlord Drakuru",
        "ICE-155",
        cost=2,
        atk=1,
        health=4,
        deals=FROST,
        tags=("Troll", "Death Knight", "Scourge", "Unique"),
        requires=("Scourge",),
        powers=[assault(x_is(highest(Stat.COST, ALLY & YOURS & tagged("Scourge"))))],
    ),
    ally(
        "Plague Eruptor",
        "ICE-156",
        cost=3,
        atk=3,
        health=3,
        deals=NATURE,
        tags=("Zombie", "Scourge", "Unlimited"),
        requires=("Scourge",),
        powers=[
            when(
                is_dealt_damage(THIS, damage(fatal=False)),
                attempt(destroy(THIS), then=deal(THAT_MUCH, NATURE, CHARACTER & OPPOSING)),
            )
        ],
    ),
    ally(
        "Shade of Arugal",
        "ICE-157",
        cost=4,
        atk=5,
        health=3,
        deals=SHADOW,
        tags=("Shade", "Scourge", "Unique"),
        requires=("Scourge",),
        powers=[
            death_rattle(
                may(
                    destroy(choose(ALLY & YOURS & tagged("Unlimited") & tagged("Scourge"))),
                    then=put_into_play(IN_YOUR_GRAVEYARD & among(THIS)),
                )
            )
        ],
    ),
    ally(
        "Stonespine Gargoyle",
        "ICE-159",
        cost=2,
        atk=2,
        health=2,
        deals=MELEE,
        tags=("Gargoyle", "Scourge", "Unlimited"),
        requires=("Scourge",),
        powers=[has(THIS, prevent(), while_=is_(THIS, READY))],
    ),
    ally(
        "Underking Talonox",
        "ICE-160",
        cost=3,
        atk=6,
        health=6,
        deals=MELEE,
        tags=("Crypt Lord", "Scourge", "Unique"),
        requires=("Scourge",),
        powers=[
            *[
                has(THIS, stats(-1, -1), while_=there_is(kind & IN_GRAVEYARD & OPPOSING))
                for kind in (ABILITY, ALLY, EQUIPMENT)
            ]
        ],
    ),
    ally(
        "Ymirheim Chosen Warrior",
        "ICE-161",
        cost=3,
        atk=1,
        health=5,
        deals=MELEE,
        tags=("Vrykul", "Warrior", "Scourge", "Unlimited"),
        requires=("Scourge",),
        powers=[PROTECTOR, when(enters_play(), may(search(ALLY & same_name_as(THIS), reveal(FOUND), to_hand(FOUND))))],
    ),
    ally(
        "Azjol-anak Deathwatcher",
        "ICE-162",
        cost=4,
        atk=4,
        health=4,
        deals=MELEE,
        tags=("Nerubian",),
        reputation="Nerubian",
        powers=[when(enters_play(), may(search(CARD, to_graveyard(FOUND))))],
    ),
    ally(
        "Azjol-anak Skirmisher",
        "ICE-163",
        cost=1,
        atk=3,
        health=3,
        deals=MELEE,
        tags=("Nerubian",),
        reputation="Nerubian",
        powers=[when(start_of_turn(), discard(1))],
    ),
    ally(
        "Alchemist Finklestein",
        "ICE-164",
        cost=2,
        atk=3,
        health=2,
        deals=FIRE,
        tags=("Undead", "Unique", "Alchemist"),
        reputation="Argent Crusade",
        powers=[power(1, discard(choose(tagged("Unique") & IN_YOUR_HAND)), effect=draw(1))],
    ),
    ally(
        "Babagahnoosh the Grumpy",
        "ICE-165",
        cost=0,
        atk=5,
        health=5,
        deals=FROST,
        tags=("Gnome", "Mage", "Unique"),
        powers=[when(enters_play(), turn_face_down(RESOURCE & YOURS), discard(IN_YOUR_HAND))],
    ),
    ally(
        "Bath'rah the Windwatcher",
        "ICE-166",
        cost=5,
        atk=5,
        health=5,
        deals=NATURE,
        tags=("Troll", "Shaman", "Unique"),
        powers=[
            when(
                provided(
                    becomes_exhausted(tagged("Shaman") & YOURS),
                    is_(THAT, where(happened(becomes_exhausted(IT), exactly(1)))),
                ),
                may(ready(THAT)),
            )
        ],
    ),
    ally(
        "Hemet Nesingwary",
        "ICE-167",
        cost=3,
        atk=2,
        health=4,
        deals=RANGED,
        tags=("Dwarf", "Hunter", "Unique"),
        powers=[has(tagged("Hunter") & YOURS, PAYS_AS_RESOURCE)],
    ),
    ally(
        "Rhonin",
        "ICE-168",
        cost=3,
        atk=4,
        health=3,
        deals=FROST,
        tags=("Human", "Mage", "Unique"),
        powers=[
            power(
                2,
                discard(choose(tagged("Mage") & with_cost(exactly(X)) & IN_YOUR_HAND)),
                effect=interrupt(target(ON_CHAIN & with_cost(exactly(X)))),
            )
        ],
    ),
    ally(
        "Wooly White Rhino",
        "ICE-169",
        cost=2,
        atk=0,
        health=3,
        deals=MELEE,
        tags=("Mount (1)", "Rhino"),
        powers=[
            resistance(FROST),
            has(YOU, pays_less_to_complete(1)),
            when(
                places(QUEST | LOCATION),
                choose_one(
                    this_turn(YOUR_HERO, CANT_BE_PROTECTED_AGAINST),
                    next_time_this_turn(YOUR_HERO, deals_unpreventable()),
                ),
            ),
        ],
    ),
]
