"""Why the few cards that can't be played here can't."""

from __future__ import annotations

from typing import Final

from wowtcg.engine.model.definition import Definition
from wowtcg.message import Message
from wowtcg.powers import printing

REASONS: Final = {
    printing.COLLECTION: Message("it needs cards from outside the game"),
    printing.NEXT_GAME: Message("it reaches into the next game"),
    printing.ANOTHER_RAID: Message("it needs another raid"),
    printing.CALENDAR: Message("it depends on the real date"),
    printing.PRINTINGS: Message("it depends on which printing of a card you own"),
    printing.TWO_DEFENDERS: Message("attacking two characters at once is not implemented"),
    printing.REAL_DICE: Message("it needs real dice thrown onto the table"),
}


def why_unplayable(card: Definition) -> Message:
    return REASONS.get(card.unplayable) or Message("one of its powers is not implemented")
