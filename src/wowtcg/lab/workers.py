"""Where games are played: in processes on this machine, or on a Dask cluster."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from multiprocessing.connection import wait
from typing import Any, Final

from wowtcg.errors import WowtcgError
from wowtcg.message import Message

MOST_ON_WINDOWS: Final = 61  # the most processes that an executor can wait on there
CONNECT_SECONDS: Final = 10


class LabError(WowtcgError):
    """Games could not be sent to be played, or did not come back."""


@dataclass(frozen=True)
class Workers:
    size: Callable[[], int]
    submit: Callable[..., Future[Any]]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def processes(jobs: int) -> Iterator[Workers]:
    """Leaving the block stops them at once, also in the middle of a game."""
    if sys.platform == "win32":
        jobs = min(jobs, MOST_ON_WINDOWS)
    # A fork starts with the cards already loaded, but is only safe on Linux, and with no other thread running.
    context = multiprocessing.get_context(
        "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"
    )
    listening, telling = context.Pipe(duplex=False)
    with listening, telling, ProcessPoolExecutor(jobs, context, _enlist, (listening,)) as executor:
        try:
            yield Workers(lambda: jobs, lambda *task: executor.submit(_work, *task))
        finally:
            telling.send_bytes(b"stop")


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    """Dask itself gives a lost worker's games to another."""
    try:
        distributed = import_module("distributed")
    except ImportError as error:
        raise LabError(Message('A cluster needs Dask. In the project\'s folder, run: pip install ".[dask]"')) from error
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LabError(
            Message("No Dask scheduler answers at {address} ({cause}).", address=address, cause=str(error))
        ) from error
    with client:
        executor = client.get_executor(pure=False)
        try:
            yield Workers(lambda: max(1, sum(client.nthreads().values())), executor.submit)
        finally:
            executor.shutdown(wait=False)


# The rest runs in a worker process.

_working: Final = threading.Event()
_dismissed: Final = threading.Event()


def _enlist(listening: Any) -> None:
    sys.stdout = sys.stderr  # What a user's bot prints must not end up in the report.
    signal.signal(signal.SIGINT, _on_interrupt)
    threading.Thread(target=_watch_parent, args=(listening,), daemon=True).start()


def _on_interrupt(*_: object) -> None:
    """Ctrl-C reaches every process of the terminal, but it is for the parent to say when to stop."""
    if _dismissed.is_set() and _working.is_set():
        raise KeyboardInterrupt


def _watch_parent(listening: Any) -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    if listening in wait([listening, parent.sentinel]):
        _dismissed.set()
        signal.raise_signal(signal.SIGINT)
        parent.join()
    os._exit(1)  # The parent was killed, and nobody else will end this process.


def _work(task: Callable[..., Any], *arguments: object) -> Any:
    _working.set()
    try:
        if _dismissed.is_set():
            raise KeyboardInterrupt
        return task(*arguments)
    finally:
        _working.clear()
