"""Scourgewar: abilities."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Tuskarr Kite",
        "SW-113",
        cost=3,
        ongoing=[power(ACTIVATE, exhaust(choose(ALLY & YOURS)), effect=to_hand(from_the_top(10)))],
    ),
    ability(
        "Bloody Grip",
        "SW-114",
        cost=3,
        classes=DEATH_KNIGHT | WARRIOR,
        talents=("Blood", "Arms"),
        effect=attach(target(WEAPON)),
        ongoing=[
            as_(
                enters_play(), one_of(lasting(THIS, has(HOST, stats(3))), lasting(THIS, has(HOST, strikes_for_less(3))))
            )
        ],
    ),
    ability(
        "Crippling Strike",
        "SW-115",
        cost=3,
        classes=DEATH_KNIGHT | HUNTER,
        talents=("Survival", "Unholy"),
        ongoing=[power(ACTIVATE, effect=this_turn(target(ALLY), stats(-3), while_=is_(IT, in_combat_with(YOUR_HERO))))],
    ),
    ability(
        "Frost Burst",
        "SW-116",
        cost=1,
        instant=True,
        classes=DEATH_KNIGHT | SHAMAN,
        talents=("Frost", "Elemental"),
        effect=this_turn(target(CHARACTER), stats(-4), while_=is_(IT, ATTACKING | PROTECTING)),
    ),
    ability(
        "Galvanize",
        "SW-117",
        cost=2,
        classes=DEATH_KNIGHT | DRUID,
        talents=("Unholy", "Balance"),
        ongoing=[
            power(
                ACTIVATE,
                effect=choose_one(
                    this_turn(ALLY & YOURS & TOKEN, stats(1)), this_turn(target(ALLY & YOURS & TOKEN), stats(3))
                ),
            )
        ],
    ),
    ability(
        "Putrefying Poison",
        "SW-118",
        cost=1,
        instant=True,
        classes=DEATH_KNIGHT | ROGUE,
        tags=("Disease", "Poison"),
        talents=("Unholy",),
        effect=attach(target(HERO & that(deals_damage(YOUR_HERO, IT, COMBAT_DAMAGE)))),
        ongoing=[
            when(
                start_of_turn(),
                deal(1, NATURE, HOST),
                when_done_to(DAMAGED_THIS_WAY, deal(1, SHADOW, target(ALLY & of(THAT)))),
            )
        ],
    ),
    ability(
        "Shadows of Death",
        "SW-119",
        cost=3,
        classes=DEATH_KNIGHT | WARLOCK,
        talents=("Destruction", "Unholy"),
        ongoing=[
            power(1, destroy(choose(tagged("Demon", "Ghoul") & YOURS)), effect=deal(3, SHADOW, target(CHARACTER)))
        ],
    ),
    ability(
        "Shield of Distortion",
        "SW-120",
        cost=1,
        instant=True,
        classes=DEATH_KNIGHT | MAGE,
        talents=("Unholy", "Arcane"),
        effect=this_turn(target(CHARACTER), prevent(kind=damage(not_types=MELEE))),
    ),
    ability(
        "Staunch Reprisal",
        "SW-121",
        cost=2,
        classes=DEATH_KNIGHT | PALADIN,
        talents=("Frost", "Protection"),
        ongoing=[
            has(YOUR_HERO, PROTECTOR),
            when(protects(YOUR_HERO), may(deal(2, MELEE, target(CHARACTER & ATTACKING)))),
        ],
    ),
    ability(
        "Word of Blight",
        "SW-122",
        cost=1,
        classes=DEATH_KNIGHT | PRIEST,
        talents=("Unholy", "Shadow"),
        effect=deal(count(ALLY & IN_YOUR_GRAVEYARD), SHADOW, target(ALLY)),
    ),
    ability(
        "Next Stop, Menethil Harbor!",
        "SW-123",
        cost=1,
        instant=True,
        faction=ALLIANCE,
        effect=by(PLAYER, to_hand(choose(ALLY & YOURS & of_faction(ALLIANCE)))),
    ),
    ability(
        "All Aboard for Undercity!",
        "SW-124",
        cost=1,
        instant=True,
        faction=HORDE,
        effect=by(PLAYER, to_hand(choose(ALLY & IN_YOUR_GRAVEYARD & of_faction(HORDE)))),
    ),
]
