"""Fires of Outland: Horde allies."""

from wowtcg.powers import (
    ALL,
    ALLY,
    CANT_ATTACK,
    DESTROYED,
    HORDE,
    MELEE,
    MUST_ATTACK,
    OPPONENT,
    OPPOSING,
    PROTECTOR,
    SHADOW,
    STEALTH,
    THIS,
    YOURS,
    ally,
    choose,
    choose_one,
    damage_on,
    destroy,
    enters_play,
    per,
    start_of_turn,
    stats,
    this_turn,
    when,
)

CARDS = [
    ally(
        "Ash'ergi",
        "FOO-152",
        cost=5,
        atk=3,
        health=5,
        deals=MELEE,
        faction=HORDE,
        tags=("Troll", "Rogue"),
        powers=[STEALTH, stats(per(1, damage_on(THIS)))],
    ),
    ally(
        "One-Thousand-Battles",
        "FOO-181",
        cost=3,
        atk=3,
        health=5,
        deals=MELEE,
        faction=HORDE,
        tags=("Tauren", "Druid"),
        powers=[
            PROTECTOR,
            when(start_of_turn(), choose_one(this_turn(THIS, CANT_ATTACK), this_turn(THIS, MUST_ATTACK), by=OPPONENT)),
        ],
    ),
    ally(
        "Vorden the Shadowbringer",
        "FOO-191",
        cost=6,
        atk=3,
        health=3,
        deals=SHADOW,
        faction=HORDE,
        tags=("Orc", "Warlock"),
        powers=[
            when(
                enters_play(),
                destroy(choose(ALLY & YOURS, up_to=ALL)),
                destroy(choose(ALLY & OPPOSING, per(1, DESTROYED))),
            )
        ],
    ),
]
