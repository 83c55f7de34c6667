"""The tables that a server has in memory: those that someone is at, and the last few that were left."""

from __future__ import annotations

from typing import Final

from wowtcg.message import Message
from wowtcg.tables.errors import Busy
from wowtcg.tables.history import History
from wowtcg.tables.store import Store
from wowtcg.tables.table import Table

MOST_OPEN: Final = 200
KEPT_IDLE: Final = 4  # so that reloading a page does not read the whole game again


class OpenTables:
    def __init__(self, store: Store) -> None:
        self.store: Final = store
        self.tables: Final[dict[str, Table]] = {}  # the one used longest ago first

    def has(self, id: str) -> bool:
        return id in self.tables and self.tables[id].revision == self.store.revision(id)

    def table(self, id: str, history: History | None = None) -> Table:
        """The one `Table` for this id, unless another program has since played on."""
        table = self.tables.get(id)
        if table is None or not table.listeners:
            self.require_room()
        if table is None or not self.has(id):
            self.close(id)
            table = Table.resume(self.store, id, history)
        return self.admit(table)

    def require_room(self) -> None:
        if sum(bool(table.listeners) for table in self.tables.values()) >= MOST_OPEN:
            raise Busy(Message("This server already has {most} tables open. Try again later.", most=MOST_OPEN))

    def admit(self, table: Table) -> Table:
        self.tables.pop(table.id, None)
        self.tables[table.id] = table
        self.tidy()
        return table

    def tidy(self) -> None:
        for id in [id for id, table in self.tables.items() if not table.listeners][:-KEPT_IDLE]:
            del self.tables[id]

    def close(self, id: str) -> None:
        if table := self.tables.pop(id, None):
            table.close()

    def delete(self, id: str) -> None:
        self.store.delete(id)
        self.close(id)
