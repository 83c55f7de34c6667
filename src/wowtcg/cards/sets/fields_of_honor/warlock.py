"""Fields of Honor: Warlock cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Backlash",
        "FOH-68",
        cost=2,
        instant=True,
        classes=WARLOCK,
        tags=("Talent",),
        talents=("Destruction",),
        requires=("Destruction",),
        ongoing=[power(ACTIVATE, effect=if_(happened(deals_damage(CHARACTER & OPPOSING, YOUR_HERO)), draw(1)))],
    ),
    # Errata: a hero is not removed.
    ability(
        "Cremate",
        "FOH-69",
        cost=1,
        classes=WARLOCK,
        talents=("Destruction",),
        effect=[deal(2, FIRE, target(CHARACTER)), if_(is_(TARGET, ~HERO), this_turn(TARGET, diverted(REMOVED_ZONE)))],
    ),
    ability(
        "Curse of the Elements",
        "FOH-70",
        cost=7,
        classes=WARLOCK,
        tags=("Curse",),
        talents=("Affliction",),
        effect=attach(target(HERO)),
        ongoing=[has(HOST, takes_more(3, damage(FIRE | FROST | NATURE)))],
    ),
    ability(
        "Curse of Weakness",
        "FOH-71",
        cost=2,
        classes=WARLOCK,
        tags=("Curse",),
        talents=("Affliction",),
        effect=attach(target(CHARACTER)),
        ongoing=[when(start_of_turn(controller_of(HOST)), unless(pay(4), exhaust(HOST), who=THAT))],
    ),
    ability(
        "Dominate",
        "FOH-72",
        cost=4,
        classes=WARLOCK,
        talents=("Demonology",),
        powers=[additional_cost(destroy(choose(ALLY & YOURS)))],
        effect=deal(atk_of(DESTROYED), SHADOW, CHARACTER & OPPOSING),
    ),
    ally(
        "Hesriana",
        "FOH-73",
        cost=3,
        atk=2,
        health=3,
        deals=SHADOW,
        classes=WARLOCK,
        tags=("Demon", "Pet (1)", "Succubus"),
        powers=[
            when(
                enters_play(),
                may(
                    remove_from_game(target(ALLY & OPPOSING)),
                    then=lasting(THIS, powers_of(REMOVED), as_long_as=remains(REMOVED, IN_REMOVED_ZONE)),
                ),
            )
        ],
    ),
    ability(
        "Soulstone",
        "FOH-74",
        cost=3,
        classes=WARLOCK,
        talents=("Demonology",),
        effect=attach(target(ALLY)),
        ongoing=[when(is_destroyed(HOST), by(owner_of(THAT), may(put_into_play(moved(THAT)))))],
    ),
]
