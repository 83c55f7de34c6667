"""Fields of Honor: Rogue cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Burgle",
        "FOH-54",
        cost=7,
        instant=True,
        classes=ROGUE,
        tags=("Combo",),
        talents=("Subtlety",),
        effect=[
            targeting(target((ABILITY | ALLY | EQUIPMENT) & OPPOSING, up_to=ALL)),
            if_(YOUR_TURN, gain_control(TARGET, THIS_TURN), otherwise=gain_control(TARGET, YOUR_NEXT_TURN_ENDS)),
        ],
    ),
    ability(
        "Carnage",
        "FOH-55",
        cost=5,
        classes=ROGUE,
        tags=("Combo",),
        talents=("Assassination",),
        effect=destroy(ALLY & OPPOSING & with_cost(at_most(4))),
    ),
    ability(
        "Hidden Weaponry",
        "FOH-56",
        cost=1,
        classes=ROGUE,
        tags=("Combo",),
        talents=("Combat",),
        ongoing=[
            power(
                destroy(THIS),
                effect=delayed(when(is_dealt_damage(target(ALLY & OPPOSING), COMBAT_DAMAGE), destroy(THAT)), once=True),
            )
        ],
    ),
    ability(
        "Kidney Shot",
        "FOH-57",
        cost=3,
        instant=True,
        classes=ROGUE,
        talents=("Assassination",),
        powers=[finishing_move()],
        effect=[choose_kind(ABILITY, ALLY, EQUIPMENT, HERO, RESOURCE, count=X), exhaust(OPPOSING & OF_CHOSEN_KIND)],
    ),
    ability(
        "Lead Astray",
        "FOH-58",
        cost=3,
        classes=ROGUE,
        tags=("Combo",),
        talents=("Subtlety",),
        effect=[exhaust(target(CHARACTER)), misses_next_ready_step(TARGET), by(controller_of(TARGET), discard(1))],
    ),
    ability(
        "Rupture",
        "FOH-59",
        cost=4,
        instant=True,
        classes=ROGUE,
        talents=("Assassination",),
        powers=[finishing_move()],
        effect=[attach(target(CHARACTER)), add_counters("bleed", X)],
        ongoing=[when(start_of_turn(), deal(per(1, counters("bleed")), MELEE, HOST))],
    ),
    ability(
        "Ruthlessness",
        "FOH-60",
        cost=5,
        classes=ROGUE,
        tags=("Talent",),
        talents=("Assassination",),
        requires=("Assassination",),
        effect=to_hand(choose(tagged("Combo") & IN_REMOVED_ZONE & YOURS, up_to=5)),
    ),
]
