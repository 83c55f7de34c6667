"""The processes in which bots think. Compiled code holds the interpreter, so threads would not do."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from concurrent.futures import Executor, ProcessPoolExecutor
from typing import Final

# So many questions are begun at once. The further workers are started only if some of those turn out to be slow.
USUAL_WORKERS: Final = min(4, max(2, (os.cpu_count() or 1) - 1))
MOST_WORKERS: Final = 12


def worker_pool() -> Executor:
    return ProcessPoolExecutor(MOST_WORKERS, multiprocessing.get_context("spawn"), initializer=_begin)


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and is the server's to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A server that is killed has no chance to end its workers."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
