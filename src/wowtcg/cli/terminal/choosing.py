"""Making sense of what is typed at one decision."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Final

from wowtcg.cli.terminal import orders
from wowtcg.cli.terminal.menu import Entry, Menu
from wowtcg.engine.model import decision
from wowtcg.message import Message
from wowtcg.tables import HOST

if TYPE_CHECKING:
    from wowtcg.cli.terminal.session import Session

SEVERAL: Final = (decision.TARGET, decision.CHOOSE, decision.HAND_LIMIT, decision.PAYMENT)
REPEATED: Final = re.compile(r"(\d+)(?:[x*×](\d{1,3}))?", re.IGNORECASE)


class Choosing:
    """`menu` is the part of the `whole` that is on show. While `responding`, Enter passes."""

    def __init__(self, session: Session, whole: Menu, responding: bool) -> None:
        pending = session.game.decision
        assert pending is not None
        self.session: Final = session
        self.pending: Final = pending
        self.whole: Final = whole
        self.menu = whole
        self.responding: Final = responding
        self.takes_several: Final = pending.kind in SEVERAL and pending.amount > 1

    def reminder(self) -> Message:
        can = self.session.table.can(HOST)
        hints = [
            (self.responding, Message("Enter: pass")),
            (self.takes_several, Message("several at once: 1 2 or 2x3")),
            (can["cancel"], Message("c: cancel")),
            (can["undo"] and not can["cancel"], Message("u: undo")),
            (True, Message("?2 or ?name: card text, b: board, h: hint, help: more")),
        ]
        return Message("({notes})", notes=[hint for applies, hint in hints if applies])

    def take(self, typed: str) -> None:
        entries, order = self._entries(typed), orders.find(typed)
        if entries and entries[0].more:
            self._show(entries[0].more)
        elif entries:
            self._answer([entry.key for entry in entries])
        elif self.responding and not typed:
            self._answer([decision.PASS])
        elif not typed or (self.menu is not self.whole and order is orders.UNDO):
            self._show(self.whole)
        elif self.whole.is_long and order is None and (found := self.whole.matching(typed)).entries:
            self._show(found)
        else:
            orders.obey(self.session, typed, self.menu)

    def _show(self, menu: Menu) -> None:
        self.menu = menu
        menu.show(self.session.screen)

    def _entries(self, typed: str) -> list[Entry]:
        """Empty unless all that was typed is options."""
        if entry := self.menu.entry(typed):
            return [entry]
        entries = []
        for word in re.findall(r"[^\s,，]+", typed) if self.takes_several else []:
            match = REPEATED.fullmatch(word)
            if match is None or (entry := self.menu.entry(match[1])) is None:
                return []
            entries += [entry] * int(match[2] or 1)
        return entries[: self.pending.amount]

    def _answer(self, keys: list[str]) -> None:
        """For as long as the same question is being asked."""
        table, asked = self.session.table, self.pending
        for key in keys:
            now = table.decision_for(HOST)
            if now is None or (now.seat, now.kind, now.about) != (asked.seat, asked.kind, asked.about):
                return
            if all(option.key != key for option in now.options):
                return
            if key == decision.PASS and not self.session.agrees_to_pass():
                return
            table.answer(HOST, table.state, key)
