"""The Hunt for Illidan: heroes."""

from wowtcg.powers import QUEST, SEXTUPLE_WIELD, WEAPON, deckbuilding, hero, including

CARDS = [
    hero(
        "Mother Misery",
        "HFI-22",
        health=30,
        tags=("Shivan", "Demon"),
        powers=[SEXTUPLE_WIELD],
        back=[SEXTUPLE_WIELD, deckbuilding(including(QUEST, neutral=True), including(WEAPON, "Melee"))],
    ),
]
