"""Who did what, and what a card does."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Final

from wowtcg.cli.faces import show_card
from wowtcg.cli.screen import Screen
from wowtcg.cli.terminal.board import Board
from wowtcg.decks.search import search
from wowtcg.message import Message
from wowtcg.raids import BOSS_SEAT

STYLES: Final = {"turn_began": "bold", "announced": "bold", "lost": "bold red", "destroyed": "red"}
MOST_LOOKED_UP: Final = 3


def narrate(screen: Screen, entries: Iterable[dict[str, Any]], names: Sequence[str]) -> None:
    for entry in entries:
        if line := screen.language.log_line(entry, names):
            indent = "" if entry["event"] == "turn_began" else "  "
            screen.tell(indent + line, STYLES.get(entry["event"], ""))


def verdict(board: Board) -> Message:
    winners = board.view["result"]["winners"]
    if not winners:
        return Message("The game is a draw.")
    if board.view["variant"] == "duel":
        return Message("{name} wins the game!", name=board.names[winners[0]])
    return Message("The raid has wiped: the Boss wins.") if BOSS_SEAT in winners else Message("The raiders win!")


def look_up(screen: Screen, typed: str, board: Board) -> bool:
    """Show the cards on the table that have this in their name, or else the best match in the pool."""
    wanted = typed.casefold()
    names = {card: f"{card.name}\n{screen.language.card_name(card)}".casefold() for card in board.visible()}
    cards = [card for card, name in names.items() if wanted in name][:MOST_LOOKED_UP] or search(typed, raid=True)[:1]
    for card in cards:
        show_card(card, screen)
    if not cards:
        screen.tell(Message("No card matches {query}.", query=typed), "red")
    return bool(cards)
