"""Betrayal of the Guardian: Priest cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Dark Deliverance",
        "BOTG-32",
        cost=2,
        classes=PRIEST,
        talents=("Shadow",),
        effect=[deal(3, SHADOW, target(ALLY)), if_(is_(DAMAGED_THIS_WAY, ALLY & FATALLY_DAMAGED), heal(3, YOUR_HERO))],
    ),
    ability(
        "Holy Word: Hope",
        "BOTG-33",
        cost=2,
        instant=True,
        classes=PRIEST,
        tags=("Attachment",),
        talents=("Holy",),
        effect=attach(target(ALLY)),
        ongoing=[
            has(HOST, stats(health=3)),
            when(provided(is_dealt_damage(HOST), is_(HOST, DEFENDING)), heal(3, YOUR_HERO)),
        ],
    ),
    ability(
        "Power Word: Spirit",
        "BOTG-34",
        cost=2,
        classes=PRIEST,
        tags=("Attachment",),
        talents=("Discipline",),
        effect=attach(target(ALLY & YOURS)),
        ongoing=[
            when(
                deals_damage(HOST, HERO, COMBAT_DAMAGE),
                create(token("Spirit", atk=2, health=2, deals=HOLY, powers=[ABSORB], variant="absorbing")),
            )
        ],
    ),
    ability(
        "Prayer of the Ages",
        "BOTG-35",
        cost=7,
        classes=PRIEST,
        talents=("Holy",),
        powers=[RIFT],
        effect=put_into_play(target(ALLY & IN_YOUR_GRAVEYARD)),
    ),
    ability(
        "Psychic Horror",
        "BOTG-36",
        cost=3,
        classes=PRIEST,
        talents=("Shadow",),
        requires=("Shadow",),
        effect=to_hand(
            both(
                target(ABILITY & OPPOSING, up_to=1),
                target(ALLY & OPPOSING, up_to=1, slot=2),
                target(EQUIPMENT & OPPOSING, up_to=1, slot=3),
            )
        ),
    ),
    ability(
        "Timeless Agony",
        "BOTG-37",
        cost=2,
        classes=PRIEST,
        talents=("Shadow",),
        powers=[ECHO],
        effect=by(target(OPPONENT), remove_from_game(top(3))),
    ),
]
