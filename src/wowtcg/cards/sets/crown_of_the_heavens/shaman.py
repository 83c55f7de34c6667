"""Crown of the Heavens: Shaman cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Earthquake",
        "COH-40",
        cost=3,
        instant=True,
        classes=SHAMAN,
        talents=("Elemental",),
        requires=("Elemental",),
        effect=[deal(2, MELEE, ALLY), exhaust(ALLY & with_stat(Stat.ATK, at_most(5)))],
    ),
    ability(
        "Frost Arc",
        "COH-41",
        cost=1,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=deal_divided(2, FROST, target(CHARACTER)),
    ),
    totem(
        "Monstrous Totem",
        "COH-42",
        cost=3,
        health=5,
        deals=MELEE,
        classes=SHAMAN,
        tags=("Earth Totem (1)",),
        talents=("Enhancement",),
        ongoing=[
            when(
                plays(ALLY & tagged("Monster") & formerly(IN_YOUR_HAND)),
                may(search(ALLY & same_name_as(THAT), put_into_play(FOUND))),
            )
        ],
    ),
    ability(
        "Rage of the Elements",
        "COH-43",
        cost=1,
        classes=SHAMAN,
        talents=("Enhancement",),
        effect=attach(target(ALLY)),
        ongoing=[
            has(HOST, assault(2), SMASH),
            when(is_destroyed(HOST), to_hand(moved(THIS)), if_=is_(THAT, tagged("Monster"))),
        ],
    ),
    totem(
        "Tidal Totem",
        "COH-44",
        cost=2,
        instant=True,
        health=3,
        deals=FROST,
        classes=SHAMAN,
        tags=("Water Totem (1)",),
        talents=("Restoration",),
        ongoing=[when(enters_play(), heal(3, target(CHARACTER), by=THIS)), mend(3)],
    ),
    ability(
        "Unleash Inferno",
        "COH-45",
        cost=3,
        classes=SHAMAN,
        tags=("Attachment",),
        talents=("Enhancement",),
        effect=attach(target((ALLY | WEAPON) & YOURS)),
        ongoing=[power(1, effect=this_turn(HOST, stats(2)))],
    ),
]
