"""Crown of the Heavens: Hunter cards."""

from wowtcg.powers import *

declare_tags("Fox", "Shell")


CARDS = [
    ally(
        "McCloud the Fox",
        "COH-17",
        cost=2,
        atk=2,
        health=1,
        deals=MELEE,
        classes=HUNTER,
        tags=("Fox", "Pet (1)"),
        powers=[ELUSIVE, FEROCITY, STEALTH],
    ),
    ability(
        "Quick Trap",
        "COH-18",
        cost=2,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        powers=[TRAP],
        effect=deal(3, MELEE, target(ALLY & ATTACKING)),
    ),
    ability(
        "Sniper Training",
        "COH-19",
        cost=5,
        classes=HUNTER,
        talents=("Survival",),
        requires=("Survival",),
        effect=attach(target(HERO)),
        ongoing=[power(1, effect=next_time_this_turn(HOST, takes_more(4, damage(size=exactly(1)))))],
    ),
    ally(
        "Yertle",
        "COH-20",
        cost=4,
        atk=4,
        health=0,
        deals=MELEE,
        faction=MONSTER,
        classes=HUNTER,
        tags=("Turtle", "Pet (1)"),
        powers=[
            PROTECTOR,
            ETERNAL,
            stats(health=per(1, RESOURCE & YOURS)),
            when(
                is_destroyed(),
                create(token("Shell", kind=ARMOR), size=x_as_it_triggers(count(RESOURCE & YOURS))),
            ),
        ],
    ),
]
