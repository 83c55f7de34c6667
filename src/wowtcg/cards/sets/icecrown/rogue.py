"""Icecrown: Rogue cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Butcher",
        "ICE-60",
        cost=3,
        classes=ROGUE,
        talents=("Assassination",),
        powers=[finishing_move()],
        effect=[
            choose_kind(ABILITY, ALLY, EQUIPMENT, LOCATION, QUEST, count=X),
            by(
                target(PLAYER),
                reveal(IN_YOUR_HAND),
                *[
                    discard(choose(kind & OF_CHOSEN_KIND & IN_YOUR_HAND))
                    for kind in (ABILITY, ALLY, EQUIPMENT, LOCATION, QUEST)
                ],
            ),
        ],
    ),
    ability(
        "Close Quarters Combat",
        "ICE-61",
        cost=5,
        classes=ROGUE,
        tags=("Talent",),
        talents=("Combat",),
        requires=("Combat",),
        effect=by(PLAYER, destroy(choose(RESOURCE & YOURS, x_is(minus(count(RESOURCE & YOURS), 3))))),
    ),
    ability(
        "Divert",
        "ICE-62",
        cost=1,
        classes=ROGUE,
        tags=("Combo",),
        talents=("Subtlety",),
        effect=attach(target((ABILITY | ALLY | EQUIPMENT) & YOURS)),
        ongoing=[has(HOST, MUST_BE_TARGETED)],
    ),
    ability(
        "Fan of Knives",
        "ICE-63",
        cost=3,
        classes=ROGUE,
        talents=("Combat",),
        powers=[
            power(discard(choose(WEAPON & IN_YOUR_HAND)), effect=to_hand(THIS), only=YOUR_TURN, from_zone=GRAVEYARD)
        ],
        effect=deal(2, RANGED, CHARACTER & OPPOSING),
    ),
    ability(
        "Instant Poison",
        "ICE-64",
        cost=3,
        instant=True,
        classes=ROGUE,
        tags=("Poison",),
        powers=[alternate_cost(require(happened(deals_damage(YOUR_HERO, HERO & OPPOSING, COMBAT_DAMAGE))))],
        effect=attach(target(HERO & OPPOSING)),
        ongoing=[when(start_of_turn(), deal(1, NATURE, HOST))],
    ),
    ability(
        "Paralyze",
        "ICE-65",
        cost=2,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=[
            choose_kind(ABILITY, ALLY, EQUIPMENT),
            next_time(as_(turn_begins(target(PLAYER)), this_turn(THAT, cant_play(OF_CHOSEN_KIND)))),
        ],
    ),
    ability(
        "Poach",
        "ICE-66",
        cost=1,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=[
            look_at(IN_HAND & of(target(PLAYER))),
            discard(choose((ABILITY | ALLY | EQUIPMENT) & with_cost(at_most(4)) & among(REVEALED))),
        ],
    ),
]
