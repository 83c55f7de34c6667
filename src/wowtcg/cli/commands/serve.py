"""`wowtcg serve`."""

from __future__ import annotations

from typing import Annotated

import typer

from wowtcg.cli.screen import N_, Screen
from wowtcg.cli.usage import COMMANDS, Leaf, application

app = application("serve")


@app.command("serve", cls=Leaf, help=COMMANDS["serve"])
def serve(
    context: typer.Context,
    host: Annotated[
        str | None,
        typer.Option(metavar="H", help=N_("The address to listen on. 0.0.0.0 lets friends on your network join.")),
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="P", min=0, max=65535, help=N_("By default 8150, or the next that is free."))
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help=N_("The address that friends use, behind a tunnel or a proxy."))
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help=N_("Don't open the browser."))] = False,
) -> None:
    from wowtcg import web

    screen: Screen = context.obj
    web.serve(host=host, port=port, public_url=public_url, open_browser=not no_browser, language=screen.language)
