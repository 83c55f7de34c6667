"""The entry point: picks the language, runs a command, and turns whatever goes wrong into one message."""

from __future__ import annotations

import io
import locale
import os
import sys
from collections.abc import Sequence
from typing import Final

from wowtcg.cli.screen import BadUsage, Screen
from wowtcg.errors import IllegalSetUp, WowtcgError
from wowtcg.message import Message

FAILED: Final = 1
BAD_INPUT: Final = 2
OWN_FAULT: Final = 70
INTERRUPTED: Final = 130


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_streams()
    screen = Screen(_system_locale())
    try:
        code = _run(_take_language(list(sys.argv[1:] if arguments is None else arguments), screen), screen)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
        return FAILED
    except WowtcgError as error:
        screen.complain(error.message)
        return FAILED if isinstance(error, IllegalSetUp) else BAD_INPUT
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error)
        screen.complain(Message("The system refused ({cause}).", cause=cause))
        return FAILED
    except Exception as error:
        if os.environ.get("WOWTCG_DEBUG"):
            raise
        screen.complain(
            Message(
                "wowtcg has a fault ({cause}). Run it again with WOWTCG_DEBUG=1 to get the details for a bug report.",
                cause=repr(error),
            )
        )
        return OWN_FAULT
    return code


def _prepare_streams() -> None:
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # closed before Python started
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A console's encoding may lack a character of a name.


def _run(arguments: list[str], screen: Screen) -> int:
    if arguments == ["--version"]:
        screen.write(_version())
        return 0
    from wowtcg.cli.usage import run

    return run(arguments or ["serve"], screen)


def _version() -> str:
    from importlib.util import find_spec

    from wowtcg.version import installed_version

    engine = find_spec("wowtcg.engine.rules.priority")
    assert engine is not None
    return f"wowtcg {installed_version()}, engine {'uncompiled' if str(engine.origin).endswith('.py') else 'compiled'}"


def _system_locale() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(variable):
            return os.environ[variable]
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def _take_language(arguments: list[str], screen: Screen) -> list[str]:
    """`--lang` is read before all else, and wherever it stands, since it governs help and errors too."""
    rest = []
    words = iter(arguments)
    for word in words:
        option, joined, value = word.partition("=")
        if word == "--":
            rest += [word, *words]
        elif option != "--lang":
            rest.append(word)
        else:
            screen.locale = _checked(value if joined else next(words, ""))
    return rest


def _checked(code: str) -> str:
    from wowtcg.text.languages import LANGUAGES, is_spoken

    if not is_spoken(code):
        raise BadUsage(Message("{name} takes one of: {choices}.", name="--lang", choices=LANGUAGES))
    return code
