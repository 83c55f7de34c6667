import re
from pathlib import Path

from wowtcg.decks.bundled import default_duel
from wowtcg.lab import Duel
from wowtcg.lab.playing import Ending, play

MANUAL = (Path(__file__).parents[2] / "docs" / "lab.md").read_text("utf-8")
BOT, PROGRAM = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


def test_the_manuals_bot_is_short_and_plays_a_game_to_its_end(tmp_path, monkeypatch):
    (tmp_path / "rush.py").write_text(BOT, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert len(BOT.splitlines()) <= 20
    assert play([Duel(default_duel(), ("rush:Rush", "easy"))], 0, 1, 0).ending is Ending.WON


def test_the_manuals_program_runs(capsys):
    exec(PROGRAM, {"__name__": "__main__"})
    assert capsys.readouterr().out.splitlines()[-1].startswith("20 [")
