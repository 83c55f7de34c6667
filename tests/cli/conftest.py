import io
import json
import os
import subprocess
import sys
from dataclasses import dataclass

import pytest

from wowtcg.cli.main import main


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("WOWTCG_DATA_DIR", str(tmp_path / "数据"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(os.path.abspath, sys.path)))
    monkeypatch.setattr(sys, "path", list(map(os.path.abspath, sys.path)))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def wowtcg(capsys, monkeypatch):
    """Runs a command in this process, with lines typed at it."""

    def run(*arguments, typing=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typing)))
        code = main([str(argument) for argument in arguments])
        return Run(code, *capsys.readouterr())

    return run


@pytest.fixture
def launch():
    """Starts `python -m wowtcg`, with pipes for all three streams."""
    started = []

    def start(*arguments, **environment):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-m", "wowtcg", *map(str, arguments)]
        started.append(subprocess.Popen(command, env=os.environ | environment, start_new_session=True, **pipes))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()
