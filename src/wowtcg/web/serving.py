"""Starting the server."""

from __future__ import annotations

import errno
import gc
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from typing import Final
from urllib.parse import urlencode

import uvicorn

from wowtcg import text
from wowtcg.message import Message
from wowtcg.tables import Store
from wowtcg.web.access import EVERY_ADDRESS, LOOPBACK, Access, CannotServe, own_address
from wowtcg.web.app import create_app
from wowtcg.web.limits import LARGEST_FRAME
from wowtcg.web.site import Site

USUAL_PORTS: Final = range(8150, 8160)
PORTS_CAN_BE_SHARED: Final = sys.platform != "linux"
COLLECT_AFTER: Final = 20_000  # new objects


def serve(
    host: str | None = None,
    port: int | None = None,
    public_url: str | None = None,
    open_browser: bool = True,
    language: text.Language | None = None,
    path: str = "/",
) -> None:
    """Until Ctrl-C. With `host` or `public_url`, the host's rights need the token in the address that is printed."""
    say = (language or text.language("en")).say
    with listen(host or LOOPBACK, port) as listener, closing(Store()) as store:
        access = Access(listener.getsockname()[1], host, public_url)
        url = access.local_url + (
            f"/?{urlencode({'token': access.token, 'to': path}, safe='/')}" if access.token else path
        )
        server = server_for(Site(access, store))
        print(say(Message("wowtcg is at {url}", url=url.removesuffix("&to=/"))))
        if access.shared:
            print(
                say(
                    Message(
                        "Keep that address to yourself. Friends get their links from your table, at {url}",
                        url=access.guest_url,
                    )
                )
            )
        print(say(Message("Press Ctrl-C to stop. Games are saved as you play.")), flush=True)
        if open_browser:
            # The socket already listens, so the first request waits for the server rather than failing.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        # A move makes thousands of short-lived dicts, and by default each few moves would set off a pause to collect.
        gc.freeze()
        gc.set_threshold(COLLECT_AFTER)
        with suppress(KeyboardInterrupt):
            server.run([listener])


def server_for(site: Site) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(site),
        loop="wowtcg.web.event_loop:new_event_loop",
        log_level="warning",
        access_log=False,  # addresses are secrets
        proxy_headers=False,
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=LARGEST_FRAME,
        ws_per_message_deflate=site.access.shared,  # worth its time only over a network
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def listen(host: str, port: int | None) -> socket.socket:
    """With no port, the first usual one that is free."""
    with_ipv4 = host == "::" and socket.has_dualstack_ipv6()  # Friends' links name an IPv4 address.
    rivals = {*EVERY_ADDRESS, *EVERY_ADDRESS.values()} if PORTS_CAN_BE_SHARED else set()
    if rivals and host in EVERY_ADDRESS and (address := own_address()):
        rivals.add(address)
    for attempt in USUAL_PORTS if port is None else [port]:
        try:
            for rival in rivals:
                _require_free(rival, attempt)
            listener = socket.create_server(
                (host, attempt), family=_family(host), backlog=512, dualstack_ipv6=with_ipv4
            )
        except OSError as error:
            cause = str(error.strerror).partition(" (while attempting")[0]
            continue
        # Connections inherit it. Without it, the second of two messages in a row can wait 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    raise CannotServe(
        Message(
            "The server can't listen at {host}, port {port} ({cause}). Choose another with --host or --port.",
            host=host,
            port=attempt,
            cause=cause,
        )
    )


def _require_free(address: str, port: int) -> None:
    """Windows and macOS let one server have a port on every address while another has it on one of them.

    Either's link could then open the other. A socket that only binds raises no question from the firewall.
    """
    try:
        with socket.socket(_family(address)) as probe:
            if sys.platform != "win32":  # Otherwise the closed connections of a server that has stopped would count.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((address, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:  # Any other error means that this machine lacks the address.
            raise


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET
