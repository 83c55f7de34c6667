"""The Hunt for Illidan: allies."""

from wowtcg.powers import ELUSIVE, FEROCITY, LONG_RANGE, PROTECTOR, RANGED, STEALTH, UNTARGETABLE, ally

CARDS = [
    ally(
        "Maiev Shadowsong",
        "HFI-202",
        cost=8,
        atk=5,
        health=1,
        deals=RANGED,
        tags=("Night Elf", "Unique", "Warden"),
        requires=("Loyal",),
        powers=[ELUSIVE, FEROCITY, LONG_RANGE, PROTECTOR, STEALTH, UNTARGETABLE],
    ),
]
