"""War of the Elements: Priest cards."""

from wowtcg.cards.sets.worldbreaker.common import ABILITY_ALLY_OR_EQUIPMENT
from wowtcg.powers import *

CARDS = [
    ability(
        "Dark Embrace", "WOE-63", cost=2, classes=PRIEST, talents=("Shadow",), effect=by(PLAYER, to_graveyard(top(5)))
    ),
    ability(
        "Expel",
        "WOE-64",
        cost=1,
        classes=PRIEST,
        talents=("Holy",),
        effect=deal(per(1, ALLY & YOURS), HOLY, target(ALLY), unpreventable=True),
    ),
    ability(
        "Focused Dispel",
        "WOE-65",
        cost=3,
        instant=True,
        classes=PRIEST,
        talents=("Discipline",),
        effect=destroy(target(ABILITY, up_to=2)),
    ),
    ability(
        "Hymn of Hope",
        "WOE-66",
        cost=2,
        instant=True,
        classes=PRIEST,
        talents=("Holy",),
        effect=[heal(3, CHARACTER & FRIENDLY), ready(choose(RESOURCE & YOURS, per(1, HEALED_THIS_WAY)))],
    ),
    ability(
        "Leap of Faith",
        "WOE-67",
        cost=2,
        instant=True,
        classes=PRIEST,
        talents=("Holy",),
        effect=[remove_from_game(target(ABILITY_ALLY_OR_EQUIPMENT & OWNED)), put_into_play(REMOVED)],
    ),
    ability(
        "Mind Melt",
        "WOE-68",
        cost=5,
        classes=PRIEST,
        talents=("Shadow",),
        requires=("Shadow",),
        effect=[deal(3, SHADOW, target(CHARACTER)), by(controller_of(TARGET), discard(per(1, DAMAGE_DEALT)))],
    ),
    ability(
        "Power Word: Endurance",
        "WOE-69",
        cost=4,
        classes=PRIEST,
        talents=("Discipline",),
        ongoing=[has(CHARACTER & FRIENDLY, stats(health=2))],
    ),
]
