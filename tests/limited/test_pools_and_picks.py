from random import Random

import pytest

from wowtcg.cards.formats import limited
from wowtcg.decks.deck import card_of
from wowtcg.decks.legality import problems
from wowtcg.errors import IllegalAnswer
from wowtcg.limited.boosters import expansions
from wowtcg.limited.building import with_side
from wowtcg.limited.dealing import drafted_cards, limited_deck, sealed_cards
from wowtcg.limited.draft import PICKS, Draft
from wowtcg.limited.pools import CardPool
from wowtcg.limited.worth import worth


@pytest.mark.parametrize("code", expansions())
def test_decks_are_legal_and_from_their_pools_however_badly_the_cards_were_picked(code):
    dice, format = Random(5), limited(code)
    for cards in [sealed_cards(code, dice), *drafted_cards(code, 4, dice, careless=[1])[:2]]:
        pool = CardPool(cards)
        for deck in (limited_deck(pool, code), limited_deck(pool, code, dice)):
            deck = with_side(deck, pool, format)
            assert problems(deck, format=format) == pool.problems(deck.hero, deck.cards + deck.side, format) == []
            assert len(deck.cards) == 30


def test_a_bot_builds_with_better_cards_than_chance_does():
    dice = Random(1)
    pool = CardPool(sealed_cards("HOA", dice))
    built, *others = (sum(map(worth, limited_deck(pool, "HOA", each).cards)) for each in [None] + [dice] * 5)
    assert built > max(others)


def test_bots_settle_on_a_hero_and_seven_of_them_need_fewer_spare_cards_than_one_careless_drafter():
    careless, *bots = (len(cards) - PICKS for cards in drafted_cards("HOA", 8, Random(2), careless=[0]))
    assert sum(bots) < careless


def test_packs_go_left_and_then_right_and_wait_behind_a_slow_seat():
    draft = Draft.open("HOA", 4, Random(1))
    first, *rest = draft.pack_at(0)
    draft.pick(0, first)
    assert draft.pack_at(0) == []
    with pytest.raises(IllegalAnswer):
        draft.pick(0, rest[0])
    draft.pick(1, draft.pack_at(1)[0])
    assert draft.pack_at(1) == rest
    while len(draft.picks[0]) < 13:
        draft.run([1, 2, 3])
        draft.pick(0, draft.pack_at(0)[0])
    draft.run([1, 2, 3])
    passed = draft.pack_at(0)[1:]
    draft.pick(0, draft.pack_at(0)[0])
    assert draft.pack_at(3) == passed


def test_a_pool_names_what_a_deck_has_too_many_of():
    card = card_of("HOA-212")
    [problem] = CardPool([card]).problems(None, [card, card], limited())
    assert str(problem) == f"{card.name}: the deck has 2, but you have 1."
