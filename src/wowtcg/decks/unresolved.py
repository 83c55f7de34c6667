"""A line of a list that gave no card, with why, and what would mend it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from wowtcg.cards.pool import is_starting_hero
from wowtcg.cards.sets import SETS
from wowtcg.decks import names, printed
from wowtcg.decks.formats.lines import Section
from wowtcg.decks.similar import similar
from wowtcg.engine.model.definition import Definition
from wowtcg.message import Message
from wowtcg.text import Term


class Reason(StrEnum):
    UNKNOWN = auto()
    ABSENT = "later"  # This is a real card that the pool lacks.
    NEEDS_SET = auto()
    NOT_A_HERO = auto()
    BAD_COUNT = auto()
    TITLE_OR_CARD = auto()
    MAIN_OR_SIDE = auto()


@dataclass
class Unresolved:
    line: int
    written: str
    name: str
    count: int
    section: Section
    reason: Reason
    cards: list[Definition]  # all that the name may mean, in the pool or not
    hero: Definition | None
    doubtful_heading: str = ""

    @property
    def set_name(self) -> str:
        """Of an absent card, the set that first printed it."""
        return SETS[self.cards[0].set_code].name if self.reason is Reason.ABSENT else ""

    @property
    def may_be_garbled(self) -> bool:
        return not (self.cards or self.written.isascii()) or not self.doubtful_heading.isascii()

    @cached_property
    def suggestions(self) -> list[Definition]:
        """Cards of the pool, any of which mends the line: put `count` of it in `section`, or make it the hero."""
        if self.reason is Reason.ABSENT:
            return similar(self.cards[0], self.hero)
        if self.reason in (Reason.UNKNOWN, Reason.NOT_A_HERO):
            return names.nearest(self.name, lambda card: printed.in_pool(card) and self._fits(card))
        return self.cards

    @property
    def message(self) -> Message:
        return Message("Line {line}: {problem}", line=self.line, problem=self._problem())

    def _fits(self, card: Definition) -> bool:
        return self.section is not Section.HERO or is_starting_hero(card)

    def _problem(self) -> Message:
        if self.reason is Reason.UNKNOWN:
            return self._unknown()
        card = self.cards[0]
        match self.reason:
            case Reason.ABSENT:
                return Message(
                    "{card} is a real card from {set}, but is left out: no source gives all that is printed on it.",
                    card=card,
                    set=Term(self.set_name),
                )
            case Reason.NEEDS_SET:
                choices = [Message("{card} ({key})", card=each, key=each.key) for each in self.cards]
                return Message("More than one card has this name. Add the set: {choices}.", choices=choices)
            case Reason.NOT_A_HERO:
                return Message("{card} is listed as the hero, but is not a hero.", card=card)
            case Reason.BAD_COUNT:
                return Message("The count for {card} must be a whole number.", card=card)
            case Reason.MAIN_OR_SIDE:
                return Message(
                    "Is {card} in the side deck? It is under “{heading}”. Write “Side deck” or “Main deck” there.",
                    card=card,
                    heading=self.doubtful_heading[:80],
                )
        return Message("Is {card} the title or a card? Put “Name:” or a count before it.", card=card)

    def _unknown(self) -> Message:
        name = self.name if len(self.name) <= 80 else self.name[:80] + "…"
        if near := names.nearest(self.name, self._fits):
            return Message("There is no card named “{name}”. The nearest names are: {names}.", name=name, names=near)
        return Message("There is no card named “{name}”. If the line is a comment, start it with #.", name=name)
