import re

import pytest

from wowtcg.cards.pool import POOL
from wowtcg.text import LANGUAGES, card_record, find_definition, language
from wowtcg.text.finding import player_cards, raid_cards


def every_face():
    return [*player_cards().values(), *raid_cards().values()]


def own_words(speech, card):
    """The card's text but for card names and quoted name parts, which have a catalogue of their own."""
    spans = [span for line in speech.card_spans(card) for span in line if span["kind"] != "card"]
    return re.sub("含[“「].*?[”」]", "", "".join(span["text"] for span in spans)) + speech.type_line(card)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_card_reads_as_whole_sentences(code):
    blemish = re.compile(
        r"[{}\0\1\ue000-\ue002]|  |\.\.(?!\.)(?<!\.\.\.)|^[a-z ]| [,.;]|[，。；]{2}|的的| $", re.MULTILINE
    )
    texts = {card.key: language(code).card_text(card) for card in every_face()}
    assert {key: text for key, text in texts.items() if blemish.search(text)} == {}


def test_no_power_opens_with_a_pronoun():
    opening = re.compile(r"(^|→ |Ongoing: |Reward: )(They|Their|Its?) ", re.MULTILINE)
    assert [card.key for card in every_face() if opening.search(language("en").card_text(card))] == []


def test_every_card_that_does_something_says_something():
    doers = [card for card in POOL.cards if card.powers or card.action.effect]
    assert [card.key for card in doers if not language("en").card_text(card)] == []


@pytest.mark.parametrize("code", LANGUAGES[1:])
def test_no_english_is_left_in_chinese(code):
    texts = {card.key: own_words(language(code), card) for card in every_face()}
    assert {key: text for key, text in texts.items() if re.search("[A-Za-z]{2}|[,;:]", text)} == {}


def test_traditional_text_keeps_none_of_the_simplified_rulebooks_terms():
    texts = {card.key: own_words(language("zh-Hant"), card) for card in every_face()}
    assert {
        key: text for key, text in texts.items() if re.search("技能|護甲|結附|備牌步|型別|物件|隻能|閤", text)
    } == {}


def test_every_raid_card_has_a_chinese_name():
    assert [card.name for card in raid_cards().values() if language("zh-Hans").card_name(card).isascii()] == []


def test_every_card_token_and_back_is_found_by_its_key():
    assert all(find_definition(card.key) is card for card in every_face())
    assert any(card.token for card in player_cards().values())


@pytest.mark.parametrize("key", ["", "HOA-0", "HOA-212/back", "HOA-1/side", "NAX-999", "token:Nothing", "x-1"])
def test_an_unknown_key_is_a_key_error(key):
    with pytest.raises(KeyError):
        find_definition(key)


def test_a_record_has_english_facts_and_text_in_the_language():
    record = card_record(find_definition("HOA-212"), language("zh-Hant"))
    facts = {name: record[name] for name in ("name", "types", "cost", "race", "class", "factions", "playable")}
    assert facts == {
        "name": "Parvink",
        "types": ["Ally"],
        "cost": 3,
        "race": "Gnome",
        "class": ["Warrior"],
        "factions": ["Alliance"],
        "playable": True,
    }
    assert record["text"] == "護衛\n當此盟軍進場時，抽一張牌。"


def test_a_card_that_cant_be_played_says_why():
    card = next(card for card in POOL.cards if card.unplayable == "another_raid")
    assert "it needs another raid" in language("en").card_text(card)
    assert card_record(card, language("en"))["playable"] is False


def test_type_lines():
    lines = [language("en").type_line(find_definition(key)) for key in ("HOA-52", "HOA-10", "NAX-61", "NAX-T13")]
    assert lines == [
        "Instant Ability — Fire",
        "Hero — Tauren, Shaman · Elemental · Herbalism, Skinning",
        "Event — Kel'Thuzad",
        "Ally Token — Spore",
    ]
