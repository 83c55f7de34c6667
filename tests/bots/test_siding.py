"""Bots swap cards with their side decks."""

from collections import Counter

import pytest

from wowtcg import Game, load_deck
from wowtcg.bots.reading.roles import roles_of
from wowtcg.bots.siding import shown_to, sided_against
from wowtcg.decks import bundled
from wowtcg.decks.legality import problems
from wowtcg.engine.terms import EQUIPMENT
from wowtcg.tables import HOST, DeckList, Seat, SetUp, Store, Table
from wowtcg.tables.rematch import play_again


def brought_in(deck, shown):
    return {card.name for card in Counter(sided_against(deck, shown).cards) - Counter(deck.cards)}


def equipment_of(name):
    return [card for card in load_deck(name).cards if card.kinds & EQUIPMENT]


@pytest.mark.parametrize("entry", bundled.listing(bundled.DUEL), ids=lambda entry: entry.name)
def test_each_duel_deck_has_answers_to_equipment_and_stays_legal(entry):
    sided = sided_against(entry.deck, equipment_of("warrior"))
    assert len(entry.deck.side) == len(sided.side) == 10
    assert Counter(sided.cards + sided.side) == Counter(entry.deck.cards + entry.deck.side)
    assert any(roles_of(card).removes & EQUIPMENT for card in Counter(sided.cards) - Counter(entry.deck.cards))
    assert problems(sided) == problems(entry.deck) == []


def test_what_comes_in_depends_on_what_was_shown():
    swarm = [card for card in load_deck("hunter").cards if 0 < card.health <= 2]
    assert "Rain of Fire" in brought_in(load_deck("warlock"), swarm)
    assert '"Acid Hands" McGillicutty' not in brought_in(load_deck("warlock"), swarm)
    assert brought_in(load_deck("warlock"), []) == set()


def test_a_card_that_was_never_shown_does_not_count():
    assert shown_to(Game.duel(load_deck("mage"), load_deck("warrior"), seed=1), 0) == []


def test_a_bot_sides_between_a_matchs_games_and_a_rematch_undoes_it():
    decks = [DeckList.of(load_deck(name)) for name in ("warrior", "shaman")]
    seats = [Seat(deck=decks[0]), Seat(player="bot", level="easy", deck=decks[1])]
    table = Table.open(Store(":memory:"), SetUp(mode="duel", seats=seats, match=True, seed=1))
    with table.changing() as participants:
        participants.set_bot(HOST, 0, "easy")
    while table.let_bots_move():
        pass
    assert table.setup.seats[0].deck == decks[0]
    assert table.setup.seats[1].deck != decks[1]
    assert Table.resume(table.store, play_again(table).id).setup.seats[1].deck == decks[1]
