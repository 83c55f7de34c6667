"""Heroes of Azeroth: Druid cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Bash",
        "HOA-17",
        cost=2,
        instant=True,
        classes=DRUID,
        tags=(
            "Bear Form",
            "Form (1)",
        ),
        talents=("Feral",),
        effect=exhaust(target(CHARACTER)),
        ongoing=[has(YOUR_HERO, BEAR_FORM)],
    ),
    ability(
        "Bear Form",
        "HOA-18",
        cost=1,
        instant=True,
        classes=DRUID,
        tags=(
            "Bear Form",
            "Form (1)",
        ),
        talents=("Feral",),
        ongoing=[
            has(YOUR_HERO, BEAR_FORM),
            when(
                is_destroyed(),
                may(pay(2), then=[keep(moved(THIS)), next_time(when(end_of_turn(PLAYER), to_hand(KEPT)))]),
            ),
        ],
    ),
    ability(
        "Circle of Life",
        "HOA-19",
        cost=8,
        classes=DRUID,
        talents=("Restoration",),
        ongoing=[
            when(
                is_destroyed(ALLY),
                by(controller_of(THAT), may(search(ALLY & same_name_as(THAT), put_into_play(FOUND, exhausted=True)))),
            )
        ],
    ),
    ability(
        "Entangling Roots",
        "HOA-20",
        cost=2,
        classes=DRUID,
        talents=("Balance",),
        effect=[attach(target(ALLY)), exhaust(TARGET)],
        ongoing=[has(HOST, CANT_READY_IN_READY_STEP)],
    ),
    ability(
        "Feral Rage",
        "HOA-21",
        cost=5,
        classes=DRUID,
        talents=("Feral",),
        ongoing=[
            when(
                provided(is_dealt_damage(YOUR_HERO, COMBAT_DAMAGE), there_is(tagged("Bear Form") & YOURS)),
                may(pay(1), then=draw(1)),
            )
        ],
    ),
    ability(
        "Healing Touch", "HOA-22", cost=3, classes=DRUID, talents=("Restoration",), effect=heal(10, target(CHARACTER))
    ),
    ability(
        "Innervate",
        "HOA-23",
        cost=4,
        instant=True,
        classes=DRUID,
        talents=("Restoration",),
        effect=by(target(PLAYER), draw(3)),
    ),
    ability(
        "Mark of the Wild",
        "HOA-24",
        cost=2,
        instant=True,
        classes=DRUID,
        talents=("Restoration",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(2, 2))],
    ),
    ability(
        "Maul",
        "HOA-25",
        cost=2,
        instant=True,
        classes=DRUID,
        tags=(
            "Bear Form",
            "Form (1)",
        ),
        talents=("Feral",),
        effect=this_turn(YOUR_HERO, stats(1)),
        ongoing=[has(YOUR_HERO, BEAR_FORM)],
    ),
    ability(
        "Natural Defenses",
        "HOA-26",
        cost=1,
        instant=True,
        classes=DRUID,
        talents=("Feral",),
        ongoing=[has(ARMOR & YOURS, stats(defense=1), while_=there_is(tagged("Bear Form") & YOURS))],
    ),
    ability(
        "Natural Selection",
        "HOA-27",
        cost=3,
        instant=True,
        classes=DRUID,
        talents=("Restoration",),
        effect=choose_one(deal(3, NATURE, target(CHARACTER)), heal(3, target(CHARACTER, slot=2))),
    ),
    ability(
        "Nature's Swiftness",
        "HOA-28",
        cost=3,
        classes=DRUID,
        tags=("Talent",),
        talents=("Restoration",),
        requires=("Restoration",),
        effect=next_time_this_turn(YOU, pays_less_to_play(5)),
    ),
    ability(
        "Predatory Strikes",
        "HOA-29",
        cost=1,
        classes=DRUID,
        tags=("Talent",),
        talents=("Feral",),
        requires=("Feral",),
        ongoing=[
            has(
                YOUR_HERO,
                stats(2),
                while_=all_of(there_is(tagged("Bear Form", "Cat Form") & YOURS), is_(YOUR_HERO, ATTACKING)),
            )
        ],
    ),
    ability(
        "Primal Mending",
        "HOA-30",
        cost=1,
        instant=True,
        classes=DRUID,
        talents=("Restoration",),
        effect=[attach(target(ALLY)), heal(2, TARGET)],
        ongoing=[when(end_of_turn(PLAYER), heal(1, HOST))],
    ),
    ability(
        "Starfire",
        "HOA-31",
        cost=6,
        classes=DRUID,
        talents=("Balance",),
        effect=[deal(5, ARCANE, target(CHARACTER)), draw(1)],
    ),
]
