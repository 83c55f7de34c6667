"""What is exported reads back as the same deck, and what is read is never a crash."""

import copy
import csv
import io
import pickle
from dataclasses import replace
from uuid import UUID
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.lists import SIDE, deck, rows, translated, untitled

from wowtcg import Deck, UnreadableDeck, WowtcgError, load_deck
from wowtcg.cards.pool import POOL, is_starting_hero
from wowtcg.decks import formats
from wowtcg.decks.building import heroes, random_deck
from wowtcg.decks.deck import in_order
from wowtcg.decks.folding import one_line
from wowtcg.decks.loading import write_deck
from wowtcg.decks.reading import read
from wowtcg.text import LANGUAGES, language

FORMATS = list(formats.MEDIA_TYPES)


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, database=None, deadline=None)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("format", FORMATS)
def test_a_deck_with_a_name_and_a_side_deck(format, lang, tmp_path):
    written = deck(side=SIDE, name='快攻："A", <b> & #1')
    write_deck(written, path := tmp_path / f"套牌.{format.upper()}", lang)
    assert load_deck(path) == written


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("format", FORMATS)
def test_every_card_of_the_pool(format, lang):
    everything = [each for each in POOL.cards if not is_starting_hero(each)]
    size = len(everything) // len(heroes()) + 1
    for place, hero in enumerate(heroes()):
        written = Deck(hero, in_order(everything[place * size : (place + 1) * size]))
        assert read(formats.write(written, format, lang)).deck() == written


@seeded(40)
@given(st.integers(0, 999), st.text(max_size=30), st.sampled_from(FORMATS), st.sampled_from(LANGUAGES))
def test_any_deck_under_any_name(seed, name, format, lang):
    written = replace(random_deck(seed), name=one_line(name))
    assert read(formats.write(written, format, lang)).deck() == written


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@SUM(1)", "＝1", "'=1", "a;=1", "a,=1", "Parvink", "Total", "60"]
)
def test_a_name_stays_text_in_a_spreadsheet(name):
    data = formats.write(deck(name=name), "csv")
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@＝"))]
    assert read(data).deck().name == name


@pytest.mark.parametrize("format", ["txt", "csv"])
def test_cards_that_share_a_name_keep_apart(format):
    written = deck(main={"Parvink": 2, "Kulvo Jadefist": 3})
    with translated({"Parvink": "同名", "Kulvo Jadefist": "同名"}):
        assert untitled(formats.write(written, format, "zh-Hans")) == written


def test_octgn_gets_a_well_formed_id_for_each_card():
    cards = list(ElementTree.fromstring(formats.write(deck(side=SIDE), "o8d")).iter("card"))
    assert len({UUID(each.attrib["id"]) for each in cards}) == len(cards) == 13


def test_an_unknown_ending_writes_nothing(tmp_path):
    with pytest.raises(WowtcgError, match=r"\.txt, \.csv, \.o8d"):
        write_deck(deck(), tmp_path / "deck.docx")
    assert list(tmp_path.iterdir()) == []


def test_a_copied_deck_holds_the_same_cards():
    original = deck(side=SIDE, name="Mine")
    assert pickle.loads(pickle.dumps(original)) == copy.deepcopy(original) == original


@seeded(40)
@given(st.data())
def test_order_case_spacing_and_splitting_never_matter(data):
    original = random_deck(data.draw(st.integers(0, 999)))
    dice = data.draw(st.randoms(use_true_random=True))
    layouts = ["1 {}", "1x {}", "{} x1", " 1  [{}] ", "１ {}"]
    cases = [str, str.upper, str.lower, lambda name: name.replace("'", "’").replace(" ", "  ")]
    lines = [
        dice.choice(layouts).format(dice.choice(cases)(each.key if len(POOL.by_name[each.name]) > 1 else each.name))
        for each in (original.hero, *original.cards)
    ]
    dice.shuffle(lines)
    assert untitled("\n".join(lines)) == replace(original, name="")


SAMPLES = [formats.write(deck(side=SIDE, name="Mine"), format) for format in FORMATS]
SAMPLES.append(("Title\nSB: 1 [5] Elendril Back\n" + rows("{name},{count},HOA")).encode())
SCRAPS = [
    *'\n\r\t,;|"<>&#/()[]{}:x×-.0９²张\0\ufeff\ud800',
    "Hero",
    "Side",
    "SB:",
    "HOA-",
    "9" * 5000,
    "Name,Count\n",
    "Parvink",
]


@st.composite
def damaged(draw):
    text = draw(st.sampled_from(SAMPLES)).decode()
    for _ in range(draw(st.integers(1, 6))):
        start = draw(st.integers(0, len(text)))
        scrap = draw(st.sampled_from(SCRAPS) | st.text(max_size=5))
        text = text[:start] + scrap + text[start + draw(st.integers(0, 40)) :]
    return text.encode(draw(st.sampled_from(["utf-8", "utf-16", "gbk", "cp1252"])), "replace")


ANYTHING = damaged() | st.binary(max_size=200) | st.lists(st.sampled_from(SCRAPS), max_size=30).map("".join)


def read_or_refused_clearly(data):
    try:
        reading = read(data)
        messages = reading.problems()
        assert all(each in POOL.cards for gap in reading.unresolved[:3] for each in gap.suggestions)
    except UnreadableDeck as error:
        messages = [error.message]
    for message in messages:
        assert 0 < len(language("zh-Hans").say(message).encode()) < 2000


@seeded(100)
@given(ANYTHING)
def test_damaged_input_gives_only_clear_errors(data):
    read_or_refused_clearly(data)


@pytest.mark.slow
@seeded(2000)
@given(ANYTHING)
def test_a_longer_fuzzing_run(data):
    read_or_refused_clearly(data)
