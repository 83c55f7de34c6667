"""`wowtcg cards`."""

from __future__ import annotations

from typing import Annotated, Final

import typer

from wowtcg.cli import options
from wowtcg.cli.screen import N_, Screen
from wowtcg.cli.usage import COMMANDS, Leaf, application
from wowtcg.message import Message

MOST_IN_FULL: Final = 20

app = application("cards")


@app.command("cards", cls=Leaf, help=COMMANDS["cards"])
def cards(
    context: typer.Context,
    query: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[QUERY]", help=N_("A name in any language, a keyword, or words of a card's type or text.")
        ),
    ] = None,
    full: Annotated[bool, typer.Option("--full", help=N_("Show each card's text, however many are found."))] = False,
    json: options.Json = False,
) -> int:
    from wowtcg.cards.pool import POOL
    from wowtcg.decks.search import search
    from wowtcg.text import card_record, find_keyword

    screen: Screen = context.obj
    words = " ".join(query or [])
    found = search(words, raid=not json) if words else POOL.cards
    if json:
        for card in found:
            screen.write_json(card_record(card, screen.language))
        return 0

    from wowtcg.cli.faces import cost_of, keyword_reminder, numbers_of, show_card

    if keyword := find_keyword(words):
        screen.tell(keyword_reminder(keyword, screen))
        screen.tell()
    if not found and not keyword:
        screen.remark(Message("No card matches {query}.", query=words))
        return 1
    if full or len(found) <= MOST_IN_FULL:
        for card in found:
            show_card(card, screen, reminders=len(found) == 1)
            screen.tell()
        return 0
    language = screen.language
    for card in found:
        facts = filter(None, [language.card_name(card), language.type_line(card), numbers_of(card, screen)])
        screen.write(f"{card.key:<8} {cost_of(card, screen):>3}  {' | '.join(facts)}")
    screen.remark(Message("{count} cards. Narrow the search, or add --full, to see their text.", count=len(found)))
    return 0
