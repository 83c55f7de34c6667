"""The database: resuming, a disk that fails, and a file that is not ours to touch."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from support.seating import dealt, decider, play, play_to_turn, sensible_key, step

from wowtcg.errors import BadSave
from wowtcg.tables import HOST, NoSuchTable, Replay, SaveFile, Stale, StorageError, Store, Table, open_tables
from wowtcg.tables.errors import Busy
from wowtcg.tables.store import FINISHED_LISTED


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "tables.sqlite")) as store:
        store.db.execute("PRAGMA synchronous = OFF")  # for speed: no test here loses power
        yield store


@pytest.mark.parametrize("players", [("here", "link"), ("easy", "here", "link")])
def test_after_every_answer_the_game_resumes_at_the_same_prompt(store, players):
    table = dealt("duel" if len(players) == 2 else "raid", *players, store=store)
    while table.game.turn < 7:
        step(table)
        resumed = Table.resume(store, table.id)
        assert (resumed.state, resumed.greeting) == (table.state, None)
        assert resumed.game.dumps() == table.game.dumps()
        assert resumed.history.settled.count == table.history.settled.count
        assert resumed.can(HOST) == table.can(HOST)


@pytest.mark.parametrize(
    ("failing", "mended", "cause"),
    [("max_page_count = 1", "max_page_count = 100000", "full"), ("query_only = ON", "query_only = OFF", "readonly")],
)
def test_a_failing_disk_gives_a_clear_error_and_no_damaged_game(store, failing, mended, cause):
    table = play_to_turn(dealt("duel", "here", "link", store=store), 3)
    told = []
    table.listeners.append(told.append)
    store.db.execute(f"PRAGMA {failing}")
    for _ in range(100):
        before, count = (table.state, table.game.dumps()), len(told)
        try:
            step(table)
        except StorageError as error:
            message = str(error)
            break
    assert cause in message
    assert "nothing has changed" in message
    assert (table.state, table.game.dumps(), len(told)) == (*before, count)
    assert Table.resume(store, table.id).game.dumps() == before[1]

    store.db.execute(f"PRAGMA {mended}")
    play(table)
    assert Table.resume(store, table.id).game.result == table.game.result
    assert Replay(store.steps(table.id, scenes=True))[-1].view["result"] is not None


def test_a_data_folder_that_cannot_be_made_is_a_clear_error(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="could not be opened"):
        Store(tmp_path / "file" / "tables.sqlite")


def test_a_newer_database_is_refused_and_untouched(tmp_path):
    path = tmp_path / "tables.sqlite"
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="later version"):
        Store(path)
    assert path.read_bytes() == before


def test_a_damaged_database_is_refused_and_untouched(tmp_path):
    path = tmp_path / "tables.sqlite"
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError, match="damaged"):
        Store(path)
    assert path.read_bytes() == b"not a database" * 100


@pytest.mark.parametrize(
    "damage",
    [
        "companies SET company = '{'",
        "companies SET company = CAST(x'ff' AS TEXT)",
        "companies SET company = json_set(company, '$.people', json('[]'))",
        "tables SET updated = 'yesterday'",
        "steps SET step = CAST(x'ff' AS TEXT)",
    ],
)
def test_a_damaged_game_does_not_hide_the_others(store, damage):
    damaged, sound = (dealt("duel", "here", "easy", store=store) for _ in range(2))
    with store.db:
        store.db.execute(f"UPDATE {damage} WHERE id = ?", (damaged.id,))
    with pytest.raises(BadSave):
        Table.resume(store, damaged.id)
    assert [heading.id for heading in store.listing().headings] == [sound.id]
    assert store.listing().damaged == [damaged.id]


def test_two_programs_at_one_game_cannot_overwrite_each_other(store):
    table = dealt("duel", "here", "link", store=store)
    with closing(Store(store.path)) as other:
        rival = Table.resume(other, table.id)
        step(table)
        with pytest.raises(Stale, match="another program"):
            rival.answer(decider(rival), rival.state, sensible_key(rival))
    assert Table.resume(store, table.id).game.dumps() == table.game.dumps()


def test_a_move_writes_only_its_own_steps(store):
    table = play_to_turn(dealt("duel", "here", "link", store=store), 10)
    rows, steps = store.db.total_changes, len(table.history.steps)
    step(table)
    assert store.db.total_changes - rows == 1 + len(table.history.steps) - steps


def test_deleting_a_game_takes_its_links_and_steps(store):
    table = dealt("duel", "here", "link", store=store)
    store.delete(table.id)
    with pytest.raises(NoSuchTable):
        store.link(table.participants.people[HOST].key)
    assert not store.steps(table.id)


def test_the_server_keeps_few_idle_tables_and_limits_open_ones(store, monkeypatch):
    tables = open_tables.OpenTables(store)
    ids = [dealt("duel", "here", "easy", store=store).id for _ in range(open_tables.KEPT_IDLE + 3)]
    first = tables.table(ids[0])
    with first.visit(HOST, lambda news: None):
        for id in ids[1:]:
            tables.table(id)
        assert len(tables.tables) == open_tables.KEPT_IDLE + 1
        monkeypatch.setattr(open_tables, "MOST_OPEN", 1)
        assert tables.table(ids[0]) is first
        with pytest.raises(Busy, match="1 tables open"):
            tables.table(ids[1])


def test_an_unfinished_game_is_listed_behind_any_number_of_later_ones(store):
    left, finished = (dealt("duel", "here", "easy", store=store) for _ in range(2))
    finished.concede(HOST, 0)
    save = SaveFile.of(store, finished.id)
    for _ in range(FINISHED_LISTED):
        save.keep(store)
    headings = store.listing().headings
    assert (len(headings), headings[-1].id) == (FINISHED_LISTED + 1, left.id)


def test_a_locked_database_is_not_blamed_on_the_disk(store):
    table = dealt("duel", "here", "link", store=store)
    store.db.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageError, match="Another program has locked"):
            step(table)
    step(table)


def test_deleting_games_frees_their_space_even_in_a_database_of_format_1(tmp_path):
    def size():
        return sum(path.stat().st_size for path in tmp_path.iterdir())

    samples = Path(__file__).parent / "samples"
    with closing(Store(shutil.copy(samples / "format-1.sqlite", tmp_path))) as store:
        ids = [SaveFile.read(samples / "format-1-raid.wowtcg").keep(store) for _ in range(10)]
        full = size()
        for id in ids:
            store.delete(id)
        assert size() < full / 4


@pytest.mark.skipif(sys.platform == "win32", reason="making a symbolic link needs a privilege there")
def test_a_database_behind_a_symbolic_link_is_synced(store, tmp_path):
    (tmp_path / "link.sqlite").symlink_to(store.path)
    with closing(Store(tmp_path / "link.sqlite")) as linked:
        table = dealt("duel", "here", "link", store=linked)
        linked.sync()
    assert store.revision(table.id) == table.revision
