"""Every player card, and every token that one makes, has a Chinese name of its own in both scripts."""

import re
from collections import defaultdict

import pytest

from wowtcg.text import find_definition, language
from wowtcg.text.finding import player_cards
from wowtcg.text.translating import is_named_for_its_tags

HAN = re.compile(r"[\u4e00-\u9fff]")
LATIN = re.compile(r"[A-Za-z]+")
MODEL_LETTERS = {
    "An OOX of Your Own": ["OOX"],
    "Field Repair Bot 74A": ["A"],
    "PX-238 Winter Wondervolt": ["PX"],
    "X-51 Nether-Rocket": ["X"],
}


@pytest.fixture(scope="module", params=["zh-Hans", "zh-Hant"])
def chinese(request):
    return language(request.param)


@pytest.fixture(scope="module")
def names(chinese):
    return {card.name: chinese.card_name(card) for card in player_cards().values()}


def test_every_card_and_token_has_a_chinese_name(names):
    assert [english for english, name in names.items() if not HAN.search(name)] == []


def test_latin_letters_stand_only_in_model_numbers(names):
    assert {english: LATIN.findall(name) for english, name in names.items() if LATIN.search(name)} == MODEL_LETTERS


def test_no_two_names_read_alike_even_without_their_punctuation(chinese):
    """Deck lists are read by name. A token that is named for its tags has no name to translate (CR 404.2)."""
    meanings = defaultdict(set)
    for card in player_cards().values():
        if not is_named_for_its_tags(card):
            meanings[re.sub(r"\W", "", chinese.card_name(card))].add(card.name)
    assert {name: english for name, english in meanings.items() if len(english) > 1} == {}


@pytest.mark.parametrize(
    ("english", "simplified", "traditional"),
    [
        ("Fireball", "火球术", "火球術"),
        ("Illidan Stormrage", "伊利丹·怒风", "伊利丹·怒風"),
        ("King Magni Bronzebeard", "国王麦格尼·铜须", "國王麥格尼·銅鬚"),
        ("Eye of Magtheridon", "玛瑟里顿之眼", "瑪瑟里頓之眼"),
        ("Kel'Thuzad", "克尔苏加德", "科爾蘇加德"),
    ],
)
def test_well_known_names(english, simplified, traditional):
    assert language("zh-Hans").card_name(english) == simplified
    assert language("zh-Hant").card_name(english) == traditional


@pytest.mark.parametrize(
    ("key", "name"),
    [
        ("NAX-22", "萨菲隆巢穴"),
        ("NAX-T2", "naxx崇拜者"),
        ("NAX-24", "小克"),
        ("NAX-6", "缝补者"),
        ("NAX-6", "帕奇維克"),
    ],
)
def test_a_card_also_has_the_rulebooks_words_for_it_in_either_script(key, name):
    assert name in language("zh-Hant").other_names(find_definition(key))


def test_a_token_is_called_what_the_card_that_makes_it_calls_it(chinese):
    assert chinese.card_name(find_definition("NAX-T9")) in chinese.card_text(find_definition("NAX-T7"))
