"""The language stays general, and none of it goes untested."""

from collections import Counter
from functools import cache
from pathlib import Path

from support.word_census import WORDS, reach, words_of_cards, words_of_raid

from wowtcg.cards import sets
from wowtcg.cards.pool import POOL
from wowtcg.engine.tree.nodes import walk

TESTS = Path(__file__).parents[1]
SCENARIO_FOLDERS = ("cards", "raid", "rules", "words")
MOST_PECULIAR = 0.05


@cache
def reached():
    files = [path for folder in SCENARIO_FOLDERS for path in (TESTS / folder).rglob("test_*.py")]
    return reach([path.read_text(encoding="utf-8") for path in files if path != Path(__file__)])


@cache
def peculiar():
    """The cards with code of their own, or with a word that no other card of the pool uses."""
    uses = Counter(word for words in words_of_cards().values() for word in words)
    return [
        card
        for card in POOL.cards
        if any(uses[word] == 1 for word in words_of_cards()[card.key])
        or any(type(node).__module__.startswith(sets.__name__) for node in walk(card))
    ]


def test_few_cards_are_peculiar():
    assert {"Landro Longshot", "Fortune Telling"} <= {card.name for card in peculiar()}
    assert len(peculiar()) <= MOST_PECULIAR * len(POOL.cards)


def test_every_peculiar_card_has_a_scenario():
    keys, _ = reached()
    assert [card for card in peculiar() if card.key not in keys] == []


def test_every_word_has_a_scenario():
    _, words = reached()
    assert sorted(WORDS - words) == []


def test_every_word_is_used_by_a_card_or_the_raid():
    assert sorted(WORDS.difference(words_of_raid(), *words_of_cards().values())) == []


def test_only_a_test_that_acts_and_asserts_reaches_anything():
    source = 'from wowtcg import powers as p\ndef test_it(me):\n    me.cast("Fortune Telling", p.ODD)\n'
    assert reach([source]) == (set(), set())
    assert reach([source.replace("cast", "hold") + "    assert me.hand\n"]) == (set(), set())
    assert reach([source + "    assert me.deck\n"]) == ({"TDP-143"}, {"ability", "turn_deck_over", "ODD"})
