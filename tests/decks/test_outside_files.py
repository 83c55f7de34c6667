"""Lists that other people and programs wrote."""

import runpy
from collections import Counter
from pathlib import Path

from support.lists import SHARED, needs_shared

from wowtcg import load_deck
from wowtcg.decks.legality import problems
from wowtcg.decks.loading import read_deck
from wowtcg.decks.unresolved import Reason

pytestmark = needs_shared


def test_the_tournament_lists_are_legal_as_published():
    decks = [load_deck(path) for path in (SHARED / "decks/tournament").iterdir()]
    assert [problems(deck) for deck in decks] == [[]] * 10


def test_one_deck_from_four_programs_has_the_same_cards_outside_the_pool():
    readings = [read_deck(path) for path in (SHARED / "decks/other-programs").glob("famasin.*")]
    outside = [Counter({gap.cards[0].name: gap.count for gap in each.unresolved}) for each in readings]
    assert outside == [outside[0]] * 4
    assert outside[0]["Jadefire Trickster"] == 4
    for reading in readings:
        assert {gap.reason for gap in reading.unresolved} == {Reason.LATER}
        assert (reading.cards, reading.side) == (readings[0].cards, ())
        assert len(reading.cards) + sum(gap.count for gap in reading.unresolved) == 62


def test_the_printed_index_is_fresh():
    tool = runpy.run_path(str(Path(__file__).parents[2] / "tools/printed_index.py"))
    for path, table in tool["tables"](SHARED / "reference").items():
        assert path.read_text(encoding="utf-8") == table
