"""Heroes of Azeroth: Shaman cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Chain Lightning",
        "HOA-106",
        cost=5,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=deal(respectively(3, 2, 1), NATURE, target(CHARACTER, up_to=3)),
    ),
    totem(
        "Earthbind Totem",
        "HOA-107",
        cost=2,
        instant=True,
        health=1,
        classes=SHAMAN,
        tags=("Earth Totem (1)",),
        talents=("Elemental",),
        ongoing=[has(ALLY & OPPOSING, CANT_READY_IN_READY_STEP)],
    ),
    ability(
        "Elemental Focus",
        "HOA-108",
        cost=2,
        classes=SHAMAN,
        tags=("Talent",),
        talents=("Elemental",),
        requires=("Elemental",),
        ongoing=[has(YOU, pays_less_to_play(1, ABILITY & tagged("Elemental"), 1))],
    ),
    ability(
        "Frost Shock",
        "HOA-109",
        cost=2,
        instant=True,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=[deal(2, FROST, target(CHARACTER)), this_turn(DAMAGED_THIS_WAY, CANT_ATTACK, CANT_PROTECT)],
    ),
    ability(
        "Ghost Wolf",
        "HOA-110",
        cost=2,
        classes=SHAMAN,
        talents=("Enhancement",),
        ongoing=[
            power(exhaust(YOUR_HERO), effect=if_(is_(YOUR_HERO, DEFENDING), remove_from_combat(ALLY & ATTACKING)))
        ],
    ),
    totem(
        "Healing Stream Totem",
        "HOA-111",
        cost=1,
        instant=True,
        health=1,
        classes=SHAMAN,
        tags=("Water Totem (1)",),
        talents=("Restoration",),
        ongoing=[when(start_of_turn(PLAYER), heal(1, CHARACTER & YOURS))],
    ),
    ability(
        "Healing Wave", "HOA-112", cost=3, classes=SHAMAN, talents=("Restoration",), effect=heal(8, target(CHARACTER))
    ),
    ability(
        "Lightning Bolt",
        "HOA-113",
        cost=3,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=deal(4, NATURE, target(CHARACTER)),
    ),
    ability(
        "Purge",
        "HOA-114",
        cost=1,
        instant=True,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=if_(not_(is_(target(ABILITY), attached_to(CHARACTER & FRIENDLY))), destroy(TARGET)),
    ),
    ability(
        "Rockbiter Weapon",
        "HOA-115",
        cost=2,
        instant=True,
        classes=SHAMAN,
        talents=("Enhancement",),
        effect=attach(choose(WEAPON & YOURS & tagged("Melee"))),
        ongoing=[has(HOST, stats(2)), has(YOUR_HERO, PROTECTOR)],
        hosts=WEAPON,
    ),
    totem(
        "Searing Totem",
        "HOA-116",
        cost=2,
        instant=True,
        health=1,
        deals=FIRE,
        classes=SHAMAN,
        tags=("Fire Totem (1)",),
        talents=("Elemental",),
        ongoing=[when(start_of_turn(PLAYER), deal(1, FIRE, target(CHARACTER)))],
    ),
    ability(
        "Totemic Call",
        "HOA-117",
        cost=4,
        instant=True,
        classes=SHAMAN,
        talents=("Elemental",),
        effect=choose_one(
            if_(
                there_is(tagged("Air Totem") & YOURS), ready(YOUR_HERO), ready(choose(WEAPON & YOURS & tagged("Melee")))
            ),
            if_(there_is(tagged("Earth Totem") & YOURS), this_turn(ALLY & YOURS, stats(1))),
            if_(there_is(tagged("Fire Totem") & YOURS), deal(2, FIRE, target(CHARACTER))),
            if_(there_is(tagged("Water Totem") & YOURS), draw(2)),
            up_to=ALL,
        ),
    ),
    totem(
        "Windfury Totem",
        "HOA-118",
        cost=4,
        instant=True,
        health=1,
        classes=SHAMAN,
        tags=("Air Totem (1)",),
        talents=("Enhancement",),
        ongoing=[
            when(
                provided(attacks(CHARACTER & YOURS), happened(attacks(THAT), exactly(1))), may(pay(1), then=ready(THAT))
            )
        ],
    ),
    ability(
        "Windfury Weapon",
        "HOA-119",
        cost=2,
        instant=True,
        classes=SHAMAN,
        talents=("Enhancement",),
        effect=attach(choose(WEAPON & YOURS & tagged("Melee"))),
        ongoing=[when(first_each_turn(strikes_with(HOST)), may(pay(1), then=[ready(THAT), ready(YOUR_HERO)]))],
    ),
]
