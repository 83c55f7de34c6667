"""The README's examples run, in each of its languages."""

import re
import shlex
from pathlib import Path

import pytest

from wowtcg.cards.pool import POOL
from wowtcg.cli.main import main

ROOT = Path(__file__).parents[2]
READMES = {path.name: path.read_text("utf-8") for path in sorted(ROOT.glob("README*.md"))}
COMMANDS = [line for text in READMES.values() for line in re.findall(r"(?m)^wowtcg (.*)", text)]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_runs(command, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("WOWTCG_DATA_DIR", str(tmp_path))
    assert main(shlex.split(command)) == 0
    assert capsys.readouterr().out.strip()


def test_the_program_plays_a_duel_to_its_end(capsys):
    (program,) = re.findall(r"```python\n(.*?)```", READMES["README.md"], re.DOTALL)
    exec(program, {})
    assert capsys.readouterr().out in ("(0,)\n", "(1,)\n")


def test_the_counts_of_cards_are_true():
    playable = len([card for card in POOL.cards if not card.unplayable])
    for text in READMES.values():
        assert f"{playable:,}" in text
        assert f"{len(POOL.cards):,}" in text


def test_the_manual_names_each_card_that_is_not_playable():
    page = (ROOT / "docs" / "cards.md").read_text("utf-8")
    assert [card.name for card in POOL.cards if card.unplayable and card.name not in page] == []
