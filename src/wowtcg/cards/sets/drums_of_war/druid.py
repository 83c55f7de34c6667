"""Drums of War: Druid cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Aquatic Form",
        "DOW-19",
        cost=1,
        instant=True,
        classes=DRUID,
        tags=("Form (1)",),
        talents=("Feral",),
        ongoing=[has(YOU, may_complete(QUEST & IN_YOUR_GRAVEYARD))],
    ),
    ability(
        "Celestial Communion",
        "DOW-20",
        cost=2,
        instant=True,
        classes=DRUID,
        talents=("Balance",),
        effect=[deal(per(1, ALLY & YOURS & of_damage_type(ARCANE)), ARCANE, target(CHARACTER)), draw(1)],
    ),
    ability(
        "Cower",
        "DOW-21",
        cost=2,
        instant=True,
        classes=DRUID,
        tags=(
            "Cat Form",
            "Form (1)",
        ),
        talents=("Feral",),
        effect=if_(is_(YOUR_HERO, IN_COMBAT), remove_from_combat(YOUR_HERO), ready(YOUR_HERO)),
        ongoing=[has(YOUR_HERO, CAT_FORM)],
    ),
    ability(
        "Feral Charge",
        "DOW-22",
        cost=2,
        instant=True,
        classes=DRUID,
        tags=("Talent",),
        talents=("Feral",),
        requires=("Feral",),
        powers=[play_only(there_is(tagged("Bear Form") & YOURS))],
        effect=interrupt(target(ON_CHAIN)),
    ),
    ability(
        "Hibernate",
        "DOW-23",
        cost=2,
        instant=True,
        classes=DRUID,
        talents=("Balance",),
        effect=[to_resource_row(target(ALLY & ~TOKEN), for_owner=True), exhaust(PUT)],
    ),
    ability(
        "Life of the Land",
        "DOW-24",
        cost=5,
        classes=DRUID,
        talents=("Restoration",),
        ongoing=[power(ACTIVATE, destroy(choose(RESOURCE & YOURS)), effect=heal(5, target(CHARACTER)))],
    ),
    ability(
        "Master Instinct",
        "DOW-25",
        cost=2,
        instant=True,
        classes=DRUID,
        tags=(
            "Bear Form",
            "Form (1)",
        ),
        talents=("Feral",),
        ongoing=[
            has(YOUR_HERO, BEAR_FORM),
            power(
                ACTIVATE,
                effect=[
                    lasting(
                        YOUR_HERO,
                        loses_keywords("Bear Form"),
                        CAT_FORM,
                        until=THIS_TURN,
                        as_long_as=remains(THIS, YOURS),
                    ),
                    this_turn(THIS, loses_tag("Bear Form"), also_tagged("Cat Form")),
                ],
            ),
        ],
    ),
    ability(
        "Moonflare",
        "DOW-26",
        cost=3,
        classes=DRUID,
        talents=("Balance",),
        ongoing=[when(enters_play(RESOURCE & YOURS), may(deal(1, ARCANE, target(ALLY))))],
    ),
]
