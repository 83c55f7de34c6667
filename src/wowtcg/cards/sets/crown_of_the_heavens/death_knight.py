"""Crown of the Heavens: Death Knight cards."""

from wowtcg.cards.sets.aftermath_shared import GHOUL, HUGE, festers
from wowtcg.powers import *

CARDS = [
    ability(
        "Crimson Guard",
        "COH-6",
        cost=1,
        instant=True,
        classes=DEATH_KNIGHT,
        talents=("Blood",),
        effect=[this_turn(YOUR_HERO, PROTECTOR), this_turn(ALLY & YOURS & HUGE, PROTECTOR)],
    ),
    ability(
        "Dark Transformation",
        "COH-7",
        cost=5,
        classes=DEATH_KNIGHT,
        tags=("Talent",),
        talents=("Unholy",),
        requires=("Unholy",),
        effect=attach(target(ALLY & tagged("Ghoul"))),
        ongoing=[has(HOST, stats(7, 7)), when(deals_damage(HOST, HERO & OPPOSING), destroy(target(ALLY & OPPOSING)))],
    ),
    ability(
        "Despair of Undeath",
        "COH-8",
        cost=5,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        effect=[create(GHOUL), this_turn(ALLY & OPPOSING, stats(health=per(-1, tagged("Ghoul") & YOURS)))],
    ),
    ability(
        "Leeching Fever",
        "COH-9",
        cost=3,
        classes=DEATH_KNIGHT,
        tags=("Disease",),
        talents=("Unholy",),
        effect=attach(target(HERO)),
        ongoing=[festers(1, SHADOW, deal(5, SHADOW, target(CHARACTER)), heal(5, YOUR_HERO))],
    ),
    ability(
        "Vampiric Siphon",
        "COH-10",
        cost=6,
        classes=DEATH_KNIGHT,
        talents=("Blood",),
        effect=[destroy(target(ALLY, up_to=2)), heal(remaining_health_of(DESTROYED), YOUR_HERO)],
    ),
]
