"""Blood of Gladiators: Shaman cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "The Crash of Tides",
        "BOG-61",
        cost=1,
        instant=True,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=[
            deal(1, NATURE, target(CHARACTER)),
            heal(per(1, DAMAGE_DEALT), target(CHARACTER & other_than(TARGET), slot=2)),
        ],
    ),
    totem(
        "Echo Totem",
        "BOG-62",
        cost=4,
        health=1,
        classes=SHAMAN,
        tags=("Air Totem (1)",),
        talents=("Elemental",),
        ongoing=[
            when(
                start_of_turn(),
                may(
                    remove_from_game(choose(ABILITY & ~ONGOING & IN_YOUR_GRAVEYARD)),
                    then=this_turn(YOU, may_play_free(REMOVED)),
                ),
            )
        ],
    ),
    ability(
        "Fork Lightning",
        "BOG-63",
        cost=5,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=deal(5, NATURE, both(target(HERO), target(ALLY, slot=2))),
    ),
    ability(
        "Greater Chain Heal",
        "BOG-64",
        cost=3,
        classes=SHAMAN,
        talents=("Restoration",),
        effect=heal(respectively(5, 4, 3, 2, 1), target(CHARACTER, up_to=5)),
    ),
    totem(
        "Strength of Earth Totem",
        "BOG-65",
        cost=1,
        instant=True,
        health=1,
        classes=SHAMAN,
        tags=("Earth Totem (1)",),
        talents=("Enhancement",),
        ongoing=[has(ALLY & YOURS, stats(1))],
    ),
    ability(
        "Tidal Mastery",
        "BOG-66",
        cost=6,
        classes=SHAMAN,
        tags=("Talent",),
        talents=("Restoration",),
        requires=("Restoration",),
        ongoing=[power(exhaust(choose(tagged("Totem") & YOURS, 4)), effect=deal(10, NATURE, target(CHARACTER)))],
    ),
    ability(
        "Tremor Shock",
        "BOG-67",
        cost=3,
        instant=True,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=[
            deal(1, FROST, target(CHARACTER)),
            keep(DAMAGED_THIS_WAY),
            deal(1, NATURE, TARGET),
            this_turn(those(ALLY & among(both(KEPT, DAMAGED_THIS_WAY))), CANT_ATTACK),
            if_(is_(both(KEPT, DAMAGED_THIS_WAY), HERO), may(interrupt(choose(ABILITY & ON_CHAIN & of(TARGET))))),
        ],
    ),
]
