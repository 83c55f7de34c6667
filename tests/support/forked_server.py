"""Importing this loads all that a server needs for a game, so that a fork of the process serves at once."""

import os
import sys
from types import SimpleNamespace

from support.visiting import served

from wowtcg.web import serve


def serve_from(data, printing):
    os.environ["WOWTCG_DATA_DIR"] = data
    sys.stdout = SimpleNamespace(write=printing.send, flush=lambda: None, isatty=lambda: False)
    serve(port=0, open_browser=False)


def warm_up():
    with served() as client:
        for mode in ("duel", "raid"):
            with client.join(client.open(mode, ["here", "here"])["url"]) as browser:
                browser.state()


warm_up()
