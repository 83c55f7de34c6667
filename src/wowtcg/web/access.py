"""Which requests the server takes at all, and which of them are the host's."""

from __future__ import annotations

import ipaddress
import secrets
import socket
import sys
from typing import Final
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from wowtcg.errors import WowtcgError
from wowtcg.message import Message

LOOPBACK: Final = "127.0.0.1"
LOCAL_NAMES: Final = {"localhost", LOOPBACK, "::1"}
EVERY_ADDRESS: Final = {"0.0.0.0": LOOPBACK, "::": "::1"}  # and how this machine then reaches itself
PROXY_HEADERS: Final = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


class Forbidden(WowtcgError):
    pass


class CannotServe(WowtcgError):
    pass


class Access:
    """With no `host` and no `public_url`, only this machine can reach the server, and whoever does is the host."""

    def __init__(self, port: int, host: str | None = None, public_url: str | None = None) -> None:
        self.shared: Final = host is not None or public_url is not None
        self.token: Final = secrets.token_urlsafe(24) if self.shared else None
        self.cookie: Final = f"wowtcg_host_{port}"  # a cookie goes to every port of a machine
        self.public_origin: Final = None if public_url is None else _origin(public_url)
        self.local_url: Final = _url(EVERY_ADDRESS.get(host or "", host or LOOPBACK), port)
        self.guest_url: Final = self.public_origin or (
            _url(own_address() or _bonjour_name(), port) if host in EVERY_ADDRESS else self.local_url
        )
        names = [urlsplit(url).hostname or "" for url in (self.local_url, self.guest_url)]
        if host in EVERY_ADDRESS:
            names += [socket.gethostname(), _bonjour_name()]
        self.names: Final = LOCAL_NAMES | set(map(_as_browsers_send, names))

    def check(self, request: HTTPConnection) -> None:
        """Host stops a site whose name was pointed at this machine, and Origin a page of another site."""
        host = request.headers.get("host", "").lower()
        if not self._knows(host) or (not self.shared and any(name in request.headers for name in PROXY_HEADERS)):
            raise Forbidden(
                Message("This server does not answer at this address. Its host can allow one with --public-url.")
            )
        origin = request.headers.get("origin")
        if origin is not None and origin.lower() not in (self.public_origin, f"http://{host}"):
            raise Forbidden(Message("This server takes no requests from other sites' pages."))

    def _knows(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname
            # A bare address can't be rebound, and a shared machine may have many.
            return name in self.names or (self.shared and bool(ipaddress.ip_address(name or "")))
        except ValueError:
            return False

    def is_token(self, offered: str) -> bool:
        return self.token is not None and secrets.compare_digest(offered.encode(errors="replace"), self.token.encode())

    def is_host(self, request: HTTPConnection) -> bool:
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        return not self.shared or self.is_token(request.cookies.get(self.cookie, "")) or self.is_token(bearer)

    def require_host(self, request: HTTPConnection, *, known: bool = False) -> None:
        """Someone who is `known` to have been the host, or has an old token, is not told to ask the host."""
        if self.is_host(request):
            return
        if known or self.cookie in request.cookies:
            raise Forbidden(
                Message(
                    "The server has been started again, and the host's address is new each time. "
                    "Open the address that the command printed. Your games are saved."
                )
            )
        raise Forbidden(
            Message(
                "This is for the host, who opens the address that the command printed. "
                "To join a game, ask them for a link."
            )
        )


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _origin(url: str) -> str:
    """As a browser would write it."""
    try:
        parts = urlsplit(url.strip())
        name = (parts.hostname or "").encode("idna").decode()
        usual = {"http": 80, "https": 443}[parts.scheme]
        if name and parts.path in ("", "/") and not (parts.query or parts.fragment or parts.username):
            port = "" if parts.port in (None, usual) else f":{parts.port}"
            return f"{parts.scheme}://[{name}]{port}" if ":" in name else f"{parts.scheme}://{name}{port}"
    except (ValueError, KeyError):
        pass
    raise CannotServe(
        Message("A public address looks like https://cards.example.org, with no path, and {url} does not.", url=url)
    )


def _bonjour_name() -> str:
    return f"{socket.gethostname().partition('.')[0].lower()}.local"


def _as_browsers_send(name: str) -> str:
    """In lower case, and in punycode if it is Chinese, for example."""
    try:
        return name.lower().encode("idna").decode()
    except UnicodeError:
        return name.lower()


def own_address() -> str | None:
    """This machine's IPv4 address on the home network."""
    # Windows can't look up its own name if that is Chinese, but takes an empty one to mean itself.
    name = "" if sys.platform == "win32" else socket.gethostname()
    try:
        addresses = [str(found[4][0]) for found in socket.getaddrinfo(name, None, socket.AF_INET)]
    except (OSError, UnicodeError):
        return None
    return next((address for address in addresses if not address.startswith("127.")), None)
