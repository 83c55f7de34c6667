"""The words that only Naxxramas's cards use."""

from __future__ import annotations

from wowtcg.raids.naxxramas import sides, words
from wowtcg.text.rules.reading import Bearer, Reading, Subject, condition, effect_clause, modifier


@condition.register
def _mustering(node: words.Mustering, reading: Reading, negated: bool) -> str:
    if negated:
        return reading.phrase("raid", "all nine Kel'Thuzad allies have entered play")
    return reading.phrase("raid", "fewer than nine Kel'Thuzad allies have entered play")


@effect_clause.register
def _muster(node: words.Muster, reading: Reading, who: Subject) -> str:
    number = reading.grammar.number_word(node.count)
    return reading.phrase("raid", "put {number} random Kel'Thuzad allies into play", number=number)


@modifier.register
def _divide(node: sides.Divide, reading: Reading, bearer: Bearer) -> str:
    return reading.phrase(
        "raid",
        "the raiders are split into Unrelenting and Spectral. "
        "Cards that share no side can't attack, damage, target or affect each other",
    )
