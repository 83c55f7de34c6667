"""Formats: ours, and those that a user writes."""

import json
from dataclasses import replace

import pytest
from support.lists import SHARED, needs_shared, said
from support.random_games import answers

from wowtcg import Game, load_deck
from wowtcg.cards.formats import CLASSIC, FORMATS, Format, limited
from wowtcg.cards.pool import POOL
from wowtcg.cards.printings import by_card
from wowtcg.decks.building import adapted, random_deck
from wowtcg.decks.errors import IllegalDeck
from wowtcg.decks.format_files import find_format, format_named
from wowtcg.decks.legality import problems
from wowtcg.errors import IllegalSetUp

AZEROTH = FORMATS["azeroth-block"]
CLUB = 'name = "周五之夜"\nsets = ["HOA", "Through the Dark Portal"]\nbans = ["Parvink", "Krol Blade"]\nsize = 40\n'


def card(name):
    return POOL.by_name[name][0]


def written(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "club.toml"
    path.write_bytes(text.encode(encoding))
    return path


def holding(name, format):
    deck = random_deck(1, card("Elendril"), format=format)
    return replace(deck, cards=(*deck.cards, card(name)))


def test_a_card_from_another_block_is_named_with_its_sets():
    assert said(problems(holding("Myriam Starcaller", AZEROTH), format=AZEROTH)) == [
        "Myriam Starcaller is not in Azeroth block: it was printed only in Servants of the Betrayer, Archives."
    ]


def test_a_reprint_makes_an_old_card_legal():
    assert FORMATS["core"].allows(card("Master of the Hunt"))
    assert card("Master of the Hunt") in FORMATS["core"].pool.cards
    assert not FORMATS["core"].allows(card("Krol Blade"))


def test_a_banned_card_is_named_and_no_game_takes_it():
    format = Format("Club", bans=("Parvink",))
    deck = holding("Parvink", format)
    assert said(problems(deck, format=format)) == ["Parvink is banned in Club."]
    with pytest.raises(IllegalDeck, match="banned"):
        Game.duel(deck, deck, format=format)


def test_every_ban_is_a_printed_cards_name():
    names = {first.name for first, *_ in by_card().values()}
    assert {name for format in FORMATS.values() for name in format.bans} <= names


def test_a_deck_of_thirty_is_dealt_in_limited_and_not_in_classic():
    format = limited("SW")
    deck = random_deck(3, card("Elendril"), format=format)
    assert len(deck.cards) == 30
    game = Game.duel(deck, deck, seed=1, format=format)
    list(answers(game, 1))
    assert game.result is not None
    with pytest.raises(IllegalDeck, match="at least 60"):
        Game.duel(deck, deck)


def test_hidden_cards_are_guessed_from_the_format_even_after_a_save():
    deck = random_deck(1, format=AZEROTH)
    game = Game.loads(Game.duel(deck, deck, seed=1, format="azeroth-block").dumps())
    assert game.format == AZEROTH
    assert all(AZEROTH.allows(each.definition) for each in game.sample(0, 1).state.seats[1].deck)
    classic = Game.duel(deck, deck, seed=1)
    assert not all(AZEROTH.allows(each.definition) for each in classic.sample(0, 1).state.seats[1].deck)


@pytest.mark.parametrize("name", ["azeroth-block", "drums-of-war-block", "limited"])
def test_a_bundled_deck_is_adapted_to_a_format(name):
    deck = adapted(load_deck("hunter"), FORMATS[name])
    assert problems(deck, format=FORMATS[name]) == []
    assert "Hunter" in deck.hero.tags


@pytest.mark.parametrize("name", ["Core", "核心赛制", "核心賽制"])
def test_a_format_is_found_by_its_name_in_any_language(name):
    assert find_format(name) is FORMATS["core"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLUB, "utf-8"),
        (CLUB.replace("\n", "\r\n"), "utf-8-sig"),
        (CLUB, "utf-16"),
        (CLUB.replace("40", '"40"'), "utf-8"),
        (CLUB.replace('"Parvink", ', "“Parvink”，").replace("size =", "Size＝"), "gb18030"),
    ],
)
def test_a_users_file_is_read_as_it_is_really_saved(tmp_path, text, encoding):
    wanted = Format("周五之夜", size=40, sets=("HOA", "TDP"), bans=("Krol Blade", "Parvink"))
    assert find_format(written(tmp_path, text, encoding), "zh-Hans") == wanted


def test_a_file_adds_to_the_format_that_it_is_based_on(tmp_path):
    format = find_format(written(tmp_path, 'based_on = "contemporary"\nsets = "azeroth-block"\nbans = "HOA-212"'))
    assert format.name == "club"
    assert set(format.bans) == {*FORMATS["contemporary"].bans, "Parvink"}
    assert set(format.sets) == {*FORMATS["contemporary"].sets, *AZEROTH.sets}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('bans = ["Parvnik"]', "nearest names are: Parvink"),
        ('sets = ["Alpha"]', "no set or block named 'Alpha'"),
        ('ban = ["Parvink"]', "It has: ban"),
        ("bans = Parvink", "line 1"),
        ("size = 0", "size must be a whole number"),
        ('name = "Core"', "name of its own"),
        ("", "It needs one or more"),
        ("#" * 200_000, "at most 100000 bytes"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(IllegalSetUp, match=cause):
        find_format(written(tmp_path, text))


def test_a_name_from_the_network_reaches_the_formats_folder_and_no_other_file(tmp_path, monkeypatch):
    monkeypatch.setenv("WOWTCG_DATA_DIR", str(tmp_path))
    (tmp_path / "formats").mkdir()
    path = written(tmp_path / "formats", CLUB)
    assert format_named("周五之夜").size == 40
    assert format_named("classic") is CLASSIC
    with pytest.raises(IllegalSetUp, match="no format"):
        format_named(str(path))


@needs_shared
def test_core_has_every_card_of_the_last_official_reference():
    core = set(FORMATS["core"].sets)
    names = {each[0].name for each in by_card().values() if any(one.set_code in core for one in each)}
    lines = (SHARED / "reference/official-2013.jsonl").read_text(encoding="utf-8").splitlines()
    firsts = [json.loads(line).get("first_print") for line in lines]
    keys = {f"{first['set']}-{first['number']}" for first in firsts if first} & by_card().keys()
    assert len(keys) > 1400
    assert {by_card()[key][0].name for key in keys} - names == set()
