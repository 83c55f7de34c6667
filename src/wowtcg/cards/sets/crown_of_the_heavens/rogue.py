"""Crown of the Heavens: Rogue cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Assassin's Strike",
        "COH-36",
        cost=2,
        classes=ROGUE,
        talents=("Assassination",),
        effect=at_once(deal(3, MELEE, target(ALLY & EXHAUSTED)), deal(3, MELEE, hero_of(TARGET))),
    ),
    ability(
        "Boundless Thievery",
        "COH-37",
        cost=1,
        classes=ROGUE,
        talents=("Subtlety",),
        powers=[ETERNAL],
        effect=[
            reveal(top(count(RESOURCE & YOURS), of=target(OPPONENT))),
            may(play_now(choose((ALLY | EQUIPMENT) & among(REVEALED)), free=False)),
            to_bottom(THE_REST),
        ],
    ),
    ability(
        "Poison the Well",
        "COH-39",
        cost=2,
        instant=True,
        classes=ROGUE,
        talents=("Assassination",),
        effect=destroy(ALLY & with_cost(at_most(2))),
    ),
]
