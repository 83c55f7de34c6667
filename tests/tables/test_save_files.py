"""The file that is a save, a replay and a report."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.seating import dealt, play, play_to_turn, step

from wowtcg.errors import BadSave
from wowtcg.tables import HOST, Replay, SaveFile, Store, Table, savefile
from wowtcg.tables.changes import changed, changes

SAMPLES = Path(__file__).parent / "samples"


def saved(table):
    return SaveFile.of(table.store, table.id).dumps().encode()


def edited(table, places=slice(-1, None), **fields):
    data = json.loads(saved(table))
    for each in data["steps"][places]:
        each.update({name: value for name, value in fields.items() if name != "snapshot" or name in each})
    return SaveFile.loads(json.dumps(data).encode())


@pytest.fixture(scope="module")
def midgame():
    table = play_to_turn(dealt("duel", "here", "link"), 6)
    return play(table, lambda table: len(table.history.recipe(len(table.history.steps))[1]) >= 2)


def test_a_file_resumes_at_the_same_prompt_with_new_links(midgame, monkeypatch):
    monkeypatch.setattr(savefile, "STEPS_IN_CHUNK", 7)
    content = saved(midgame)
    table = SaveFile.loads(content).play_on(Store(":memory:"))
    assert table.game.dumps() == midgame.game.dumps()
    assert table.participants.people[2].seats == [1]
    assert not any(person.key.encode() in content for person in midgame.participants.people)


def test_a_replay_shows_what_happened_and_plays_on_from_any_frame():
    table = play_to_turn(dealt("raid", "easy", "here", "here"), 5)
    step(table)
    table.undo_turn(HOST, table.state)
    play_to_turn(table, 8)
    save = SaveFile.loads(saved(table))
    replay = Replay(save.steps)
    assert [turn["turn"] for turn in replay.turns] == sorted({step.turn for step in save.steps})
    for frame in replay.frames():
        assert frame.view == json.loads(json.dumps(table.history.moment(frame.count).views.scene()))
    frame = replay[len(replay) // 2]
    assert all(card["card"] for seat in frame.view["seats"] for card in seat["hand"])
    assert play_to_turn(save.play_on(table.store, frame.count), 8).game.dumps() == table.game.dumps()


JSON = st.recursive(st.integers(0, 2), lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from("ab"), inner))


@given(JSON, JSON)
def test_a_scene_is_rebuilt_from_its_changes(old, new):
    assert changed(old, json.loads(json.dumps(changes(old, new)))) == new


@pytest.mark.parametrize("field", ["check", "key"])
def test_when_the_rules_have_changed_a_game_goes_on_from_the_turns_start_and_says_so(midgame, field):
    save = edited(midgame, **{field: {"check": 1, "key": "play:9999"}[field]})
    frames = [frame.view for frame in Replay(save.steps).frames()]
    table = save.play_on(Store(":memory:"))
    assert f"start of turn {midgame.game.turn}" in str(table.greeting.message)
    assert table.game.turn == midgame.game.turn
    assert [frame.view for frame in Replay(table.store.steps(table.id, scenes=True)).frames()][: len(frames)] == frames
    assert play(table).phase == "finished"


def test_a_game_whose_cards_are_gone_is_still_shown(midgame):
    save = edited(midgame, slice(None), snapshot="AAAA")
    store = Store(":memory:")
    with pytest.raises(BadSave):
        save.play_on(store)
    assert store.listing().headings == []
    assert Replay(store.steps(save.keep(store), scenes=True))[-1].view["turn"] == midgame.game.turn


def test_a_step_that_disagrees_with_its_game_is_refused(midgame):
    save = edited(midgame, over=True)
    with pytest.raises(BadSave, match="does not end"):
        save.play_on(Store(":memory:"))


def test_a_game_that_no_table_played_is_recorded_up_to_its_failure():
    game = dealt("duel", "here", "here").game
    save = SaveFile.loads(SaveFile.record(game, ["no", "no", "nonsense"], ["A", "B"]).dumps().encode())
    assert (len(save.steps), save.faults[0].key) == (3, "nonsense")


def test_a_long_record_can_keep_only_its_deal_and_its_end(midgame):
    answers = [each.key for each in midgame.history.steps[1:]]
    save = SaveFile.record(midgame.history.moment(1).game, answers, last=3)
    assert [each.kind for each in save.steps] == ["deal", "resume", "answer", "answer", "answer"]
    assert save.steps[-1].check == midgame.history.steps[-1].check


def test_a_file_as_an_editor_saves_it_is_the_same(midgame):
    content = saved(midgame)
    spaced = json.dumps(json.loads(content), indent=2).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert json.loads(SaveFile.loads(spaced.encode(encoding)).dumps()) == json.loads(content)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "damaged"),
        (b"\x80\x04K\x01.", "damaged"),
        (b"[" * 100_000, "damaged"),
        (b'{"format": 1}', "damaged"),
        (b'{"format": 2, "all": "else"}', "later version"),
    ],
    ids=["empty", "pickle", "deep", "other", "newer"],
)
def test_a_file_that_is_no_save_is_refused_and_untouched(tmp_path, content, reason):
    path = tmp_path / "game.wowtcg"
    path.write_bytes(content)
    with pytest.raises(BadSave, match=reason):
        SaveFile.read(path)
    assert path.read_bytes() == content


def test_a_file_too_large_or_naming_a_bot_to_import_is_refused(midgame, monkeypatch):
    data = json.loads(saved(midgame))
    data["setup"]["seats"][1].update(player="bot", level="os:abort")
    with pytest.raises(BadSave):
        SaveFile.loads(json.dumps(data).encode())
    monkeypatch.setattr(savefile, "LARGEST_FILE", 2**20)
    with pytest.raises(BadSave, match="at most 1 MB"):
        SaveFile.loads(b" " * (2**20 + 1))


@pytest.mark.parametrize("name", ["duel", "raid"])
def test_the_sample_files_of_format_1_still_open(name):
    save = SaveFile.read(SAMPLES / f"format-1-{name}.wowtcg")
    assert Replay(save.steps)[-1].view["turn"] == 4
    assert play_to_turn(save.play_on(Store(":memory:")), 6).game.turn >= 6


def test_the_sample_database_of_format_1_still_opens(tmp_path):
    with closing(Store(shutil.copy(SAMPLES / "format-1.sqlite", tmp_path))) as store:
        (heading,) = store.listing().headings
        assert heading.participants.chat[0].text == "你好"
        assert store.link(heading.participants.people[2].key) == (heading.id, 2)
        assert play_to_turn(Table.resume(store, heading.id), 6).game.turn >= 6
