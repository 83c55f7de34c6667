"""War of the Elements: Warlock cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Dread Touch",
        "WOE-87",
        cost=3,
        classes=WARLOCK,
        talents=("Affliction",),
        effect=[to_hand(target(ALLY & OPPOSING)), by(owner_of(TARGET), discard(1))],
    ),
    ability(
        "Everlasting Affliction",
        "WOE-88",
        cost=3,
        classes=WARLOCK,
        talents=("Affliction",),
        requires=("Affliction",),
        effect=attach(target(HERO & OPPOSING)),
        ongoing=[
            when(
                start_of_turn(),
                deal(1, SHADOW, HOST),
                if_(
                    compare(DAMAGE_DEALT, at_least(1)),
                    may(search(named("Everlasting Affliction"), put_into_play(FOUND, attached_to=HOST))),
                ),
            )
        ],
    ),
    ability(
        "Fel Covenant",
        "WOE-89",
        cost=3,
        instant=True,
        classes=WARLOCK,
        talents=("Destruction",),
        effect=attempt(remove_from_game(target(ALLY)), then=deal(cost_of(TARGET), FIRE, YOUR_HERO)),
    ),
    ability(
        "Fel Flame",
        "WOE-90",
        cost=2,
        classes=WARLOCK,
        talents=("Destruction",),
        ongoing=[
            when(enters_play(), deal(2, SHADOW | FIRE, target(CHARACTER), unpreventable=True)),
            power(2, effect=this_turn(of_damage_type(SHADOW | FIRE) & YOURS, stats(1))),
        ],
    ),
    ability(
        "Grim Harvest",
        "WOE-92",
        cost=2,
        classes=WARLOCK,
        talents=("Demonology",),
        ongoing=[
            when(
                start_of_turn(),
                may(
                    destroy(choose(ALLY & YOURS)),
                    then=[deal(cost_of(DESTROYED), SHADOW, target(CHARACTER)), heal(per(1, DAMAGE_DEALT), YOUR_HERO)],
                ),
            )
        ],
    ),
    ally(
        "Maazhum",
        "WOE-93",
        cost=3,
        atk=3,
        health=3,
        deals=SHADOW,
        classes=WARLOCK,
        tags=("Felhunter", "Demon", "Pet (1)"),
        powers=[when(enters_play(), deal(3, SHADOW, target(HERO)), heal(3, YOUR_HERO))],
    ),
    ability(
        "Seed of Corruption",
        "WOE-94",
        cost=2,
        instant=True,
        classes=WARLOCK,
        talents=("Affliction",),
        effect=attach(target(ALLY & OPPOSING)),
        ongoing=[
            when(start_of_turn(), deal(2, SHADOW, HOST)),
            when(is_destroyed(HOST), deal(2, SHADOW, target(CHARACTER))),
        ],
    ),
]
