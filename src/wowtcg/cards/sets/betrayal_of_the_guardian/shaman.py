"""Betrayal of the Guardian: Shaman cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Cloudburst",
        "BOTG-42",
        cost=4,
        classes=SHAMAN,
        talents=("Restoration",),
        effect=[
            heal(4, CHARACTER & YOURS),
            to_hand(choose(IN_YOUR_GRAVEYARD, up_to=count(HEALED_THIS_WAY))),
            remove_from_game(THIS),
        ],
    ),
    totem(
        "Freezing Rain Totem",
        "BOTG-43",
        cost=3,
        atk=0,
        health=2,
        deals=FROST,
        classes=SHAMAN,
        tags=("Totem", "Water Totem (1)"),
        talents=("Elemental",),
        ongoing=[
            when(enters_play(), deal(1, FROST, CHARACTER & OPPOSING)),
            when(start_of_turn(), deal(2, FROST, target(HERO & OPPOSING))),
        ],
    ),
    ability(
        "Magma Blast",
        "BOTG-44",
        cost=1,
        instant=True,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=choose_one(deal(1, FIRE, target(ALLY)), deal(3, FIRE, target(HERO, slot=2))),
    ),
    ability(
        "Static Shock",
        "BOTG-45",
        cost=1,
        classes=SHAMAN,
        tags=("Attachment",),
        talents=("Enhancement",),
        requires=("Enhancement",),
        effect=attach(target((ALLY | WEAPON) & YOURS)),
        ongoing=[
            when(becomes_exhausted(HOST), add_counters("static")),
            has(HOST, stats(per(1, counters("static")))),
            when(is_destroyed(HOST), deal(per(1, counters("static")), NATURE, target(HERO & OPPOSING))),
        ],
    ),
    ability(
        "Storm of the Ages",
        "BOTG-46",
        cost=plus(2, X),
        classes=SHAMAN,
        talents=("Elemental",),
        powers=[RIFT],
        effect=deal_divided(X, NATURE, target(CHARACTER)),
    ),
    ability(
        "Timeless Winds",
        "BOTG-47",
        cost=2,
        instant=True,
        classes=SHAMAN,
        talents=("Enhancement",),
        powers=[ECHO],
        effect=this_turn(target(ALLY | WEAPON), stats(2)),
    ),
]
