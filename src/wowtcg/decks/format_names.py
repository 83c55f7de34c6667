"""What a format is called in a reader's language."""

from __future__ import annotations

from typing import Final

from wowtcg.cards.formats import CLASSIC, FORMATS, MOST_CARDS, Format
from wowtcg.cards.sets import SETS
from wowtcg.decks.names import named
from wowtcg.message import Message
from wowtcg.text import Term

TITLES: Final = {
    "classic": Message("Classic"),
    "core": Message("Core"),
    "contemporary": Message("Contemporary"),
    "naxxramas": Message("Up to Naxxramas"),
    "adventure": Message("Adventure"),
    "limited": Message("Sealed and draft"),
}


def title(format: Format) -> Message:
    """A user's own format keeps the name that they gave it."""
    if format.name in TITLES:
        return TITLES[format.name]
    if format.name in FORMATS:
        return Message("{block} block", block=Term(SETS[format.sets[0]].block))
    return Message("{name}", name=format.name)


def summary(format: Format) -> list[Message]:
    """Its expansions and bans, and whatever else sets it apart from Classic."""
    sets = [SETS[code] for code in format.sets]
    large = [each for each in sets if each.kind == "expansion" and each.module] or sets
    names = [Term(each.name) for each in large]
    if not sets:
        lines = [Message("Every set.")]
    elif len(large) < len(sets):
        lines = [Message("{sets}, and smaller sets.", sets=names)]
    else:
        lines = [Message("{sets}.", sets=names)]
    if format.bans:
        lines.append(Message("Banned: {cards}.", cards=[card for name in format.bans for card in named(name)[:1]]))
    if format.size != CLASSIC.size:
        lines.append(Message("At least {size} cards.", size=format.size))
    if format.copies >= MOST_CARDS:
        lines.append(Message("Any number of each card."))
    elif format.copies != CLASSIC.copies:
        lines.append(Message("At most {copies} of each card.", copies=format.copies))
    return lines
