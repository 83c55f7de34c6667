"""A real server that can be killed."""

import multiprocessing
from contextlib import contextmanager

from support import forked_server

from benchmarks._loopback import Server


@contextmanager
def forked(data):
    """Loading the program takes a second, so each server to be killed is forked from a process that has done that."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["support.forked_server"])
    reading, printing = context.Pipe(duplex=False)
    process = context.Process(target=forked_server.serve_from, args=(str(data), printing))
    process.start()
    printing.close()
    try:
        url = reading.recv().split()[-1]
        server = Server(process, url.rstrip("/"), url)
        with server.http:
            yield server
    finally:
        process.kill()
        process.join()
        reading.close()
