import json

from wowtcg.cards.pool import POOL
from wowtcg.text import language

[PARVINK] = POOL.by_name["Parvink"]


def test_json_has_a_line_for_each_player_card(wowtcg):
    records = [json.loads(line) for line in wowtcg("cards", "--json").out.splitlines()]
    assert [record["name"] for record in records] == [card.name for card in POOL.cards]
    assert {record["playable"] for record in records} <= {True, False}


def test_a_card_is_shown_with_its_numbers_its_text_and_its_keywords_explained(wowtcg):
    out = wowtcg("cards", "parvink").out
    assert "cost 3  2/2" in out
    assert "draw a card" in out
    assert language("en").keyword_help("Protector") in out


def test_a_card_is_found_by_its_chinese_name(wowtcg):
    chinese = language("zh-Hans")
    assert (
        chinese.card_text(PARVINK).splitlines()[-1] in wowtcg("cards", chinese.card_name(PARVINK), "--lang", "zh").out
    )


def test_a_search_finds_a_boss_but_json_keeps_to_player_cards(wowtcg):
    assert "Patchwerk" in wowtcg("cards", "patchwerk").out
    assert wowtcg("cards", "patchwerk", "--json").out == ""


def test_no_match_is_said(wowtcg):
    run = wowtcg("cards", "zzyzx")
    assert (run.code, run.out, run.err) == (1, "", "No card matches zzyzx.\n")


def test_a_keyword_is_looked_up_in_any_language_and_gives_its_english_name(wowtcg):
    help_ = language("zh-Hans").keyword_help("Long-Range")
    for word in ("long range", "远射", "遠射"):
        assert f"远射（Long-Range）：{help_}" in wowtcg("cards", word, "--lang", "zh").out
