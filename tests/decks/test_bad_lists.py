"""What a user is told when a list can't be understood."""

import pytest
from support.lists import LANGUAGE_OF, SIDE, card, deck, rows, said, translated, untitled

from wowtcg import UnreadableDeck, load_deck
from wowtcg.cards.pool import POOL, is_starting_hero
from wowtcg.cards.printings import by_card
from wowtcg.decks.reading import read
from wowtcg.decks.unresolved import Reason

CLEAN = "Hero: Elendril\n" + rows()


def only_gap(text):
    (gap,) = read(text).unresolved
    return gap


@pytest.mark.parametrize("line", ["4 Parvnik", "Parvnik x4", "Parvnik (4)", "Parvnik 4", "4\tParvnik"])
def test_a_misspelt_name_gives_its_line_and_the_nearest_names(line):
    reading = read(CLEAN.replace("4 Parvink", line))
    (gap,) = reading.unresolved
    assert (gap.line, gap.count, gap.reason, gap.suggestions[0]) == (3, 4, Reason.UNKNOWN, card("Parvink"))
    (problem,) = said(reading.problems())
    assert problem.startswith("Line 3: There is no card named “Parvnik”. The nearest names are: Parvink")
    with pytest.raises(UnreadableDeck, match="Line 3"):
        reading.deck()


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Leeroy Jenkinz\n" + CLEAN, 1),
        ("4 Qqqq\n" + CLEAN, 1),
        ("Qqqq\nElendril\nParvink\nParvink", 1),
        ("Allies\nQqqq\n" + CLEAN, 2),
        (CLEAN + "Qqqq", 11),
        (CLEAN + "Leeroy Jenkinz:", 11),
        (CLEAN + "-1 Parvink", 11),
        (CLEAN + "2.5 Parvink", 11),
        (CLEAN + "2 Parvink x3", 11),
        (CLEAN + "2 Parvink, 2 Vanquish", 11),
        (CLEAN + "Note: 2 Vanquish", 11),
        ("Name: Mine\n" + CLEAN + "Name: Vanquish", 12),
        ("Elendril\nQqqq (4)\nParvink (4)", 2),
        ("Elendril\nParvnik (4)\n4 Vanquish", 2),
        (CLEAN + "1 HOA-999", 11),
        (CLEAN + "1 Parvink Back", 11),
        ("Name,Count\nElendril,1\n\nQqqq,4", 4),
        ('<deck>\n<card qty="1">Elendril</card>\n<card qty="4">Qqqq</card></deck>', 3),
    ],
)
def test_no_unknown_line_is_dropped(text, line):
    assert only_gap(text).line == line


@pytest.mark.parametrize("lang", ["en", "zh-Hans", "zh-Hant"])
@pytest.mark.parametrize("encoding", ["gbk", "big5"])
@pytest.mark.parametrize("heading", ["副牌", "副牌:", "// 副牌"])
def test_a_garbled_heading_never_moves_the_side_deck(heading, encoding, lang):
    reading = read(f"{CLEAN}{heading}\n{rows(copies=SIDE)}".encode(encoding), lang=lang)
    if lang == LANGUAGE_OF[encoding]:
        assert reading.deck() == deck(side=SIDE)
    else:
        assert any("The likely cause is the file's encoding" in each for each in said(reading.problems()))


def test_a_count_is_never_misread_in_the_wrong_code_page():
    text = CLEAN.replace("4 Parvink", "４ Parvink")
    assert untitled(text.encode("gbk"), "zh-Hans") == untitled(text.encode("big5"), "zh-Hant") == deck()
    with pytest.raises(UnreadableDeck, match="encoding"):
        untitled(text.encode("big5"), "zh-Hans")  # which gives "⒊ Parvink"


def test_a_list_that_is_all_garbled_names_the_encoding():
    with pytest.raises(UnreadableDeck, match="encoding: it was read as cp1252"):
        untitled("英雄：埃兰德里\n4 帕文克".encode("gbk"))


@pytest.mark.parametrize(
    "text",
    [
        *[
            f"Hero: Elendril\n4 Parvink\n{heading}\n2 Vanquish"
            for heading in ("Sidebaord:", "Sidebaord", "Sidbord (2)", "// sidebord", "Side vs. aggro:", "备选：")
        ],
        "Name,Count,Section\nElendril,1,Hero\nParvink,4,Main\nVanquish,2,Sidebord",
        '<deck><card>Elendril</card><card qty="4">Parvink</card>'
        '<section name="Reserve"><card qty="2">Vanquish</card></section></deck>',
    ],
)
def test_a_heading_that_may_mean_side_deck_never_feeds_the_main_deck(text):
    gap = only_gap(text)
    assert (gap.reason, gap.count, gap.section, gap.suggestions) == ("main_or_side", 2, "side", [card("Vanquish")])
    assert read(text).cards == (card("Parvink"),) * 4


def test_nor_does_any_heading_between_a_whole_deck_and_ten_cards():
    reading = read(f"{CLEAN}Against control:\n{rows(copies=SIDE)}")
    assert (len(reading.cards), [gap.reason for gap in reading.unresolved]) == (60, [Reason.MAIN_OR_SIDE] * 3)


def test_the_doubt_ends_at_the_next_section():
    assert read("Hero: Elendril\nSidebaord:\n2 Vanquish\nMain deck\n4 Parvink").cards == (card("Parvink"),) * 4


def test_a_shortened_name_is_suggested_but_not_taken():
    assert card("Leeroy Jenkins") in only_gap(CLEAN + "1 Leeroy").suggestions


