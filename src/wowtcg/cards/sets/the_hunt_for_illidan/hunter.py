"""The Hunt for Illidan: Hunter cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Bait the Trap",
        "HFI-35",
        cost=2,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        ongoing=[
            has(
                YOU,
                may_pay_instead(exhaust(choose(ALLY & YOURS & DEFENDING, for_cost=True)), cards=with_keyword("Trap")),
            )
        ],
    ),
    ability(
        "The Beast Within",
        "HFI-36",
        cost=1,
        instant=True,
        classes=HUNTER,
        tags=("Talent",),
        talents=("Beast Mastery",),
        requires=("Beast Mastery",),
        effect=this_turn(YOUR_HERO, prevent(), stats(3), while_=there_is(tagged("Pet") & YOURS)),
    ),
    ability(
        "Ice Trap",
        "HFI-37",
        cost=4,
        instant=True,
        classes=HUNTER,
        talents=("Survival",),
        powers=[TRAP],
        effect=[deal(3, FROST, target(CHARACTER & ATTACKING)), remove_from_combat(DAMAGED_THIS_WAY)],
    ),
    ability(
        "Patient Shot",
        "HFI-38",
        cost=3,
        classes=HUNTER,
        talents=("Marksmanship",),
        ongoing=[has(YOUR_HERO, power(ACTIVATE, effect=deal(1, RANGED, target(CHARACTER))))],
    ),
    ally(
        "Shadow",
        "HFI-39",
        cost=6,
        atk=7,
        health=7,
        deals=MELEE,
        classes=HUNTER,
        tags=("Pet (1)", "Panther"),
        powers=[ELUSIVE],
    ),
    ability(
        "Stable Master",
        "HFI-40",
        cost=1,
        classes=HUNTER,
        talents=("Beast Mastery",),
        ongoing=[has(YOU, additional("Pet"))],
    ),
    ability(
        "Trueshot Aura",
        "HFI-41",
        cost=4,
        classes=HUNTER,
        tags=("Talent", "Aura (1)"),
        talents=("Marksmanship",),
        requires=("Marksmanship",),
        ongoing=[
            has(ALLY & YOURS & of_damage_type(RANGED) & ATTACKING, stats(2)),
            has(WEAPON & YOURS & tagged("Ranged"), stats(2), while_=is_(YOUR_HERO, ATTACKING)),
            has(YOUR_HERO, deals_more(2, damage(RANGED, with_=ABILITY))),
        ],
    ),
    ability(
        "Viper Sting",
        "HFI-42",
        cost=4,
        instant=True,
        classes=HUNTER,
        tags=("Sting",),
        talents=("Marksmanship",),
        effect=attach(target(HERO)),
        ongoing=[
            when(
                start_of_turn(controller_of(HOST)),
                if_(
                    there_is(WEAPON & YOURS & tagged("Ranged")),
                    by(THAT, exhaust(choose(RESOURCE & YOURS, 2))),
                    otherwise=by(THAT, exhaust(choose(RESOURCE & YOURS))),
                ),
            )
        ],
    ),
    ally(
        "Webster",
        "HFI-43",
        cost=3,
        atk=4,
        health=3,
        deals=NATURE,
        classes=HUNTER,
        tags=("Pet (1)", "Spider"),
        powers=[
            when(end_of_turn(), may(add_counters("web", 1, target(ALLY)))),
            has(ALLY & with_counter("web"), CANT_ATTACK),
            when(leaves_play(), remove_counters("web", ALL, ALLY & OPPOSING)),
        ],
    ),
    ability(
        "Wipe or Snipe",
        "HFI-44",
        cost=3,
        instant=True,
        classes=HUNTER,
        talents=("Marksmanship",),
        effect=choose_one(deal(1, RANGED, target(CHARACTER, up_to=3)), attach(target(ALLY, slot=2))),
        ongoing=[has(HOST, LONG_RANGE)],
    ),
]
