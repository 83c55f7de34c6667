"""The printed facts, against the reference that the cards were built from. It is not part of the project."""

import json
from pathlib import Path

import pytest

from wowtcg.engine.model.definition import NO_HEALTH
from wowtcg.engine.terms import DAMAGE_NAMES
from wowtcg.raids.base import pile
from wowtcg.raids.naxxramas import CARDS, PLACES, RAID

REFERENCE = Path(__file__).parents[3] / "shared" / "reference" / "naxxramas.jsonl"


@pytest.mark.skipif(not REFERENCE.exists(), reason="the card reference is not here")
def test_every_card_has_its_printed_facts():
    cards = {card.key: card for card in CARDS}
    bosses = {place.card: [boss.name for boss in place.bosses] for place in PLACES}
    for printed in map(json.loads, REFERENCE.read_text(encoding="utf-8").splitlines()):
        card = cards.pop(f"NAX-{printed['number']}")
        entering = pile.retinue_of(card).entering
        ours = {
            "name": card.name,
            "cost": card.cost,
            "instant": card.instant,
            "atk": card.atk,
            "health": 0 if card.health == NO_HEALTH else card.health,
            "damage_type": DAMAGE_NAMES.get(card.damage_type),
            "bosses": bosses.get(card),
        }
        assert {name: value for name, value in ours.items() if value} == {
            name: printed[name] for name in ours if printed.get(name)
        }
        assert {tag.partition(" (")[0] for tag in card.type_line} - {"Unrelenting"} == set(printed["tags"]) - {
            "Token"
        }, card
        assert (card.token, card.back is not None) == ("Token" in printed["tags"], "back_text" in printed), card
        assert not card.token or RAID.token_copies(card) == printed["copies"], card
        assert sorted(token.name for token in entering) == sorted(
            token["name"] for token in printed.get("enters_with", []) for _ in range(token["count"])
        )
    assert cards == {}
