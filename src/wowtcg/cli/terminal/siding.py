"""Between the games of a match: swapping cards with the side deck, and choosing who starts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from rich.columns import Columns

from wowtcg.cli.faces import show_card
from wowtcg.cli.screen import Screen
from wowtcg.cli.terminal import keyboard
from wowtcg.cli.terminal.menu import Entry, Menu
from wowtcg.decks.deck import counted
from wowtcg.message import Message
from wowtcg.tables import HOST, DeckList, Table, match


def prepare(screen: Screen, table: Table, seat: int, names: Sequence[str]) -> None:
    deck = table.setup.seats[seat].deck
    cards = _swapped(screen, deck, names[seat]) if deck is not None and deck.side else None
    starter = _starter(screen, names, seat) if seat == match.chooser(table.results) else None
    if cards is None and starter is None:
        keyboard.ask(screen, Message("Enter starts the next game."))
    table.next_game(HOST, seat, cards, starter)


def _swapped(screen: Screen, deck: DeckList, name: str) -> dict[str, int]:
    """Each card keeps one number throughout, wherever its copies are."""
    whole = deck.deck()
    cards = dict(enumerate(counted(whole.cards + whole.side), 1))
    main, side = Counter(deck.cards), Counter(deck.side)
    changed = True
    while True:
        if changed:
            for title, pile in ((Message("The main deck of {name}", name=name), main), (Message("Side deck"), side)):
                screen.tell(title, "bold")
                lines = [
                    screen.text(f"{number:>3} {screen.language.card_name(card)} x{pile[card.key]}")
                    for number, card in cards.items()
                    if pile[card.key]
                ]
                screen.show(Columns(lines, column_first=True))
        screen.tell(Message("To swap, type the number to take out and the one to bring in. Enter when you are ready."))
        typed = keyboard.ask(screen, name)
        if not typed:
            return dict(+main)
        word, rest = keyboard.parts(typed)
        out, into = (cards.get(keyboard.number(part) or 0) for part in (word, rest))
        changed = out is not None and into is not None and main[out.key] > 0 and side[into.key] > 0
        if word == "?" and into is not None:
            show_card(into, screen)
        elif out is None or into is None or not changed:
            screen.tell(Message("The first card must be in the main deck, and the second in the side deck."), "red")
        else:
            for pile, leaving, arriving in ((main, out, into), (side, into, out)):
                pile[leaving.key] -= 1
                pile[arriving.key] += 1


def _starter(screen: Screen, names: Sequence[str], chooser: int) -> int:
    menu = Menu(screen.say(Message("The loser chooses: who starts the next game?")), [Entry(name) for name in names])
    while True:
        menu.show(screen)
        if entry := menu.entry(keyboard.ask(screen, names[chooser])):
            return menu.entries.index(entry)
