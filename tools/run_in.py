"""Runs Python in one of the project's environments, and first sets that up if it is missing or out of date.

    python tools/run_in.py .venv -m wowtcg

The Makefile and play-on-windows.cmd both start here. It needs only the standard library, and keeps to syntax that an
old Python 3 can read, so that it can tell that Python's user what to do.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WINDOWS = sys.platform == "win32"
OLDEST_PYTHON = (3, 11)
PINS = ["pyproject.toml", "constraints.txt"]
SOURCE = PINS + ["setup.py", "src/wowtcg"]
INSTALL = "-m pip install --quiet --disable-pip-version-check --no-compile --constraint constraints.txt".split()
DEVELOPMENT = ".venv-dev"
PROJECT = {".venv": ["."], ".venv-bench": [".[dev,dask,env]"], DEVELOPMENT: ["--editable", ".[dev,dask,env]"]}
SECONDS_TO_A_DOT = 3

TOO_OLD = """wowtcg needs Python 3.11 or later, from https://www.python.org/downloads/
If you have it already, name it, as in: make run PYTHON=python3.12
wowtcg 需要 Python 3.11 或更高版本，可从上面的网址下载。如果已经安装，请照上一行指定。"""
MAKING = """Making a Python environment in {0}.
正在 {0} 中创建 Python 环境。"""
COMPILING = """Installing the libraries and compiling the engine. This takes a few minutes, and only after a change.
正在安装依赖库并编译引擎，需要几分钟；仅在首次运行或代码改动后进行。"""
INSTALLING_TOOLS = "Installing the libraries and the development tools."
WITHOUT_COMPILING = """That failed. Trying again with the slower, uncompiled engine. To compile later, delete {0}.
安装失败，现改用较慢的未编译引擎重试。以后若想重新编译，请删除 {0} 文件夹。"""
FAILED = """wowtcg could not be installed, for the reason above. Check the network, and try again. See docs/install.md.
wowtcg 安装失败，原因见上。请检查网络后重试，另见 docs/install.md。"""


def program(folder: Path, name: str) -> str:
    return str(folder / "Scripts" / f"{name}.exe" if WINDOWS else folder / "bin" / name)


def works(*command: str) -> bool:
    try:
        return subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def step(*command: str, **variables: str) -> bool:
    """Gives whether it succeeded. Dots show a player that a long step is still going."""
    with subprocess.Popen(command, cwd=ROOT, env={**os.environ, **variables}) as process:
        dotted = False
        while process.returncode is None:
            try:
                process.wait(SECONDS_TO_A_DOT)
            except subprocess.TimeoutExpired:
                dotted = True
                print(".", end="", flush=True)
    if dotted:
        print(flush=True)
    return process.returncode == 0


def stamp_for(folder: Path) -> Path:
    """It is named for the contents that the environment is made from, so nothing is redone until they change."""
    digest = hashlib.sha256(os.fsencode(ROOT))
    for name in PINS if folder.name == DEVELOPMENT else SOURCE:
        for path in [ROOT / name, *sorted((ROOT / name).rglob("*"))]:
            if path.is_file() and path.suffix != ".pyc":
                digest.update(os.fsencode(path) + path.read_bytes())
    return folder / f"made-{digest.hexdigest()[:16]}"


def make_environment(folder: Path) -> bool:
    # pip's launcher is made last, and names the folder: an environment that is half made or was moved fails here.
    if works(program(folder, "pip"), "--version"):
        return True
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(TOO_OLD)
    print(MAKING.format(folder.name), flush=True)
    return step(sys.executable, "-m", "venv", "--clear", str(folder))


def install(folder: Path) -> bool:
    python = program(folder, "python")
    command = [python, *INSTALL, *PROJECT[folder.name]]
    if folder.name == DEVELOPMENT:
        print(INSTALLING_TOOLS, flush=True)
        return step(*command, WOWTCG_COMPILE="no")
    print(COMPILING, flush=True)
    # The compiler may fail to download, and Windows may refuse to load a binary that nobody has signed.
    if not (step(*command) and step(python, "-c", "from wowtcg import Game")):
        if os.environ.get("WOWTCG_COMPILE"):
            return False
        print(WITHOUT_COMPILING.format(folder.name), flush=True)
        if not step(*command, WOWTCG_COMPILE="no"):
            return False
    step(python, "-m", "compileall", "-qq", "-j", "0", str(folder / "lib"))  # It uses every core, unlike pip.
    return step(python, "-m", "wowtcg", "--version")


def prepare(folder: Path) -> None:
    stamp = stamp_for(folder)
    if stamp.exists() and works(program(folder, "python"), "--version"):  # Its Python may have been uninstalled.
        return
    for old in folder.glob("made-*"):
        old.unlink()
    if not (make_environment(folder) and install(folder)):
        sys.exit(FAILED)
    stamp.touch()


def main(name: str, *arguments: str) -> None:
    os.environ.pop("PYTHONPATH", None)
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")  # Output that is sent to a file may have no way to write Chinese.
    try:
        prepare(ROOT / name)
    except KeyboardInterrupt:
        sys.exit(130)
    command = [program(ROOT / name, "python"), *arguments]
    if WINDOWS:  # There a process can't be replaced, so this one waits, and leaves Ctrl-C to the other.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main(*sys.argv[1:])
