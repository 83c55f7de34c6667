"""Bots read every word of the card language."""

import pytest

from wowtcg.bots.reading import read_effect, read_power
from wowtcg.bots.reading.profiles import action_hints, profile
from wowtcg.cards.pool import POOL
from wowtcg.engine.tree.nodes import Effect, walk
from wowtcg.engine.tree.power import Power
from wowtcg.raids import RAIDS, module_for, raid_cards


@pytest.fixture(scope="module")
def every_card():
    for raid in RAIDS:
        module_for(raid, "wowtcg.bots.encounters")  # which registers the hints for its own words
    return [*POOL.cards, *raid_cards()]


def unhandled(reader, base, types):
    fallback = reader.dispatch(object)
    return sorted(kind.__qualname__ for kind in types if issubclass(kind, base) and reader.dispatch(kind) is fallback)


def test_every_type_of_effect_and_power_on_a_card_has_a_handler(every_card):
    types = {type(node) for card in every_card for node in walk(card)}
    assert unhandled(read_effect, Effect, types) + unhandled(read_power, Power, types) == []


def test_a_type_with_no_handler_is_found():
    class Novelty(Effect):
        pass

    assert unhandled(read_effect, Effect, {Novelty}) != []


def test_every_card_promises_something(every_card):
    assert [card for card in every_card if not 0 < profile(card).promise < 40] == []


@pytest.mark.parametrize(
    ("better", "worse"), [("Lightning Bolt", "Fire Blast"), ("Vanquish", "Frost Shock"), ("Flamestrike", "Frostbolt")]
)
def test_a_stronger_effect_reads_as_stronger(better, worse):
    rough = [action_hints(POOL.by_name[name][0].action).whole.rough for name in (better, worse)]
    assert rough[0] > rough[1] > 0
