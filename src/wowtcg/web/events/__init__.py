"""The routes of events and adventures. `docs/protocol.md` lists them."""

from typing import Final

from wowtcg.web.events import adventures, hosting, seats

FOR_THE_HOST: Final = (hosting.router, adventures.router)
FOR_ANYONE: Final = (seats.router,)
