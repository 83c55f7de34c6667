"""Assault on Icecrown Citadel."""

from wowtcg.powers import *

CARDS = [
    hero(
        "Dark Lady Sylvanas Windrunner",
        "ICR-2",
        health=35,
        faction=HORDE,
        tags=("Undead", "Ranger"),
        powers=[has(both(THIS, ALLY & YOURS), assault(1)), power(7, effect=FLIP, only=YOUR_TURN)],
        back=[
            when(is_turned(), deal(7, SHADOW, target(CHARACTER & tagged("Scourge")))),
            has(both(THIS, ALLY & YOURS), assault(2)),
        ],
    ),
    hero(
        "Highlord Tirion Fordring",
        "ICR-3",
        health=35,
        tags=("Human", "Paladin"),
        powers=[mend(1), power(6, effect=FLIP, only=YOUR_TURN)],
        back=[
            when(
                is_turned(),
                search(named("Ashbringer"), put_into_play(FOUND), or_graveyard=True),
                deal(
                    per(2, tagged("Paladin", "Priest") & FRIENDLY),
                    HOLY,
                    target(CHARACTER & tagged("Scourge")),
                    unpreventable=True,
                ),
            ),
            mend(2),
        ],
    ),
    hero(
        "Lady Jaina Proudmoore",
        "ICR-4",
        health=35,
        faction=ALLIANCE,
        tags=("Human", "Mage"),
        powers=[deals_more(1, damage(with_=ABILITY)), power(8, effect=FLIP, only=YOUR_TURN)],
        back=[
            when(is_turned(), may(search(ALLY, put_into_play(FOUND), up_to=2))),
            deals_more(2, damage(with_=ABILITY)),
        ],
    ),
    weapon(
        "Staff of Antonidas",
        "ICR-9",
        cost=5,
        atk=1,
        strike_cost=3,
        deals=ARCANE,
        tags=("Two-Handed", "Staff", "Melee (1)"),
        powers=[
            power(
                exhaust(choose(HERO & YOURS & name_containing("Jaina"))),
                effect=[
                    reveal(top(1)),
                    may(
                        one_of(to_hand(REVEALED), place_additional(choose(QUEST & among(REVEALED)))),
                        otherwise=this_turn(YOU, may_play_free(REVEALED)),
                    ),
                ],
                only=YOUR_TURN,
            )
        ],
    ),
]
