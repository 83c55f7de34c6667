"""A decision's options, as a numbered list."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Final

from rich.table import Table
from rich.text import Text

from wowtcg.cli.faces import cost_of, numbers_of
from wowtcg.cli.screen import Screen
from wowtcg.cli.terminal import keyboard
from wowtcg.cli.terminal.board import Board, definition_of
from wowtcg.engine.model import decision
from wowtcg.engine.model.decision import Option
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.views import glimpse
from wowtcg.game import Game
from wowtcg.message import Message
from wowtcg.raids.base.announcements import ROUTE_DECISION
from wowtcg.raids.base.finding import find_place
from wowtcg.raids.base.progress import raid_in

MOST_LISTED: Final = 50
MOST_IN_FULL: Final = 12


@dataclass(frozen=True)
class Entry:
    """An option, or a heading that leads to `more`."""

    label: str
    key: str = ""
    card: Definition | None = None
    detail: Text = field(default_factory=Text)
    more: Menu | None = None


@dataclass(frozen=True)
class Menu:
    prompt: str
    entries: list[Entry]

    @cached_property
    def numbered(self) -> dict[int, Entry]:
        """Where the options are themselves numbers, as for X, each goes by its own."""
        if all(entry.key.startswith(decision.NUMBER) and entry.label.isdecimal() for entry in self.entries):
            return {int(entry.label): entry for entry in self.entries}
        return dict(enumerate(self.entries, 1))

    def entry(self, typed: str) -> Entry | None:
        number = keyboard.number(typed)
        return None if number is None else self.numbered.get(number)

    @property
    def is_long(self) -> bool:
        return len(self.entries) > MOST_LISTED

    def matching(self, typed: str) -> Menu:
        wanted = typed.casefold()
        return Menu(self.prompt, [each for each in self.entries if wanted in f"{each.label}\n{each.key}".casefold()])

    def describe(self, key: str) -> str:
        """Its numbers, and what it does."""
        for number, entry in self.numbered.items():
            if entry.key == key:
                return f"{number}. {entry.label}"
            if entry.more and (inner := entry.more.describe(key)):
                return f"{number} > {inner}"
        return ""

    def show(self, screen: Screen) -> None:
        screen.tell(self.prompt, "bold")
        grid = Table.grid(padding=(0, 1, 0, 0))
        grid.add_column(justify="right", style="bold yellow", min_width=3)
        grid.add_column(overflow="fold")
        for number, entry in list(self.numbered.items())[:MOST_LISTED]:
            line = Text("  ").join(filter(None, [screen.text(entry.label), entry.detail]))
            room = max(screen.out.width - 8, screen.text(entry.label).cell_len)
            if len(self.entries) > MOST_IN_FULL and line.cell_len > room + 3:
                line.truncate(room)  # `?` gives a card's text whole.
                line.append("...", "dim")
            grid.add_row(str(number), line)
        screen.show(grid)
        if self.is_long:
            screen.tell(Message("There are {count} in all. Type part of one to find it.", count=len(self.entries)))


def menu_of(game: Game, board: Board) -> Menu:
    """Any card in hand can be placed face down, so those options are folded into one."""
    pending, screen = game.decision, board.screen
    assert pending is not None
    prompt = screen.language.prompt(game.state, pending, board.names)
    entries = [_entry(game, board, option) for option in pending.options]
    placing = [entry for entry in entries if entry.key.startswith(decision.PLACE_DOWN)]
    if len(placing) > 1:
        inner = Menu(screen.say(Message("Which card becomes a resource, face down? Enter goes back.")), placing)
        folded = Entry(screen.say(Message("Place a card face down as a resource...")), more=inner)
        last = entries.index(placing[-1])
        entries = [*[entry for entry in entries[:last] if entry not in placing], folded, *entries[last + 1 :]]
    return Menu(prompt, entries)


def _entry(game: Game, board: Board, option: Option) -> Entry:
    pending, screen = game.decision, board.screen
    assert pending is not None
    label = screen.language.option(game.state, pending, option, board.names)
    seen = glimpse(game.state.cards[option.card], pending.seat)
    card = option.about if isinstance(option.about, Definition) else definition_of(seen)
    piece = board.in_play.get(option.card)
    if card is not None and option.card in board.namesakes:
        name = screen.language.card_name(card)
        label = label.replace(name, name + board.namesakes[option.card], 1)
    if card is None or option.verb in (decision.USE, decision.COMPLETE):
        return Entry(label, option.key, card)
    if pending.kind == ROUTE_DECISION:
        place = find_place(raid_in(game.state).spec, option.word)
        bosses = screen.language.listed(map(screen.language.card_name, place.bosses))
        standing = board.view["standing"]
        note = screen.say(_entry_note(place.resets, "heroic" in standing["options"])) if standing["defeated"] else ""
        return Entry(label, option.key, card, Text(f"{bosses}  {note}".rstrip(), "dim"))
    if piece is not None:
        keywords = screen.language.listed(map(screen.language.term, piece["keywords"]))
        return Entry(label, option.key, card, Text(keywords, "dim"))
    cost = cost_of(card, screen)
    parts = [
        Text(f"[{cost}]" if cost else "", "yellow"),
        Text(numbers_of(card, screen)),
        Text(screen.language.card_text(card).replace("\n", " / "), "dim"),
    ]
    return Entry(label, option.key, card, Text(" ").join(filter(None, parts)))


def _entry_note(resets: bool, heroic: bool) -> Message:
    if not resets:
        return Message("Nothing is reset, and the fallen stay out.")
    if heroic:
        return Message("Entering resets all cards and damage. The fallen stay out.")
    return Message("Entering resets all cards and damage, and revives the fallen.")
