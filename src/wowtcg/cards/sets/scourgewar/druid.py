"""Scourgewar: Druid cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Berserk",
        "SW-32",
        cost=2,
        instant=True,
        classes=DRUID,
        tags=("Talent",),
        talents=("Feral",),
        requires=("Feral",),
        ongoing=[
            when(
                provided(is_dealt_damage(YOUR_HERO, COMBAT_DAMAGE), there_is(tagged("Bear Form") & YOURS)),
                may(draw(1)),
            ),
            when(
                provided(deals_damage(YOUR_HERO, HERO, COMBAT_DAMAGE), there_is(tagged("Cat Form") & YOURS)),
                by(controller_of(THAT), discard(1)),
            ),
        ],
    ),
    ability(
        "Blessing of Cenarius",
        "SW-33",
        cost=1,
        instant=True,
        classes=DRUID,
        talents=("Restoration",),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(1, 1)), when(is_destroyed(HOST), may(draw(1)))],
    ),
    ability(
        "Call of the Grove",
        "SW-34",
        cost=4,
        classes=DRUID,
        talents=("Restoration",),
        ongoing=[
            has(YOU, extra_resources(), while_=happened(places(QUEST))),
            death_rattle(reveal(top(3)), to_hand(choose(QUEST & among(REVEALED))), to_bottom(THE_REST)),
        ],
    ),
    ability(
        "Feline Grace",
        "SW-35",
        cost=2,
        instant=True,
        classes=DRUID,
        tags=(
            "Cat Form",
            "Form (1)",
        ),
        talents=("Feral",),
        ongoing=[power(2, ACTIVATE, effect=ready(YOUR_HERO)), has(YOUR_HERO, CAT_FORM)],
    ),
    ability(
        "Hurricane",
        "SW-36",
        cost=5,
        classes=DRUID,
        talents=("Balance",),
        ongoing=[
            as_(enters_play(), add_counters("wind", 2)),
            has(CHARACTER & OPPOSING, CANT_ATTACK, CANT_PROTECT),
            when(
                start_of_turn(),
                deal(2, NATURE, CHARACTER & OPPOSING),
                remove_counters("wind"),
                if_(compare(counters("wind"), exactly(0)), destroy(THIS)),
            ),
        ],
    ),
    ability(
        "Natural Repossession",
        "SW-37",
        cost=3,
        classes=DRUID,
        talents=("Balance",),
        effect=choose_one(destroy(target(ABILITY)), destroy(target(EQUIPMENT, slot=2)), up_to=ALL),
    ),
    ability(
        "Nature's Focus",
        "SW-38",
        cost=2,
        instant=True,
        classes=DRUID,
        talents=("Balance",),
        effect=choose_one(deal(4, NATURE, target(ALLY)), heal(4, target(HERO, slot=2))),
    ),
    ability(
        "Nourish",
        "SW-39",
        cost=3,
        classes=DRUID,
        talents=("Restoration",),
        ongoing=[has(YOUR_HERO, is_healed_more(5)), when(is_healed(ALLY & YOURS), may(draw(1)))],
    ),
    ability(
        "Ursoc's Fury",
        "SW-40",
        cost=1,
        instant=True,
        classes=DRUID,
        tags=(
            "Bear Form",
            "Form (1)",
        ),
        talents=("Feral",),
        ongoing=[power(1, ACTIVATE, effect=ready(YOUR_HERO)), has(YOUR_HERO, BEAR_FORM)],
    ),
]
