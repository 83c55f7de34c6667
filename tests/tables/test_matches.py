"""Best of three."""

from collections import Counter

import pytest
from support.seating import GUEST, dealt, seats

from wowtcg.decks.building import random_deck
from wowtcg.engine.rules.dealing import owned
from wowtcg.tables import HOST, DeckList, Refused, SetUp, Store, Table, match
from wowtcg.tables.rematch import play_again, rematch_key


@pytest.fixture
def table():
    """The host's deck has a side deck of cards that are not in it."""
    setup = SetUp(mode="duel", seats=seats("here", "link"), match=True, seed=1)
    deck = random_deck(1)
    spare = [card for card in dict.fromkeys(random_deck(2, deck.hero).cards) if card not in deck.cards]
    setup.seats[0].deck = DeckList.of(deck)
    setup.seats[0].deck.side = {card.key: 2 for card in spare if not card.reputation and len(card.name) % 2}
    setup.seats[0].deck.side = dict(list(setup.seats[0].deck.side.items())[:5])
    setup.seats[1].deck = DeckList.of(random_deck(3))
    return Table.open(Store(":memory:"), setup)


def swapped(deck):
    cards = Counter(deck.cards)
    cards[next(iter(deck.cards))] -= 1
    cards[next(iter(deck.side))] += 1
    return dict(cards)


def test_item_12_a_match_is_best_of_three_with_side_decks_and_the_loser_chooses_who_starts(table):
    deck = table.setup.seats[0].deck
    table.concede(HOST, 0)
    assert (table.phase, match.wins(table.results)) == ("between_games", [0, 1])

    with pytest.raises(Refused, match="loser"):
        table.next_game(GUEST, 1, starter=1)
    table.next_game(HOST, 0, swapped(deck), starter=1)
    assert table.phase == "between_games"
    table = Table.resume(table.store, table.id)
    table.next_game(GUEST, 1)
    assert table.game.state.first_seat == 1
    held = Counter(card.definition.key for card in owned(table.game.state, 0))
    assert held == Counter(swapped(deck)) + Counter([deck.hero])

    table.concede(GUEST, 1)
    table.next_game(HOST, 0)
    table.next_game(GUEST, 1, starter=0)
    assert table.game.state.first_seat == 0

    table.concede(GUEST, 1)
    assert (table.phase, match.wins(table.results), match.winner(table.results)) == ("finished", [2, 1], 0)


def test_only_ones_own_cards_are_swapped_and_one_for_one(table):
    deck = table.setup.seats[0].deck
    table.concede(HOST, 0)
    with pytest.raises(Refused, match="only be swapped"):
        table.next_game(HOST, 0, table.setup.seats[1].deck.cards)
    with pytest.raises(Refused, match="one for one"):
        table.next_game(HOST, 0, {**deck.cards, next(iter(deck.side)): 1})
    assert table.setup.seats[0].deck == deck


def test_a_bot_that_lost_starts_and_two_wins_end_the_match():
    table = dealt("duel", "here", "link", match=True)
    table.concede(GUEST, 1)
    with table.changing() as participants:
        participants.set_bot(HOST, 1, "easy")
    table.next_game(HOST, 0)
    assert table.game.state.first_seat == 1
    assert not table.can(HOST)["undo_turn"]
    table.concede(GUEST, 1)
    assert table.phase == "finished"


def test_playing_again_undoes_the_swaps_and_gives_everyone_a_link_to_one_new_table(table):
    deck = table.setup.seats[0].deck
    table.concede(HOST, 0)
    table.next_game(HOST, 0, swapped(deck))
    table.next_game(GUEST, 1)
    table.concede(HOST, 0)
    again = play_again(table)
    assert again.participants.setup.seats[0].deck == deck
    assert [table.store.link(person.rematch) for person in table.participants.people] == [
        (again.id, person) for person in range(3)
    ]
    assert play_again(table).id == again.id
    table.store.delete(again.id)
    assert rematch_key(table, GUEST) is None
