import subprocess
import sys

import pytest

from wowtcg.message import Message
from wowtcg.text import LANGUAGES, Term, UnknownLanguage, find_definition, language, negotiate

UNKNOWN = "There is no language {code}. Choose one of: {codes}."


def test_a_message_is_translated_and_its_list_joined_each_languages_way():
    message = Message(UNKNOWN, code="xx", codes=["a", "b"])
    assert [language(code).say(message) for code in LANGUAGES] == [
        "There is no language xx. Choose one of: a, b.",
        "没有xx这种语言。请从以下选择：a、b。",
        "沒有xx這種語言。請從以下選擇：a、b。",
    ]


def test_cards_terms_and_messages_in_slots_are_translated():
    inner = Message("it needs another raid")
    message = Message("{card} {term} {inner}", card=find_definition("NAX-24"), term=Term("Mage"), inner=inner)
    assert language("zh-Hans").say(message) == "克尔苏加德 法师 它需要另一个副本"


def test_a_users_text_stays_as_it_was_typed():
    typed = "{codes} Mage %s it needs another raid"
    assert typed in language("zh-Hans").say(Message(UNKNOWN, code=typed, codes=[]))


def test_a_slot_keeps_its_format():
    assert language("zh-Hans").say(Message("{rate:.1%}", rate=0.5)) == "50.0%"


def test_plurals():
    assert [language("en").ngettext("a game", "games", n) for n in (0, 1, 2)] == ["games", "a game", "games"]


def test_traditional_has_its_own_rulebooks_terms():
    words = ("Ability", "Armor", "ready", "Pet (1)")
    assert [language("zh-Hans").term(word) for word in words] == ["技能", "护甲", "备牌", "宠物（1）"]
    assert [language("zh-Hant").term(word) for word in words] == ["異能", "防具", "整備", "寵物（1）"]


def test_an_unknown_language_is_refused_by_name():
    with pytest.raises(UnknownLanguage, match="'fr'"):
        language("fr")


@pytest.mark.parametrize(
    ("preferences", "code"),
    [
        ("zh_CN.GBK", "zh-Hans"),
        ("zh_TW.UTF-8", "zh-Hant"),
        ("zh-HK,en;q=0.5", "zh-Hant"),
        ("zh-Hant-CN", "zh-Hant"),
        ("en;q=0.2, fr, zh;q=0.3", "zh-Hans"),
        ("en-GB,zh;q=0.9", "en"),
        ("zh;q=0", "en"),
        ("zh;q=soon,;;,", "en"),
        ("C", "en"),
        (None, "en"),
    ],
)
def test_a_language_is_picked_from_a_locale_or_a_header(preferences, code):
    assert negotiate(preferences) == code


def test_an_english_message_loads_no_catalogue_and_no_card():
    script = (
        "import sys, wowtcg.text as text, wowtcg.message as m; text.language('en').say(m.Message('Hello'));"
        "print([name for name in ('babel', 'wowtcg.powers') if name in sys.modules])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
