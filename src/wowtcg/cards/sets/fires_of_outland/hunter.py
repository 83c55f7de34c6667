"""Fires of Outland: Hunter cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Aspect of the Monkey",
        "FOO-28",
        cost=1,
        classes=HUNTER,
        tags=("Aspect (1)",),
        talents=("Beast Mastery",),
        ongoing=[
            power(
                discard(1), effect=this_turn(ALLY & OPPOSING & in_combat_with(YOUR_HERO), stats(-2)), once_per_turn=True
            )
        ],
    ),
    ability(
        "Freezing Trap",
        "FOO-29",
        cost=4,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        powers=[TRAP],
        effect=[attach(target(ALLY & ATTACKING)), remove_from_combat(TARGET)],
        ongoing=[has(HOST, CANT_ATTACK, CANT_PROTECT, LOSES_POWERS)],
    ),
    ability(
        "Kill Command",
        "FOO-30",
        cost=2,
        instant=True,
        classes=HUNTER,
        talents=("Beast Mastery",),
        effect=[targeting(target(tagged("Pet") & YOURS)), deal(atk_of(TARGET), MELEE, target(ALLY, slot=2), by=TARGET)],
    ),
    ability(
        "Misdirection",
        "FOO-31",
        cost=4,
        classes=HUNTER,
        talents=("Survival",),
        ongoing=[
            when(start_of_turn(OPPONENT), first(choose(ALLY & YOURS)), this_turn(ALLY & OPPOSING, attacks_only(CHOSEN)))
        ],
    ),
    ally(
        "Nightfire",
        "FOO-32",
        cost=3,
        atk=3,
        health=4,
        deals=FIRE,
        classes=HUNTER,
        tags=("Pet (1)", "Dragonhawk"),
        powers=[power(2, effect=this_turn(THIS, stats(1)))],
    ),
    ability(
        "Readiness",
        "FOO-33",
        cost=3,
        classes=HUNTER,
        tags=("Talent",),
        talents=("Survival",),
        requires=("Survival",),
        effect=[
            this_turn(YOU, may_play(ABILITY & IN_YOUR_GRAVEYARD)),
            this_turn(anywhere(ABILITY & OWNED), diverted(REMOVED_ZONE, EVERYWHERE)),
        ],
    ),
    ally(
        "Shelly",
        "FOO-34",
        cost=2,
        atk=2,
        health=3,
        deals=MELEE,
        classes=HUNTER,
        tags=("Turtle", "Pet (1)"),
        powers=[prevent(1, COMBAT_DAMAGE)],
    ),
    ability(
        "Silencing Shot",
        "FOO-35",
        cost=4,
        instant=True,
        classes=HUNTER,
        tags=("Talent",),
        talents=("Marksmanship",),
        requires=("Marksmanship",),
        powers=[alternate_cost(exhaust(choose(WEAPON & YOURS & tagged("Ranged"))))],
        effect=[
            deal(2, RANGED, target(CHARACTER)),
            if_(
                is_(TARGET, HERO),
                this_turn(controller_of(TARGET), cant_play(ABILITY)),
                may(interrupt(choose(ABILITY & ON_CHAIN & of(TARGET)))),
            ),
        ],
    ),
    ability(
        "Take the Shot",
        "FOO-36",
        cost=2,
        classes=HUNTER,
        talents=("Marksmanship",),
        effect=deal(plus(1, atk_of(choose(WEAPON & YOURS & tagged("Ranged")))), RANGED, target(CHARACTER)),
    ),
]
