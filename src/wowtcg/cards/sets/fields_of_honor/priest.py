"""Fields of Honor: Priest cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Blind Faith",
        "FOH-47",
        cost=3,
        classes=PRIEST,
        talents=("Discipline",),
        ongoing=[
            when(
                start_of_turn(),
                may(
                    discard(IN_YOUR_HAND),
                    then=[reveal(top(3)), to_hand(choose(ABILITY & among(REVEALED))), to_bottom(THE_REST)],
                ),
            )
        ],
    ),
    ability(
        "Mist of Corrosion",
        "FOH-48",
        cost=1,
        classes=PRIEST,
        talents=("Shadow",),
        effect=[
            choose_kind(ABILITY, ALLY, EQUIPMENT),
            by(
                target(OPPONENT),
                unless(discard(choose(IN_YOUR_HAND & OF_CHOSEN_KIND)), destroy(choose(YOURS & OF_CHOSEN_KIND))),
            ),
        ],
    ),
    ability(
        "Searing Light",
        "FOH-49",
        cost=2,
        classes=PRIEST,
        tags=("Talent",),
        talents=("Holy",),
        requires=("Holy",),
        ongoing=[
            power(
                2, discard(choose(ABILITY & IN_YOUR_HAND)), effect=deal(3, HOLY, target(CHARACTER), unpreventable=True)
            ),
            power(destroy(THIS), effect=deal(3, HOLY, target(CHARACTER), unpreventable=True)),
        ],
    ),
    ability(
        "A Taste of Divinity",
        "FOH-50",
        cost=1,
        classes=PRIEST,
        talents=("Holy",),
        effect=[
            deal(2, HOLY, target(ALLY), unpreventable=True),
            if_(not_(is_(TARGET, FATALLY_DAMAGED)), to_hand(THIS)),
        ],
    ),
    ability(
        "Tithe",
        "FOH-51",
        cost=2,
        instant=True,
        classes=PRIEST,
        talents=("Shadow",),
        effect=[ready(target(ALLY & OPPOSING)), this_turn(TARGET, PROTECTOR, YOU_CONTROL)],
    ),
    ability(
        "United Front",
        "FOH-52",
        cost=1,
        instant=True,
        classes=PRIEST,
        talents=("Discipline",),
        effect=next_time_this_turn(both(target(HERO & FRIENDLY), target(ALLY & FRIENDLY, slot=2)), prevent()),
    ),
    ability(
        "Vampiric Dominance",
        "FOH-53",
        cost=6,
        classes=PRIEST,
        talents=("Shadow",),
        ongoing=[when(plays(who=OPPONENT), deal(1, SHADOW, hero_of(THE_OTHER)), heal(1, YOUR_HERO))],
    ),
]
