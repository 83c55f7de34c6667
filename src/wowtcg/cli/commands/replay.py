"""`wowtcg replay`."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from wowtcg.cli.options import is_id
from wowtcg.cli.screen import N_, Screen
from wowtcg.cli.usage import COMMANDS, Leaf, application

app = application("replay")


@app.command("replay", cls=Leaf, help=COMMANDS["replay"])
def replay(
    context: typer.Context,
    file: Annotated[
        str, typer.Argument(metavar="FILE", help=N_("A saved file, a replay from `wowtcg sim`, or a game's id."))
    ],
    browser: Annotated[bool, typer.Option("--browser", help=N_("Watch it in the browser."))] = False,
) -> None:
    from wowtcg.tables import SaveFile, Store

    screen: Screen = context.obj
    if is_id(file):
        with closing(Store()) as store:
            save, id, heading = SaveFile.of(store, file), file, store.heading(file)
        open_seats = heading.participants.open_to_host(heading.finished)
    else:
        save, id, open_seats = SaveFile.read(Path(file)), "", None
    if browser:
        from wowtcg import web

        with closing(Store()) as store:
            id = id or save.keep(store)
        web.serve(path=f"/replay/{id}", language=screen.language)
    else:
        from wowtcg.cli.terminal.viewer import Viewer

        Viewer(screen, save, open_seats).run()
