"""Fields of Honor: Shaman cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Chain Purge",
        "FOH-61",
        cost=2,
        instant=True,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=[
            targeting(target(ABILITY, up_to=3)),
            destroy(nth(1)),
            if_(is_(nth(2), with_cost(less_than(cost_of(nth(1))))), destroy(nth(2))),
            if_(is_(nth(3), with_cost(less_than(cost_of(nth(2))))), destroy(nth(3))),
        ],
    ),
    ability(
        "Earthen Flurry",
        "FOH-62",
        cost=5,
        classes=SHAMAN,
        talents=("Enhancement",),
        effect=deal(
            4,
            MELEE,
            both(
                target(CHARACTER), target(CHARACTER & other_than(TARGET), up_to=count(tagged("Totem") & YOURS), slot=2)
            ),
        ),
    ),
    ability(
        "Elemental Weapons",
        "FOH-63",
        cost=4,
        classes=SHAMAN,
        tags=("Talent",),
        talents=("Enhancement",),
        requires=("Enhancement",),
        ongoing=[has(WEAPON & YOURS, deals_type(NATURE), stats(x_is(cost_of(IT))))],
    ),
    totem(
        "Hatchet Totem",
        "FOH-64",
        cost=2,
        health=1,
        classes=SHAMAN,
        tags=("Air Totem (1)",),
        talents=("Enhancement",),
        ongoing=[
            when(
                enters_play(),
                if_(
                    remains(THIS, IN_PLAY),
                    create(token("Axe", "Melee (1)", name="Axe", kind=WEAPON, atk=4, strike_cost=1)),
                    remember(CREATED),
                ),
            ),
            when(leaves_play(), remove_from_game(remembered(CREATED))),
        ],
    ),
    ability(
        "Spark",
        "FOH-65",
        cost=4,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=this_turn(YOUR_HERO, power(exhaust(choose(YOURS)), effect=deal(1, FIRE, target(CHARACTER)))),
    ),
    totem(
        "Wavestorm Totem",
        "FOH-66",
        cost=2,
        health=1,
        classes=SHAMAN,
        tags=("Water Totem (1)",),
        talents=("Restoration",),
        ongoing=[when(becomes_ready((ABILITY | ALLY | EQUIPMENT) & OPPOSING), to_hand(THAT))],
    ),
    ability(
        "Windfury Infusion",
        "FOH-67",
        cost=6,
        classes=SHAMAN,
        talents=("Enhancement",),
        effect=attach(target(ALLY | WEAPON)),
        ongoing=[has(HOST, stats(3)), when(first_each_turn(becomes_exhausted(HOST)), may(ready(THAT)))],
    ),
]
