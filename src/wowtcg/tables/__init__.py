"""Games with people at them: seats, stops, undo, matches and saves. Nothing here opens a socket.

table = Table.open(Store(), SetUp(mode="duel", seats=default_seats("duel")))
while table.phase == "playing":
    if not table.let_bots_move():
        table.answer(HOST, table.state, table.decision_for(HOST).options[0].key)
"""

from wowtcg.tables.errors import Busy, NoSuchTable, Refused, Stale, StorageError
from wowtcg.tables.names import seat_names
from wowtcg.tables.participants import HOST, SPECTATORS
from wowtcg.tables.replay import Replay
from wowtcg.tables.savefile import SUFFIX, SaveFile
from wowtcg.tables.session import News
from wowtcg.tables.setup import DeckList, Seat, SetUp, default_seats
from wowtcg.tables.stops import Stops
from wowtcg.tables.store import Store
from wowtcg.tables.table import Table
from wowtcg.tables.thinking import think

__all__ = [
    "HOST",
    "SPECTATORS",
    "SUFFIX",
    "Busy",
    "DeckList",
    "News",
    "NoSuchTable",
    "Refused",
    "Replay",
    "SaveFile",
    "Seat",
    "SetUp",
    "Stale",
    "Stops",
    "StorageError",
    "Store",
    "Table",
    "default_seats",
    "seat_names",
    "think",
]
