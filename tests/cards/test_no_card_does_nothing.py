"""Every power of every card, and every sentence and modifier within one, changes some game.

The search stops at the first game that shows it. What it cannot find needs a scenario in `test_rare_positions.py`.
"""

from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest
from cards.test_rare_positions import PROOFS
from support.made_up import aura, body, spell
from support.probing.playing import games_to_tell_apart
from support.probing.twins import all_cards, all_nodes, cards_to_probe, twins_of

from wowtcg import powers as p
from wowtcg.cards.sets import SETS
from wowtcg.engine import terms
from wowtcg.powers.moves import CreateToken
from wowtcg.raids import DEFAULT_RAID, RAIDS

MOST_GAMES = 3000  # far more than any power needs, so that none passes by luck
SAMPLE = 20

for _path in Path(__file__).parent.glob("test_rare_*.py"):
    import_module(f"cards.{_path.stem}")  # which adds its scenarios to the proofs


def idle_parts(card, most=MOST_GAMES):
    return [twin for twin in twins_of(card) if not PROOFS.cover(twin) and games_to_tell_apart(twin, most) is None]


def test_no_card_of_a_sample_does_nothing():
    raid_abilities = [card for card in cards_to_probe(RAIDS[DEFAULT_RAID]) if card.kinds == terms.ABILITY]
    cards = all_cards()[:: len(all_cards()) // SAMPLE] + raid_abilities[:2]
    assert [str(twin) for card in cards for twin in idle_parts(card)] == []


@pytest.mark.slow
@pytest.mark.parametrize("code", [*(code for code in SETS if SETS[code].module), *RAIDS.values()])
def test_set(code):
    assert [str(twin) for card in cards_to_probe(code) for twin in idle_parts(card)] == []


def test_only_allies_and_equipment_are_without_powers():
    plain = [card for card in all_cards() if next(twins_of(card), None) is None]
    sized = [node.token for node in all_nodes() if isinstance(node, CreateToken) and node.size]
    assert [card for card in plain if card not in sized and not (card.atk or card.health or card.defense)] == []


MISSPELT = p.ALLY & p.named("Parvinck")


@pytest.mark.parametrize(
    ("card", "dead"),
    [
        (body(1, 1, p.stats(1), p.when(p.enters_play(MISSPELT), p.draw())), "on_entered"),
        (body(1, 1, p.power(1, effect=p.may(p.destroy(p.TARGET)))), "pay"),
        (aura(p.has(p.YOUR_HERO, p.stats(1), p.stats(health=0))), "continuous/1"),
        (body(1, 1, p.death_rattle(p.destroy(MISSPELT))), "death_rattle/0"),
        (aura(p.has(p.YOUR_HERO, p.power(1, effect=p.destroy(MISSPELT)))), "continuous/0/0"),
        (aura(p.FEROCITY), "ferocity"),
        (spell(p.draw(), p.this_turn(MISSPELT, p.stats(1))), "play/1/0"),
        (spell(p.search(MISSPELT, p.to_hand(p.FOUND))), "play/then"),
        (spell(p.destroy(p.target(p.ALLY)), p.to_hand(p.TARGET)), "play/1"),
    ],
    ids=[
        "never fires",
        "only asks",
        "adds 0",
        "only triggers",
        "is only offered",
        "only shows",
        "has no subject",
        "only shuffles",
        "has moved on",
    ],
)
def test_a_dead_power_is_caught_and_its_neighbours_are_not(card, dead):
    assert [twin.lack for twin in idle_parts(card, most=8)] == [dead]


def test_no_difference_is_found_between_a_card_and_itself():
    cards = all_cards()[:: len(all_cards()) // 10] + cards_to_probe(RAIDS[DEFAULT_RAID])[::40]
    twins = [twin for card in cards for twin in twins_of(card)]
    assert twins
    assert [str(twin) for twin in twins if games_to_tell_apart(replace(twin, card=twin.original), 1)] == []
