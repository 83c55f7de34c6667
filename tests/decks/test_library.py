"""A user's saved decks."""

import errno
import os

import pytest
from support.lists import SIDE, deck

from wowtcg import UnreadableDeck, load_deck
from wowtcg.decks.errors import DeckExists, UnwritableDeck
from wowtcg.decks.library import Library, from_data, to_data


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.setenv("WOWTCG_DATA_DIR", str(tmp_path / "数据"))
    return Library()


def test_a_saved_deck_is_listed_and_found_by_name(library):
    mine, other = deck(side=SIDE, name="快攻 Rush"), deck(main={"Parvink": 1}, name="a draft")
    assert library.decks() == []
    library.save(mine)
    library.save(other)
    assert Library().decks() == [other, mine]
    assert load_deck("快攻  RUSH") == mine
    library.delete("A Draft")
    assert library.decks() == [mine]
    with pytest.raises(UnreadableDeck, match="no saved deck"):
        library.load("a draft")


def test_saving_replaces_a_deck_only_when_asked(library):
    first, second = deck(name="Mine"), deck(main={"Parvink": 1}, name="mine")
    library.save(first)
    with pytest.raises(DeckExists):
        library.save(second)
    assert library.decks() == [first]
    library.save(second, replace=True)
    assert library.decks() == [second]


@pytest.mark.parametrize("name", ["../outside", "a/b\\c", "CON", "..", "牌" * 100])
def test_a_name_never_becomes_a_path(library, tmp_path, name):
    library.save(deck(name=name))
    assert [path.parent for path in tmp_path.rglob("*") if path.is_file()] == [library.folder]
    assert library.load(name).name == name


@pytest.mark.parametrize("name", ["", " \n", "x" * 101])
def test_a_deck_needs_a_fitting_name(library, name):
    with pytest.raises(UnwritableDeck, match="needs a name"):
        library.save(deck(name=name))


def test_a_failed_write_leaves_the_old_deck(library, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left")

    library.save(old := deck(name="Mine"))
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(UnwritableDeck, match="No space left"):
        library.save(deck(main={}, name="Mine"), replace=True)
    assert (library.decks(), len(list(library.folder.iterdir()))) == ([old], 1)


def test_a_damaged_file_hides_no_other_deck(library):
    library.save(mine := deck(name="Mine"))
    (broken := library.folder / "broken.json").write_text('{"format": 1, "na')
    assert (library.decks(), library.damaged()) == ([mine], [broken])


def test_the_first_format_still_opens():
    data = {"format": 1, "name": "Old", "hero": "HOA-3", "cards": {"HOA-212": 4}, "side": {"HOA-171": 1}}
    assert from_data(data) == deck(main={"Parvink": 4}, side={"Vanquish": 1}, name="Old")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "later version"),
        ({"cards": {"HOA-212": 10**12}}, "1000 cards"),
        *[({"cards": cards}, "damaged") for cards in ([], {"HOA-212": -1}, {"HOA-212": 1.5}, {"XXX-1": 1})],
        ({"hero": None}, "damaged"),
        ({"name": 5}, "damaged"),
    ],
)
def test_bad_data_is_refused(change, cause):
    with pytest.raises(UnreadableDeck, match=cause):
        from_data(to_data(deck()) | change)


def test_a_file_that_another_program_holds_open_is_a_clear_error(library, monkeypatch):
    def held(*_, **__):
        raise PermissionError(errno.EACCES, "in use by another process")

    library.save(mine := deck(name="Mine"))
    monkeypatch.setattr(os, "unlink", held)
    with pytest.raises(UnwritableDeck, match="can't be removed: in use"):
        library.delete("Mine")
    assert library.decks() == [mine]
