"""Finding cards."""

from unittest.mock import patch

import pytest
from support.lists import card, translated

from wowtcg.cards.pool import POOL
from wowtcg.decks.search import keywords, search
from wowtcg.engine import terms
from wowtcg.text import LANGUAGES, Language, language


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("PARVINK", "Parvink"),
        ("tazdingo", "Taz'dingo"),
        ("jenkins leeroy", "Leeroy Jenkins"),
        ("ｃｈｉｐｐｅｒ", '"Chipper" Ironbane'),
        ("fury", "Fury"),
        ("hoa-212", "Parvink"),
    ],
)
def test_the_best_name_comes_first(query, name):
    assert search(query)[0] is card(name)


def test_chinese_names_in_either_script():
    with translated({"Aimed Shot": "瞄准射击"}, {"Aimed Shot": "瞄準射擊"}):
        assert search("瞄准", in_text=False) == search("射擊", in_text=False) == [card("Aimed Shot")]


def test_a_name_is_found_without_writing_any_rules_text():
    with patch.object(Language, "card_text", side_effect=AssertionError), translated({}):
        assert search("parvink") == [card("Parvink")]


@pytest.mark.parametrize("code", LANGUAGES)
def test_rules_text_in_any_language(code):
    query = language(code).card_text(card("Fire Blast"))
    found = search(query, classes=terms.MAGE)
    assert card("Fire Blast") in found
    assert card("Winter's Grasp") not in found


def test_names_come_before_rules_text():
    by_name, by_both = (search("fire", in_text=each, sets=["HOA"]) for each in (None, True))
    assert by_both[: len(by_name)] == by_name
    assert card("Searing Totem") in by_both[len(by_name) :]


@pytest.mark.parametrize(
    ("filters", "found", "left_out"),
    [
        ({"kinds": terms.EQUIPMENT}, "Krol Blade", "Parvink"),
        ({"costs": [0, 3]}, "Parvink", "Lost!"),
        ({"sets": ["Fires of Outland"]}, "Lost!", "Parvink"),
        ({"classes": terms.HUNTER}, "Elendril", "Mazar"),
        ({"classes": terms.HUNTER}, "Krol Blade", "Parvink"),
        ({"factions": terms.HORDE}, "Taz'dingo", "Parvink"),
        ({"keyword": "long range"}, "Bolton", "Parvink"),
        ({"keyword": "Instant"}, "Fire Blast", "Vanquish"),
        ({"keyword": "Protector", "costs": [3]}, "Parvink", "Donna Calister"),
    ],
)
def test_filters(filters, found, left_out):
    cards = search(**filters)
    assert card(found) in cards
    assert card(left_out) not in cards


def test_only_what_a_hero_may_play():
    cards = search("shot", hero=card("Elendril"))
    assert card("Aimed Shot") in cards
    assert card("Aimed Shot") not in search("shot", hero=card("Mazar"))


def test_raid_cards_are_there_when_asked_for():
    assert "Patchwerk" not in [each.name for each in search("Patchwerk", in_text=False)]
    assert search("Patchwerk", raid=True)[0].name == "Patchwerk"


def test_no_query_finds_everything_and_nonsense_nothing():
    assert search() == search(" ?! ") == POOL.cards
    assert search("qqqq .*", kinds=terms.LOCATION) == []


def test_each_keyword_on_offer_finds_a_card():
    assert {"Protector", "Ferocity", "Instant"} <= set(keywords())
    assert all(search(keyword=each) for each in keywords())


@pytest.mark.parametrize("queries", [("抓2张", "抓两张", "抽 2 张"), ("draw 2 cards", "draw two cards")])
def test_a_number_is_the_same_as_a_word_or_a_digit(queries):
    found = [search(query, classes=terms.MAGE) for query in queries]
    assert all(card("Mana Agate") in each for each in found)


@pytest.mark.parametrize(
    "query", ["瞄准，射击", "瞄准、射击", "瞄准射击 Aimed Shot", "aimed shot瞄准射击", "瞄準射擊（Aimed Shot）"]
)
def test_chinese_commas_and_both_languages_together(query):
    with translated({"Aimed Shot": "瞄准射击"}, {"Aimed Shot": "瞄準射擊"}):
        assert search(query, in_text=False) == [card("Aimed Shot")]


def test_chinese_commas_part_the_words_of_rules_text():
    assert search("伤害，火焰", classes=terms.MAGE) == search("伤害 火焰", classes=terms.MAGE) != []


def test_the_rulebooks_words_find_what_they_name_in_either_script():
    queries = {"萨菲隆巢穴": "Frostwyrm Lair", "naxx崇拜者": "Naxxramas Worshipper", "小克": "Kel'Thuzad"}
    queries |= {"缝补者": "Patchwerk", "帕奇維克": "Patchwerk", "费琳娜": "Grand Widow Faerlina"}
    assert {query: search(query, raid=True)[0].name for query in queries} == queries
    assert search("代替物") == search("替代物") != []
