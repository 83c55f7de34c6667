"""War of the Elements: Druid cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Brutal Bear Form",
        "WOE-31",
        cost=4,
        instant=True,
        classes=DRUID,
        tags=("Bear Form", "Form (1)"),
        talents=("Feral",),
        ongoing=[has(YOUR_HERO, PROTECTOR), has(ALLY & YOURS, assault(1))],
    ),
    ability(
        "Celestial Moonfire",
        "WOE-32",
        cost=3,
        instant=True,
        classes=DRUID,
        talents=("Balance",),
        effect=[attach(target(CHARACTER)), deal(2, ARCANE, TARGET)],
        ongoing=[
            when(start_of_turn(), deal(2, ARCANE, HOST), if_=remains(THIS, IN_PLAY)),
            power(exhaust(choose(ALLY & YOURS & of_damage_type(ARCANE))), effect=to_hand(THIS), only=YOUR_TURN),
        ],
    ),
    ability(
        "Maim",
        "WOE-34",
        cost=1,
        instant=True,
        classes=DRUID,
        talents=("Feral",),
        effect=[exhaust(target(CHARACTER)), if_(there_is(tagged("Form") & YOURS), deal(3, MELEE, TARGET))],
    ),
    ability("Moonshard", "WOE-35", cost=2, classes=DRUID, talents=("Balance",), effect=deal(4, ARCANE, target(ALLY))),
    ability(
        "Rend and Tear",
        "WOE-36",
        cost=4,
        instant=True,
        classes=DRUID,
        tags=("Cat Form", "Form (1)"),
        talents=("Feral",),
        requires=("Feral",),
        ongoing=[
            when(enters_play(), deal(1, MELEE, target(CHARACTER & OPPOSING, up_to=3))),
            has(YOUR_HERO, assault(per(2, CHARACTER & OPPOSING & DAMAGED))),
        ],
    ),
    ability(
        "Savage Cat Form",
        "WOE-37",
        cost=3,
        instant=True,
        classes=DRUID,
        tags=("Cat Form", "Form (1)"),
        talents=("Feral",),
        ongoing=[has(YOUR_HERO, assault(1), STEALTH)],
    ),
    ability(
        "Starburst",
        "WOE-38",
        cost=4,
        classes=DRUID,
        talents=("Balance",),
        effect=[deal(3, ARCANE, target(CHARACTER)), may(to_resource_row(THIS, exhausted=True))],
    ),
]
