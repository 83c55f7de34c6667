"""The server: pages, the HTTP API and the tables' sockets. docs/protocol.md describes them."""

from wowtcg.web.serving import serve

__all__ = ["serve"]
