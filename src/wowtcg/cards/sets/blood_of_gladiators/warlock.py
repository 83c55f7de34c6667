"""Blood of Gladiators: Warlock cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Curse of Endless Suffering",
        "BOG-68",
        cost=3,
        classes=WARLOCK,
        tags=("Curse",),
        talents=("Affliction",),
        effect=attach(target(CHARACTER)),
        ongoing=[
            when(start_of_turn(), deal(1, SHADOW, HOST)),
            power(3, effect=search(named("Curse of Endless Suffering"), put_into_play(FOUND, attached_to=HOST))),
        ],
    ),
    ability(
        "Curse of Midnight",
        "BOG-69",
        cost=2,
        instant=True,
        classes=WARLOCK,
        tags=("Curse",),
        talents=("Affliction",),
        effect=[attach(target(HERO)), may(turn_face_down(TARGET))],
        ongoing=[when(start_of_turn(), deal(1, SHADOW, HOST))],
    ),
    ability(
        "Dark Justice",
        "BOG-70",
        cost=2,
        instant=True,
        classes=WARLOCK,
        talents=("Affliction",),
        effect=[remove_from_game(target(ALLY)), put_damage(atk_of(TARGET), YOUR_HERO)],
    ),
    ability(
        "Grim Reach",
        "BOG-71",
        cost=3,
        classes=WARLOCK,
        tags=("Talent",),
        talents=("Affliction",),
        requires=("Affliction",),
        effect=this_turn(CHARACTER & OPPOSING, stats(health=per(-1, ABILITY & ONGOING & YOURS))),
    ),
    ally(
        "Kreedom",
        "BOG-72",
        cost=2,
        atk=2,
        health=4,
        deals=MELEE,
        classes=WARLOCK,
        tags=("Demon", "Pet (1)", "Felhunter"),
        powers=[when(start_of_turn(), deal(per(1, ABILITY & YOURS & attached_to(IT)), SHADOW, CHARACTER & OPPOSING))],
    ),
    ability(
        "The Promises of Darkness",
        "BOG-73",
        cost=1,
        instant=True,
        classes=WARLOCK,
        talents=("Affliction",),
        effect=[
            deal(1, SHADOW, target(CHARACTER)),
            put_damage(per(1, DAMAGE_DEALT), YOUR_HERO),
            draw(per(1, DAMAGE_DEALT)),
        ],
    ),
    ability("Ritual of Summoning", "BOG-74", cost=8, classes=WARLOCK, talents=("Demonology",), unplayable=COLLECTION),
]
