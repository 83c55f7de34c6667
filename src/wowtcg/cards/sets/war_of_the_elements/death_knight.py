"""War of the Elements: Death Knight cards."""

from wowtcg.powers import *

declare_tags("Gargoyle")

CARDS = [
    ability(
        "Blight Bringers",
        "WOE-23",
        cost=1,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        effect=this_turn(target(ALLY, up_to=3), stats(-3)),
    ),
    ability(
        "Command of Undeath",
        "WOE-24",
        cost=4,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        effect=attempt(to_bottom(target(EQUIPMENT & OPPOSING)), then=deal(4, SHADOW, hero_of(TARGET))),
    ),
    ability(
        "Death Strike",
        "WOE-25",
        cost=2,
        instant=True,
        classes=DEATH_KNIGHT,
        talents=("Blood",),
        effect=[
            deal(
                plus(
                    plus(2, either(0, 2, there_is(WEAPON & YOURS))), either(0, 2, there_is(tagged("Disease") & YOURS))
                ),
                MELEE,
                target(ALLY),
            ),
            heal(per(1, DAMAGE_DEALT), YOUR_HERO),
        ],
    ),
    ability(
        "Frozen Blight",
        "WOE-26",
        cost=3,
        classes=DEATH_KNIGHT,
        tags=("Disease",),
        talents=("Frost",),
        effect=attach(target(HERO)),
        ongoing=[
            when(
                start_of_turn(),
                deal(1, FROST, HOST),
                this_turn(controller_of(HERO & among(DAMAGED_THIS_WAY)), cant_play(ABILITY)),
            )
        ],
    ),
    ally(
        "Gargoyle",
        "WOE-27",
        cost=4,
        atk=5,
        health=5,
        deals=NATURE,
        classes=DEATH_KNIGHT,
        tags=("Gargoyle", "Pet (1)"),
        requires=("Unholy",),
        powers=[FEROCITY, when(end_of_turn(), to_hand(THIS), if_=is_(THIS, UNDAMAGED))],
    ),
    ability(
        "Horn of Winter",
        "WOE-28",
        cost=2,
        classes=DEATH_KNIGHT,
        talents=("Frost",),
        effect=this_turn(CHARACTER & YOURS, assault(1)),
    ),
    ability(
        "Outbreak",
        "WOE-29",
        cost=4,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        effect=[
            first(choose(tagged("Disease") & YOURS)),
            this_turn(ALLY & OPPOSING, stats(per(-1, x_is(cost_of(CHOSEN))), per(-1, x_is(cost_of(CHOSEN))))),
        ],
    ),
    ability(
        "Sanguine Presence",
        "WOE-30",
        cost=4,
        instant=True,
        classes=DEATH_KNIGHT,
        tags=("Presence (1)",),
        talents=("Blood",),
        ongoing=[has(YOUR_HERO, PROTECTOR, stats(health=10)), power(1, ACTIVATE, effect=ready(YOUR_HERO))],
    ),
]