@pytest.mark.parametrize("line", ["Hero: Elendrill", "# HERO Elendrill", "Elendrill"])
def test_a_misspelt_hero(line):
    assert only_gap(f"{line}\n{rows()}").suggestions[0] is card("Elendril")


def test_a_list_without_a_hero_still_has_its_other_problems_told():
    first, second, third = said(read("5 Parvink").problems())
    assert ("names no hero" in first, "has 5" in second, "5 copies" in third) == (True, True, True)


def test_an_ally_named_as_the_hero():
    assert only_gap("Hero: Parvink\n" + rows()).reason is Reason.NOT_A_HERO


def test_a_second_hero_is_told_not_dropped():
    assert said(read("1 Mazar\n" + CLEAN).problems()) == ["Mazar is a hero, and a deck has only one."]


def test_a_title_that_is_a_card_is_asked_about():
    assert only_gap("Vanquish\n\n" + CLEAN).reason is Reason.TITLE_OR_CARD
    assert untitled("Name: Vanquish\n\n" + CLEAN) == deck()


def test_a_card_that_lacks_a_fact_is_refused_for_that_and_similar_ones_are_offered():
    gap = only_gap(CLEAN + "2 Vile Watcher")
    assert (gap.reason, gap.set_name) == (Reason.ABSENT, "Betrayal of the Guardian")
    assert "Vile Watcher is a real card from Betrayal of the Guardian, but is left out: no source gives" in str(
        gap.message
    )
    assert len(gap.suggestions) == 3
    for other in gap.suggestions:
        assert other in POOL.playable_by(card("Elendril"))
        assert other.kinds & gap.cards[0].kinds
        assert abs(other.cost - gap.cards[0].cost) <= 1


def test_an_absent_hero_is_told_once_and_heroes_are_offered():
    reading = read("1 Suncaller Haruh\n1 Suncaller Haruh Back\n60 Ironforge Guards")
    assert len(reading.problems()) == 1
    assert [is_starting_hero(other) for other in reading.unresolved[0].suggestions] == [True] * 3


def test_a_reprints_number_gives_the_card():
    assert untitled(CLEAN.replace("Parvink", by_card()["HOA-212"][1].key)) == deck()


def test_of_two_cards_with_one_name_the_heros_is_taken():
    with translated({"Aimed Shot": "同名", "Shadow Bolt": "同名"}):
        assert untitled("Hero: Elendril\n1 同名").cards == (card("Aimed Shot"),)
        assert untitled("Hero: Mazar\n1 同名").cards == (card("Shadow Bolt"),)


def test_or_else_the_set_is_asked_for():
    with translated({"Parvink": "同名", "Kulvo Jadefist": "同名"}):
        gap = only_gap("Hero: Elendril\n1 同名")
        assert (gap.reason, gap.suggestions) == (Reason.NEEDS_SET, [card("Parvink"), card("Kulvo Jadefist")])
        assert "Kulvo Jadefist (FOO-127)" in str(gap.message)
        for answer in ("1 同名 (FOO)", "1 同名 (FOO-127)", "1 [FOO] 同名", "1 同名 (Fires of Outland)"):
            assert untitled(f"Hero: Elendril\n{answer}").cards == (card("Kulvo Jadefist"),)


@pytest.mark.parametrize("count", ["", "many", "2.5", "-1", '"1,000"', "nan"])
def test_a_count_that_is_no_whole_number(count):
    assert only_gap(f"Name,Count\nElendril,1\nParvink,{count}\n").reason is Reason.BAD_COUNT


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no cards"),
        ("# only a comment", "no cards"),
        (b"# " + b"x" * 2**20, "1 MB"),
        ("牌" * 400_000, "1 MB"),
        (CLEAN + "941 Ironforge Guards", "1000 cards"),
        (CLEAN + "9" * 100 + " Parvink", "1000 cards"),
        ("1 Parvink\n" * 1200, "1000 cards"),
        ("# x\n" * 6000, "5000 lines"),
        (b"PK\x03\x04 a workbook", "plain text or CSV"),
        (bytes(range(256)) * 4, "not text|no cards"),
        ('{\n  "cards": [{"id": "azeroth_2120", "name": "Parvink"}]}', "This is JSON"),
        ("<html><body>4 Parvink</body></html>", "not an OCTGN deck"),
        ("<deck>\n<card>Parvink</deck>", "line 2"),
        ('<!DOCTYPE deck [<!ENTITY a "aaaa">]><deck><card>&a;</card></deck>', "entities"),
        ("1,Elendril,0\n4,Parvink,3\n4,Vanquish,4", "header row"),
        ('Name,Count,Notes\nElendril,1,\nParvink,4,"good\nVanquish,4,\n', "Line 3"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_is_no_list_is_refused_with_its_cause(data, cause):
    with pytest.raises(UnreadableDeck, match=cause):
        read(data)


def test_a_deck_of_exactly_the_limit_is_read():
    assert len(untitled(CLEAN + "940 Ironforge Guards").cards) == 1000


def test_every_unknown_line_is_in_the_error(tmp_path):
    (path := tmp_path / "list.txt").write_text(CLEAN + "1 Qqqq\n" * 900)
    with pytest.raises(UnreadableDeck) as refusal:
        load_deck(path)
    assert len(str(refusal.value).splitlines()) == 901


@pytest.mark.parametrize(("name", "cause"), [("no such deck", "no deck or file"), (".", "folder"), ("a\0b", "no deck")])
def test_a_name_that_is_no_deck(name, cause):
    with pytest.raises(UnreadableDeck, match=cause):
        load_deck(name)
