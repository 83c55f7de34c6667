"""War of the Ancients: Warlock cards."""

from wowtcg.cards.sets.shared_timewalkers import ONLY_HEROES
from wowtcg.powers import *

CARDS = [
    ability(
        "Call the Void",
        "WOA-57",
        cost=1,
        classes=WARLOCK,
        talents=("Demonology",),
        effect=to_hand(target(ALLY & tagged("Demon") & IN_YOUR_GRAVEYARD)),
    ),
    ability(
        "Demonic Infusion",
        "WOA-58",
        cost=1,
        classes=WARLOCK,
        tags=("Attachment",),
        talents=("Demonology",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(3, -1), LOSES_RACES, also_tagged("Monster"), also_tagged("Demon"))],
    ),
    ally(
        "Gaktai",
        "WOA-59",
        cost=2,
        atk=2,
        health=1,
        deals=FIRE,
        faction=MONSTER,
        classes=WARLOCK,
        tags=("Imp", "Demon", "Pet (1)"),
        powers=[when(enters_play(), may(put_damage(2, YOUR_HERO), then=draw(1)))],
    ),
    ability(
        "Netherpocalypse",
        "WOA-60",
        cost=5,
        classes=WARLOCK,
        talents=("Destruction",),
        effect=for_each_of(
            OPPONENT,
            by(
                THAT,
                one_of(
                    by(controller_of(THIS), deal(10, SHADOW, hero_of(THAT))),
                    destroy(RESOURCE & YOURS),
                    destroy((ABILITY | ALLY | EQUIPMENT) & YOURS),
                ),
            ),
        ),
    ),
    ability(
        "Nightfall",
        "WOA-61",
        cost=X,
        classes=WARLOCK,
        talents=("Affliction",),
        requires=("Affliction",),
        effect=[deal(X, SHADOW, target(CHARACTER & OPPOSING)), heal(X, YOUR_HERO)],
    ),
    ally(
        "Nimanda",
        "WOA-62",
        cost=5,
        atk=3,
        health=3,
        deals=SHADOW,
        faction=MONSTER,
        classes=WARLOCK,
        tags=("Succubus", "Demon", "Pet (1)"),
        powers=[
            when(
                enters_play(),
                lasting(target(ALLY & OPPOSING), YOU_CONTROL, ONLY_HEROES, as_long_as=remains(THIS, YOURS)),
            )
        ],
    ),
    ability(
        "Soul Trap",
        "WOA-63",
        cost=2,
        classes=WARLOCK,
        talents=("Destruction",),
        powers=[additional_cost(put_damage(5, YOUR_HERO))],
        effect=remove_from_game(target(ALLY)),
    ),
]
