"""Lists that other people and programs wrote."""

import runpy
from dataclasses import replace
from pathlib import Path

import pytest
from support.lists import SHARED, needs_shared
from support.random_games import answers

from wowtcg import Game, load_deck
from wowtcg.cards.formats import FORMATS
from wowtcg.decks.legality import problems

pytestmark = needs_shared


def test_the_tournament_lists_are_legal_as_published():
    decks = [load_deck(path) for path in (SHARED / "decks/tournament").iterdir()]
    assert [problems(deck) for deck in decks] == [[]] * 10


def plays_to_the_end(deck, format):
    game = Game.duel(deck, deck, seed=1, format=format)
    list(answers(game, 1))
    return game.result is not None


def test_one_deck_from_four_programs_has_the_same_cards_and_plays():
    decks = [replace(load_deck(path), name="") for path in (SHARED / "decks/other-programs").glob("famasin.*")]
    assert decks == [decks[0]] * 4
    assert (decks[0].hero.name, len(decks[0].cards)) == ("Fama'sin the Lifeseer", 61)
    assert plays_to_the_end(decks[0], "core")
    assert problems(decks[0], format=FORMATS["naxxramas"])


@pytest.mark.parametrize(("name", "unfit"), [("2009-varanis-dmf-koln", "core"), ("2011-leisha-worlds", "naxxramas")])
def test_the_later_lists_are_legal_as_published_and_play(name, unfit):
    deck = load_deck(SHARED / "decks/later" / f"{name}.txt")
    assert plays_to_the_end(deck, "classic")
    assert problems(deck, format=FORMATS[unfit])


def test_the_printed_index_is_fresh():
    tool = runpy.run_path(str(Path(__file__).parents[2] / "tools/printed_index.py"))
    for path, table in tool["tables"](SHARED / "reference").items():
        assert path.read_text(encoding="utf-8") == table
