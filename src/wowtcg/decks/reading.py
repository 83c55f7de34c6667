"""A list, as far as it could be understood. No line is ever guessed at or dropped: it is resolved, or reported."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from wowtcg.cards.formats import CLASSIC, MOST_CARDS, Format, for_raid
from wowtcg.cards.pool import is_starting_hero
from wowtcg.cards.printings import sets_of
from wowtcg.cards.restrictions import restriction
from wowtcg.decks import formats, legality, names, printed
from wowtcg.decks.deck import Deck, in_order
from wowtcg.decks.errors import UnreadableDeck
from wowtcg.decks.folding import plain
from wowtcg.decks.formats.lines import Line, Section
from wowtcg.decks.similar import similar
from wowtcg.decks.unresolved import Reason, Unresolved
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.terms import HERO
from wowtcg.message import Message

MOST_UNRESOLVED: Final = 100  # each takes a search for its suggestions, and a choice from the user


@dataclass(frozen=True)
class Entry:
    line: int
    card: Definition
    count: int
    side: bool


@dataclass
class Reading:
    name: str = ""
    hero: Definition | None = None
    entries: list[Entry] = field(default_factory=list)
    unresolved: list[Unresolved] = field(default_factory=list)
    code_page: str = ""  # where the file was not Unicode

    @property
    def cards(self) -> tuple[Definition, ...]:
        return in_order(entry.card for entry in self.entries if not entry.side for _ in range(entry.count))

    @property
    def side(self) -> tuple[Definition, ...]:
        return in_order(entry.card for entry in self.entries if entry.side for _ in range(entry.count))

    def deck(self) -> Deck:
        """The deck, legal or not, if every line was understood."""
        if self.hero is None or self.unresolved:
            raise UnreadableDeck(Message("The deck list can't be used as it is:"), self._gaps())
        return Deck(self.hero, self.cards, self.side, self.name)

    def mends(self) -> list[tuple[Unresolved, list[Definition]]]:
        """Each unresolved line with its suggestions, the hero's first, since the rest depend on it.

        An absent card's stand-ins leave out what the deck has, and the first choices of the lines before. So taking
        every first suggestion piles up no copies.
        """
        if len(self.unresolved) > MOST_UNRESOLVED:
            heading = Message(
                "This list has more than {most} lines that give no card. The first are:", most=MOST_UNRESOLVED
            )
            raise UnreadableDeck(heading, [each.message for each in self.unresolved[:3]] + self.advice())
        hero, taken = self.hero, {entry.card for entry in self.entries}
        found = []
        for line in sorted(self.unresolved, key=lambda line: line.section is not Section.HERO):
            cards = similar(line.cards[0], hero, taken) if line.reason is Reason.ABSENT else line.suggestions
            if cards and line.section is Section.HERO:
                hero = hero or cards[0]
            taken.update(cards[:1])
            found.append((line, cards))
        return found

    def problems(self, heroic: bool = False, *, format: Format = CLASSIC) -> list[Message]:
        """The unresolved lines, and then all that is illegal in the rest."""
        return self._gaps() + legality.list_problems(
            self.hero,
            self.cards,
            self.side,
            for_raid(format, heroic),
            self._pending(Section.MAIN),
            self._pending(Section.SIDE),
        )

    def _pending(self, section: Section) -> int:
        return sum(each.count for each in self.unresolved if each.section is section)

    def _gaps(self) -> list[Message]:
        gaps = [each.message for each in self.unresolved]
        if self.hero is None and not self._pending(Section.HERO):
            gaps.append(Message("The list names no hero. Add a line such as “Hero: Elendril”."))
        return gaps + self.advice()

    def advice(self) -> list[Message]:
        """What may be behind the unresolved lines."""
        if not (self.code_page and any(each.may_be_garbled for each in self.unresolved)):
            return []
        return [_garbled(self.code_page)]


def _garbled(code_page: str) -> Message:
    return Message(
        "The likely cause is the file's encoding: it was read as {encoding}. Save it as UTF-8, or paste the list.",
        encoding=code_page,
    )


def read(data: bytes | str, name: str = "", lang: str = "en") -> Reading:
    """A file's bytes, or pasted text, in any format. `name` is for a list that has no title, and `lang`
    is the user's language, whose code page is tried for a file that is not Unicode.

    Raises `UnreadableDeck` only for what is no list at all, or is too large.
    """
    listing = formats.parse(data, lang)
    if not any(names.named(line.name) or names.nearest(line.name) for line in listing.lines[:50]):
        nothing = Message("There are no cards in this list. Write a card on each line, as in “4 Parvink”.")
        raise UnreadableDeck(nothing, [_garbled(listing.code_page)] if listing.code_page else [])
    reading = Reading(listing.title or name, code_page=listing.code_page)
    hero = _hero_of(listing.lines)
    reading.hero = hero if hero and printed.in_pool(hero) else None
    for line in listing.lines:
        _resolve(reading, line, hero)
    if len(reading.cards) > MOST_CARDS:
        raise UnreadableDeck(legality.too_many_cards())
    return reading


def _hero_of(lines: list[Line]) -> Definition | None:
    """The one that the list calls its hero, or else the first among its cards."""
    for line in sorted(lines, key=lambda line: line.section is not Section.HERO):
        cards = _meant(line, None)
        if len(cards) == 1 and is_starting_hero(cards[0]):
            return cards[0]
    return None


def _resolve(reading: Reading, line: Line, hero: Definition | None) -> None:
    cards = _meant(line, hero)
    section = Section.SIDE if line.doubtful_heading else line.section or Section.MAIN
    if cards == [hero]:
        section, line.doubtful_heading = Section.HERO, ""
    if reason := _objection(line, cards):
        repeats_hero = cards == [hero] and any(each.cards == cards for each in reading.unresolved)
        if not repeats_hero:
            count = line.count or 1
            reading.unresolved.append(
                Unresolved(
                    line.number, line.written, line.name, count, section, reason, cards, hero, line.doubtful_heading
                )
            )
    elif count := (line.count or 1) - (cards == [hero]):
        # A hero may be named again, as its back or as the title. Only a count above one puts copies in the deck.
        reading.entries.append(Entry(line.number, cards[0], count, line.section is Section.SIDE))


def _objection(line: Line, cards: list[Definition]) -> Reason | None:
    if not cards:
        return Reason.UNKNOWN
    if not any(map(printed.in_pool, cards)):
        return Reason.ABSENT
    if len(cards) > 1:
        return Reason.NEEDS_SET
    if line.section is Section.HERO and not cards[0].kinds & HERO:
        return Reason.NOT_A_HERO
    if line.count is None:
        return Reason.BAD_COUNT
    if line.doubtful_heading:
        return Reason.MAIN_OR_SIDE
    return Reason.TITLE_OR_CARD if line.may_be_title else None


def _meant(line: Line, hero: Definition | None) -> list[Definition]:
    """The cards that the line may mean, narrowed by each clue in turn, the surest first."""

    def suits(card: Definition) -> bool:
        if line.section is Section.HERO:
            return is_starting_hero(card)
        return hero is None or card is hero or not (is_starting_hero(card) or restriction(hero, card))

    cards = names.named(line.name)
    if len(cards) == 1 and suits(cards[0]) and not any(line.notes):
        return cards
    cards = names.namesakes(line.name)
    numbered = [card for note in line.notes for card in names.numbered(note)]
    sets = {printed.set_code(note) for note in line.notes}
    clues: list[Callable[[Definition], object]] = [
        lambda card: card in numbered,
        lambda card: sets & sets_of(card),
        suits,
        printed.in_pool,
        lambda card: card.kinds & line.kinds,
        lambda card: card.name.casefold() == plain(line.name).casefold(),  # "Counterattack" and "Counterattack!"
    ]
    for clue in clues:
        if len(cards) > 1:
            cards = list(filter(clue, cards)) or cards
    return cards
