"""Drums of War: Paladin cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Aura of Accuracy",
        "DOW-43",
        cost=3,
        classes=PALADIN,
        tags=("Aura (1)",),
        talents=("Holy",),
        ongoing=[
            has(
                YOU,
                pays_less_to_play(1, WITH_TARGETS, 1),
                pays_less_to_use(1, WITH_TARGETS, 1),
                pays_less_to_complete(1, WITH_TARGETS, 1),
            )
        ],
    ),
    ability(
        "Blessing of Trials",
        "DOW-44",
        cost=3,
        instant=True,
        classes=PALADIN,
        tags=("Blessing",),
        talents=("Protection",),
        effect=[
            attach(target(ALLY)),
            next_time_this_turn(
                TARGET,
                if_would_take(
                    prevent_it(), add_counters("strength", THAT_MUCH, moved(THIS)), from_=CHARACTER & OPPOSING
                ),
            ),
        ],
        ongoing=[has(HOST, stats(per(1, counters("strength")), per(1, counters("strength"))))],
    ),
    ability(
        "Crusader Strike",
        "DOW-45",
        cost=5,
        instant=True,
        classes=PALADIN,
        tags=("Talent",),
        talents=("Retribution",),
        requires=("Retribution",),
        effect=[
            deal(plus(3, atk_of(choose(WEAPON & YOURS & tagged("Melee")))), MELEE, target(CHARACTER)),
            may(put_into_play(choose(ONGOING & tagged("Judgement", "Seal") & IN_YOUR_GRAVEYARD))),
        ],
    ),
    ability(
        "Inspiring Light",
        "DOW-46",
        cost=4,
        classes=PALADIN,
        talents=("Holy",),
        effect=[heal(8, target(CHARACTER)), draw(1)],
    ),
    ability(
        "Penance",
        "DOW-47",
        cost=4,
        classes=PALADIN,
        talents=("Retribution",),
        effect=deal(atk_of(IT), HOLY, ALLY, by=IT),
    ),
    ability(
        "Reprisal",
        "DOW-48",
        cost=1,
        instant=True,
        classes=PALADIN,
        talents=("Retribution",),
        effect=if_(happened(is_dealt_damage(CARD, damage(with_=target(ABILITY | EQUIPMENT)))), destroy(TARGET)),
    ),
    ability(
        "Seal of Justice",
        "DOW-49",
        cost=2,
        classes=PALADIN,
        tags=("Seal (1)",),
        talents=("Protection",),
        ongoing=[
            when(
                deals_damage(YOUR_HERO, kind=damage(combat=True, with_=WEAPON)),
                exhaust(target(CHARACTER)),
                misses_next_ready_step(TARGET),
            ),
            power(1, destroy(THIS), effect=[exhaust(target(CHARACTER)), misses_next_ready_step(TARGET)]),
        ],
    ),
    ability(
        "Seal of Righteousness",
        "DOW-50",
        cost=1,
        classes=PALADIN,
        tags=("Seal (1)",),
        talents=("Holy",),
        ongoing=[
            has(WEAPON & YOURS & tagged("Melee"), stats(1)),
            power(destroy(THIS), effect=deal(2, HOLY, target(ALLY))),
        ],
    ),
]
