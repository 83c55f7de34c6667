"""Fields of Honor: Hunter cards."""

from wowtcg.powers import *

CARDS = [
    ally(
        "Crusty",
        "FOH-26",
        cost=5,
        atk=2,
        health=6,
        deals=MELEE,
        classes=HUNTER,
        tags=("Pet (1)", "Crab"),
        powers=[
            PROTECTOR,
            when(
                deals_damage(THIS, ALLY, COMBAT_DAMAGE),
                may(deal(THAT_MUCH, MELEE, target(CHARACTER & other_than(THAT)))),
            ),
        ],
    ),
    ally(
        "Dundee",
        "FOH-27",
        cost=3,
        atk=4,
        health=4,
        deals=MELEE,
        classes=HUNTER,
        tags=("Pet (1)", "Crocolisk"),
        powers=[as_(turn_begins(PLAYER), next_time_this_turn(THIS, prevent()))],
    ),
    ability(
        "Explosive Trap",
        "FOH-28",
        cost=4,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        powers=[TRAP],
        effect=attempt(destroy(target(ALLY & ATTACKING)), then=exhaust(CHARACTER & of(TARGET))),
    ),
    ability(
        "Intimidation",
        "FOH-29",
        cost=2,
        classes=HUNTER,
        tags=("Talent",),
        talents=("Beast Mastery",),
        requires=("Beast Mastery",),
        ongoing=[has(CHARACTER & OPPOSING, CANT_READY_IN_READY_STEP, while_=there_is(tagged("Pet") & YOURS))],
    ),
    ability(
        "Planned Assault",
        "FOH-30",
        cost=1,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        effect=[
            this_turn(YOU, may_play(target(ABILITY & IN_YOUR_GRAVEYARD))),
            this_turn(anywhere(ABILITY & OWNED), diverted(REMOVED_ZONE, EVERYWHERE)),
        ],
    ),
    ability(
        "Reload",
        "FOH-31",
        cost=1,
        classes=HUNTER,
        talents=("Marksmanship",),
        effect=[
            ready(YOUR_HERO),
            ready(choose(WEAPON & YOURS & tagged("Ranged"))),
            next_time_this_turn(READIED_THIS_WAY, strikes_for_less(10)),
        ],
    ),
    ability(
        "Track Hidden",
        "FOH-32",
        cost=4,
        classes=HUNTER,
        talents=("Survival",),
        ongoing=[when(start_of_turn(), may(reveal(top(1, target(OPPONENT))), then=may(to_bottom(REVEALED))))],
    ),
]
