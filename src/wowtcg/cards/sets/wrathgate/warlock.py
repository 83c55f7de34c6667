"""Wrathgate: Warlock cards."""

from wowtcg.cards.sets.shared_scourgewar import taught_by
from wowtcg.powers import *

CARDS = [
    ability(
        "Curse of Doom",
        "WG-79",
        cost=3,
        classes=WARLOCK,
        tags=("Curse",),
        talents=("Affliction",),
        effect=attach(target(ALLY & OPPOSING)),
        ongoing=[
            when(
                start_of_turn(),
                attempt(
                    destroy(HOST),
                    then=[
                        reveal(top(x_is(count(RESOURCE & YOURS)))),
                        put_into_play(
                            choose(tagged("Demon") & with_cost(at_most(count(RESOURCE & YOURS))) & among(REVEALED))
                        ),
                        shuffle_into_deck(THE_REST),
                    ],
                ),
            )
        ],
    ),
    ability(
        "Devastation",
        "WG-80",
        cost=7,
        classes=WARLOCK,
        tags=("Talent",),
        talents=("Destruction",),
        requires=("Destruction",),
        powers=[additional_cost(choose_kind(ABILITY, ALLY, EQUIPMENT, then=destroy(choose(OF_CHOSEN_KIND & YOURS))))],
        effect=destroy(OF_CHOSEN_KIND & OPPOSING),
    ),
    ability(
        "Drain Essence",
        "WG-81",
        cost=3,
        instant=True,
        classes=WARLOCK,
        talents=("Affliction",),
        effect=[deal(3, SHADOW, target(CHARACTER)), heal(per(1, DAMAGE_DEALT), YOUR_HERO)],
    ),
    ally(
        "Dread Doomguard",
        "WG-82",
        cost=5,
        atk=4,
        health=7,
        deals=SHADOW,
        classes=WARLOCK,
        tags=("Demon", "Pet (1)", "Doomguard"),
        powers=[
            when(
                start_of_turn(),
                choose_one(
                    *[
                        delayed(when(provided(deals_damage(), is_(THIS, ATTACKING)), may(destroy(target(kind)))))
                        for kind in (ABILITY, EQUIPMENT, RESOURCE)
                    ],
                    random=True,
                ),
            )
        ],
    ),
    ability(
        "Lesson of the Nether",
        "WG-83",
        cost=3,
        classes=WARLOCK,
        talents=("Demonology",),
        powers=[taught_by("Warlock")],
        effect=[look_at(IN_HAND & of(target(OPPONENT))), remove_from_game(choose(among(REVEALED)))],
    ),
    ally(
        "Lynxia",
        "WG-84",
        cost=2,
        atk=1,
        health=3,
        deals=SHADOW,
        classes=WARLOCK,
        tags=("Demon", "Pet (1)", "Succubus"),
        powers=[when(start_of_turn(PLAYER), may(exhaust(target(ALLY))))],
    ),
    ability(
        "Void Pact",
        "WG-85",
        cost=2,
        instant=True,
        classes=WARLOCK,
        talents=("Destruction",),
        effect=draw(per(1, times_this_turn(leaves_play(ALLY & OPPOSING)))),
    ),
]
