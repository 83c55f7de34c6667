"""tools/run_in.py, which `make` and the Windows launcher share, and the lists of libraries."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools import run_in

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


class Machine:
    """Stands in for pip and Python, and notes WOWTCG_COMPILE at each installation."""

    def __init__(self, root):
        self.folder = root / ".venv"
        self.source = root / "src" / "wowtcg" / "game.py"
        self.installations = []
        self.online = self.loads_binaries = True

    def step(self, *command, WOWTCG_COMPILE=""):
        if "install" in command:
            self.installations.append(WOWTCG_COMPILE)
            return self.online
        return self.loads_binaries or self.installations[-1] == "no"


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine(tmp_path)
    machine.folder.mkdir()
    machine.source.parent.mkdir(parents=True)
    machine.source.write_text("one")
    monkeypatch.delenv("WOWTCG_COMPILE", raising=False)
    monkeypatch.setattr(run_in, "ROOT", tmp_path)
    monkeypatch.setattr(run_in, "step", machine.step)
    monkeypatch.setattr(run_in, "works", lambda *command: True)
    return machine


def test_it_installs_again_only_after_a_change(machine):
    run_in.prepare(machine.folder)
    machine.source.with_suffix(".pyc").write_text("cached")
    run_in.prepare(machine.folder)
    assert len(machine.installations) == 1
    for count, text in enumerate(["two", "one"], 2):
        machine.source.write_text(text)
        run_in.prepare(machine.folder)
        assert len(machine.installations) == count


def test_an_engine_that_does_not_load_is_replaced_by_plain_python(machine, capsys):
    machine.loads_binaries = False
    run_in.prepare(machine.folder)
    assert machine.installations == ["", "no"]
    assert "uncompiled engine" in capsys.readouterr().out


def test_a_failed_installation_says_so_and_is_tried_at_the_next_start(machine):
    machine.online = False
    with pytest.raises(SystemExit, match="安装失败"):
        run_in.prepare(machine.folder)
    machine.online = True
    run_in.prepare(machine.folder)
    assert machine.installations == ["", "no", ""]


def test_an_old_python_is_told_where_to_get_a_new_one(machine, monkeypatch):
    monkeypatch.setattr(run_in, "works", lambda *command: False)
    monkeypatch.setattr(run_in, "OLDEST_PYTHON", (99, 0))
    with pytest.raises(SystemExit, match=r"python\.org"):
        run_in.prepare(machine.folder)


def test_the_windows_launcher_has_windows_line_ends_and_asks_for_the_same_python():
    launcher = (ROOT / "play-on-windows.cmd").read_bytes()
    assert launcher.startswith(b"@echo off\r\n")
    assert not re.search(rb"(?<!\r)\n", launcher)
    assert f"sys.version_info < {run_in.OLDEST_PYTHON}".encode() in launcher
    assert PROJECT["requires-python"] == ">={}.{}".format(*run_in.OLDEST_PYTHON)


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.15"])
def test_each_library_has_one_pin_inside_its_range(python):
    lines = (ROOT / "constraints.txt").read_text("ascii").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    pins = [pin for pin in pins if not pin.marker or pin.marker.evaluate({"python_version": python})]
    for group in (PROJECT["dependencies"], *PROJECT["optional-dependencies"].values()):
        for wanted in map(Requirement, group):
            ((pinned,),) = (
                pin.specifier for pin in pins if canonicalize_name(pin.name) == canonicalize_name(wanted.name)
            )
            assert pinned.version in wanted.specifier, wanted
    assert not any("==" in wanted for wanted in PROJECT["dependencies"])
