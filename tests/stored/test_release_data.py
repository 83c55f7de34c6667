"""What release 0.1.0 stored opens at the same prompt, and plays on. A rename needs a line in `engine/migrations.py`.

The dumps come from seeded random games. They were chosen so that between them they hold every boss, and every kind of
frame, decision, modifier and duration that 1,100 such games stopped in. Each line also has what the release then asked.
The last few are positions with cards that have since been reshaped.
"""

import copy
import json
import lzma
import random
from contextlib import closing
from pathlib import Path

import pytest

from wowtcg import BadSave, Game
from wowtcg.engine import migrations
from wowtcg.tables import Store, Table
from wowtcg.tables.savefile import SaveFile
from wowtcg.testing import Scenario


def unpacked(name):
    return lzma.decompress((Path(__file__).parent / f"{name}.xz").read_bytes())


DUMPS = [json.loads(line) for line in unpacked("dumps-0.1.0.jsonl").splitlines()]
RESPELT = {"word:A'dals Signet of Defense": "word:A'dal's Signet of Defense"}


def fields(dump):
    records = [dump, *dump["seats"], *dump["cards"], *dump["scopes"], *dump["frames"]]
    return {name for record in records for name in record}


def play_on(game):
    """A twin that is saved in today's format must keep up."""
    twin, rng = Game.loads(game.dumps()), random.Random(0)
    for _ in range(5):
        if game.decision is not None:
            key = rng.choice(game.decision.options).key
            game.choose(key)
            twin.choose(key)
    assert twin.view(None) == game.view(None)


@pytest.mark.parametrize("stored", DUMPS, ids=lambda stored: stored["name"])
def test_a_dump_opens_where_it_stopped_and_plays_on(stored):
    game = Game.loads(json.dumps(stored["dump"]))
    asked = game.decision
    seat, kind, keys = stored["asks"]
    offered = [option.key for option in asked.options]
    assert (asked.seat, asked.kind) == (seat, kind)
    if kind == "name":  # There are more names, races and types to choose from than there were.
        assert {RESPELT.get(key, key) for key in keys} <= set(offered)
    else:
        assert offered[:40] == keys
    assert fields(migrations.upgrade(stored["dump"])) <= fields(json.loads(game.dumps())), "loading dropped a field"
    play_on(game)


def reopened(name):
    dump = next(stored["dump"] for stored in DUMPS if stored["name"] == name)
    return Scenario(Game.loads(json.dumps(dump)).state)


def test_survival_instincts_shields_in_the_stored_turn_and_in_later_ones():
    duel = reopened("survival-instincts")
    me = duel.players[0]
    me.cast("Lightning Bolt", me.hero)
    duel.next_turn(of=me)
    me.cast("Magma Spike", me.hero)
    assert me.hero.damage == 2 + 1


def test_a_stored_trigger_of_blessing_of_sanctuary_spares_the_defender():
    duel = reopened("sanctuary-against-a-defender")
    assert duel.chain == ["Blessing of Sanctuary"]
    duel.resolve()
    assert duel.players[1].party == ["Anika Berlyn"]


def test_upgrading_leaves_the_old_dump_as_it_was():
    old = copy.deepcopy(DUMPS[0]["dump"])
    assert migrations.upgrade(old)["format"] == migrations.FORMAT
    assert old == DUMPS[0]["dump"]


def test_a_dump_from_a_later_version_is_refused():
    with pytest.raises(BadSave, match="later version"):
        Game.loads(json.dumps({**DUMPS[0]["dump"], "format": migrations.FORMAT + 1}))


def test_the_tables_of_a_database_resume_inside_their_effects(tmp_path):
    (tmp_path / "tables.sqlite").write_bytes(unpacked("tables-0.1.0.sqlite"))
    with closing(Store(tmp_path / "tables.sqlite")) as store:
        tables = [Table.resume(store, heading.id) for heading in store.listing().headings]
    assert [(table.greeting, bool(table.game.state.frames)) for table in tables] == [(None, True)] * 3
    for table in tables:
        play_on(table.game.clone())


def test_a_saved_file_resumes_inside_its_effect():
    table = SaveFile.loads(unpacked("duel-0.1.0.wowtcg")).play_on(Store(":memory:"))
    assert (table.greeting, bool(table.game.state.frames)) == (None, True)
    play_on(table.game.clone())
