"""Blood of Gladiators: Rogue cards."""

from wowtcg.powers import EQUIPMENT, HOST, ROGUE, YOU_CONTROL, ability, attach, has, target

CARDS = [
    ability(
        "Yoink!",
        "BOG-60",
        cost=3,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=attach(target(EQUIPMENT)),
        ongoing=[has(HOST, YOU_CONTROL)],
    ),
]
