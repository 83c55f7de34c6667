import pytest

from wowtcg.decks import bundled
from wowtcg.engine.terms import MELEE

PARTIES = [*bundled.listing(bundled.RAID), *bundled.listing(bundled.HEROIC)]


def test_there_is_a_duel_deck_for_each_class():
    classes = [entry.deck.hero.classes for entry in bundled.listing(bundled.DUEL)]
    assert len(classes) == len(set(classes)) == 10


@pytest.mark.parametrize("entry", PARTIES, ids=lambda entry: entry.name)
def test_each_raider_has_melee_cards_to_exhaust_against_kel_thuzad(entry):
    assert sum(card.damage_type == MELEE for card in entry.deck.cards) >= 10
