"""The Hunt for Illidan: weapons."""

from wowtcg.powers import MELEE, RANGED, ROGUE, SHAMAN, THROWN, UNTARGETABLE, weapon

CARDS = [
    weapon(
        "Ashtongue Blade",
        "HFI-223",
        cost=2,
        atk=1,
        strike_cost=0,
        deals=MELEE,
        classes=ROGUE | SHAMAN,
        tags=("Melee (1)", "Dagger"),
        requires=("Loyal",),
        powers=[UNTARGETABLE],
    ),
    weapon(
        "Felsteel Whisper Knives",
        "HFI-225",
        cost=1,
        atk=2,
        strike_cost=1,
        deals=RANGED,
        classes=ROGUE,
        tags=("Ranged (1)", "Knife"),
        powers=[THROWN],
    ),
]
