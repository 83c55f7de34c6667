"""Blood of Gladiators: abilities."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Blessing of the Heavens",
        "BOG-82",
        cost=3,
        instant=True,
        classes=DRUID | PALADIN,
        tags=("Blessing",),
        talents=("Protection", "Restoration"),
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(2, 2)), when(is_destroyed(HOST), may(to_hand(moved(THIS))))],
    ),
    ability(
        "Burly Bellow",
        "BOG-83",
        cost=3,
        instant=True,
        classes=DRUID | WARRIOR,
        talents=("Feral", "Fury"),
        effect=this_turn(ALLY & OPPOSING, stats(-5)),
    ),
    ability(
        "Disappear",
        "BOG-84",
        cost=2,
        instant=True,
        classes=MAGE | PRIEST,
        talents=("Arcane", "Shadow"),
        effect=this_turn(YOUR_HERO, ELUSIVE),
    ),
    ability(
        "Double Time",
        "BOG-85",
        cost=2,
        instant=True,
        classes=SHAMAN | WARRIOR,
        talents=("Enhancement", "Arms"),
        effect=ready(target(EQUIPMENT)),
    ),
    ability(
        "Optimize",
        "BOG-86",
        cost=4,
        classes=HUNTER | PRIEST,
        talents=("Survival", "Discipline"),
        ongoing=[power(ACTIVATE, effect=[targeting(target(RESOURCE)), may(one_of(ready(TARGET), exhaust(TARGET)))])],
    ),
    ability(
        "Poof!",
        "BOG-88",
        cost=2,
        instant=True,
        classes=MAGE | ROGUE,
        talents=("Arcane", "Subtlety"),
        effect=[
            remove_from_game(target(ALLY)),
            next_time(when(start_of_turn(PLAYER), by(controller_of(TARGET), put_into_play(REMOVED)))),
        ],
    ),
    ability(
        "Recall from the Brink",
        "BOG-89",
        cost=5,
        classes=PALADIN | SHAMAN,
        talents=("Restoration", "Holy"),
        effect=if_(
            is_(target((ALLY | WEAPON) & IN_YOUR_GRAVEYARD), with_cost(at_most(count(RESOURCE & YOURS)))),
            put_into_play(TARGET),
        ),
    ),
    ability(
        "Victimize",
        "BOG-90",
        cost=5,
        classes=ROGUE | WARLOCK,
        talents=("Subtlety", "Affliction"),
        effect=[by(target(PLAYER), discard(2)), draw(2)],
    ),
    ability("Center of Attention", "BOG-91", cost=2, effect=attach(target(ALLY)), ongoing=[has(HOST, AWESOME)]),
    ability(
        "Foam Sword Rack",
        "BOG-92",
        cost=4,
        ongoing=[
            has(
                HERO,
                power(
                    1,
                    effect=[
                        targeting(target(HERO)),
                        attempt(
                            remove_counters("half damage", from_=TARGET),
                            then=deal(1, MELEE, TARGET, by=THIS),
                            otherwise=add_counters("half damage", on=TARGET),
                        ),
                    ],
                ),
            )
        ],
    ),
]
