"""The routes of the deck builder, the card browser and "Test this deck". See `docs/builder.md`."""

from typing import Final

from wowtcg.web.builder import browsing, drafts, lab, pages, saved, unsaved

FOR_THE_HOST: Final = (saved.router, unsaved.router, lab.router)
FOR_ANYONE: Final = (pages.router, browsing.router, drafts.router)
