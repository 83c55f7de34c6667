"""Through the Dark Portal: Priest cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Brainwash",
        "TDP-67",
        cost=5,
        instant=True,
        classes=PRIEST,
        talents=("Shadow",),
        effect=gain_control(target(ALLY & ATTACKING)),
    ),
    ability(
        "Clarity of Thought",
        "TDP-68",
        cost=4,
        classes=PRIEST,
        talents=("Holy",),
        ongoing=[power(ACTIVATE, effect=draw(1), only=is_(YOUR_HERO, UNDAMAGED))],
    ),
    ability(
        "Convalescence",
        "TDP-69",
        cost=2,
        instant=True,
        classes=PRIEST,
        talents=("Holy",),
        effect=[heal(ALL, target(ALLY)), may(destroy(choose(ABILITY & attached_to(TARGET))))],
    ),
    ability("Greater Heal", "TDP-70", cost=4, classes=PRIEST, talents=("Holy",), effect=heal(14, target(CHARACTER))),
    ability(
        "Inner Fire",
        "TDP-71",
        cost=4,
        classes=PRIEST,
        talents=("Discipline",),
        ongoing=[
            as_(enters_play(), add_counters("charge", 3)),
            has(
                YOUR_HERO,
                prevent(then=[remove_counters("charge"), if_(compare(counters("charge"), exactly(0)), destroy(THIS))]),
            ),
        ],
    ),
    ability(
        "Inner Focus",
        "TDP-72",
        cost=3,
        classes=PRIEST,
        tags=("Talent",),
        talents=("Discipline",),
        requires=("Discipline",),
        ongoing=[
            power(
                destroy(THIS),
                effect=delayed(
                    when(plays(ABILITY), ready(choose(RESOURCE & YOURS, up_to=x_is(cost_of(THAT))))), once=True
                ),
            )
        ],
    ),
    ability(
        "Lightwell",
        "TDP-73",
        cost=3,
        classes=PRIEST,
        tags=("Talent",),
        talents=("Holy",),
        requires=("Holy",),
        ongoing=[has(CHARACTER & FRIENDLY, power(ACTIVATE, effect=heal(2, THIS)))],
    ),
    ability(
        "Mana Burn",
        "TDP-74",
        cost=3,
        classes=PRIEST,
        talents=("Discipline",),
        effect=[
            exhaust(RESOURCE & READY & of(target(PLAYER))),
            deal(per(1, EXHAUSTED_THIS_WAY), SHADOW, hero_of(TARGET)),
        ],
    ),
    ability(
        "Mind Vision",
        "TDP-75",
        cost=1,
        classes=PRIEST,
        talents=("Shadow",),
        effect=first(choose(OPPONENT)),
        ongoing=[has(remembered(CHOSEN), SHOWS_HAND), when(plays(), attempt(destroy(THIS), then=draw(1)))],
    ),
    ability(
        "Power Word: Shield",
        "TDP-76",
        cost=1,
        instant=True,
        classes=PRIEST,
        talents=("Discipline",),
        effect=attach(target(CHARACTER)),
        ongoing=[has(HOST, prevent(then=destroy(THIS)))],
    ),
    ability(
        "Renew",
        "TDP-77",
        cost=1,
        instant=True,
        classes=PRIEST,
        talents=("Holy",),
        effect=attach(target(CHARACTER)),
        ongoing=[when(start_of_turn(), heal(1, HOST))],
    ),
    ability(
        "Shadow Word: Death",
        "TDP-78",
        cost=2,
        instant=True,
        classes=PRIEST,
        talents=("Shadow",),
        effect=[deal(3, SHADOW, target(CHARACTER)), if_(not_(is_(TARGET, FATALLY_DAMAGED)), put_damage(3, YOUR_HERO))],
    ),
]
