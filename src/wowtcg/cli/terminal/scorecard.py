"""Why a game ended, and what each seat did, as a table."""

from __future__ import annotations

from wowtcg.cli.screen import Screen
from wowtcg.message import Message
from wowtcg.tables import Table
from wowtcg.tables.scorecard import scorecard
from wowtcg.text import find_definition


def show_scorecard(screen: Screen, table: Table, names: list[str]) -> None:
    card = scorecard(table.history.steps, len(names), table.setup.mode == "raid")
    if card is None:
        return
    language = screen.language
    for reason in card.reasons(names):
        screen.tell(reason)
    rows = [
        [
            name,
            str(totals.damage.total()),
            str(totals.healing.total()),
            language.listed(language.card_name(find_definition(key)) for key in totals.best_cards()),
        ]
        for name, totals in zip(names, card.seats, strict=True)
    ]
    screen.show(screen.table(["", Message("Damage"), Message("Healing"), Message("Cards that did most")], rows))
