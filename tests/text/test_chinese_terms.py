"""One word for each thing, across all the catalogues."""

import pytest

from wowtcg.text.catalogues import PACKAGE_DOMAINS, PAGE_DOMAINS, RAIDS, TERMS, Catalogue, domains_in

# The word in use, and those that a translation is likely to slip into.
RIVALS = {
    "队员": ("副本玩家", "副本队员"),
    "背叛者": ("叛徒",),
    "宗师英雄": ("大师英雄",),
    "结附物": ("结附牌", "附着"),
    "预组套牌": ("内置套牌",),
    "通关": ("清理",),
    "盟军": ("盟友", "随从"),
    "坟场": ("墓地", "弃牌堆"),
    "抓": ("抽牌", "抽一张"),
    "套牌": ("卡组", "牌组"),
}


def messages(code):
    domains = (*PACKAGE_DOMAINS, *domains_in(code, RAIDS), *PAGE_DOMAINS, TERMS)
    return {(domain, key): text for domain in domains for key, text in Catalogue(code, domain).entries.items()}


@pytest.mark.parametrize("word", RIVALS)
def test_no_message_has_another_word_for_it(word):
    texts = messages("zh-Hans").values()
    assert any(word in text for text in texts)
    assert [text for text in texts if any(rival in text for rival in RIVALS[word])] == []


def test_the_ready_step_keeps_its_word_from_the_side_deck():
    uses = {english for (_, english), text in messages("zh-Hans").items() if "备牌" in text}
    assert uses
    assert [english for english in uses if "ready" not in english.lower()] == []


def test_traditional_messages_call_raid_cards_what_the_cards_do():
    names = {code: Catalogue(code, "names/NAX").entries for code in ("zh-Hans", "zh-Hant")}
    traditional = messages("zh-Hant")
    strays = [
        (key, name)
        for key, text in messages("zh-Hans").items()
        for name, simplified in names["zh-Hans"].items()
        if simplified in text.replace("致命伤害", "") and names["zh-Hant"][name] not in traditional[key]
    ]
    assert strays == []
