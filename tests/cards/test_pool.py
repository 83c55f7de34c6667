"""The pool finds each card by its key, and the table of printings agrees with it."""

import pkgutil
import subprocess
import sys
from importlib import import_module

from wowtcg.cards import sets
from wowtcg.cards.pool import POOL
from wowtcg.cards.printings import by_card, rarity


def test_every_card_that_is_written_is_in_the_pool_once():
    modules = [import_module(each.name) for each in pkgutil.walk_packages(sets.__path__, f"{sets.__name__}.")]
    written = [card.key for module in modules for card in getattr(module, "CARDS", [])]
    assert sorted(written) == sorted(card.key for card in POOL.cards)


def test_each_card_has_its_name_and_rarity_in_the_table():
    assert [card.name for card in POOL.cards] == [by_card()[card.key][0].name for card in POOL.cards]
    assert rarity(POOL.definition("HOA-198")) == "Epic"


def test_reading_a_list_loads_only_the_files_of_its_own_cards():
    program = (
        "import sys; from wowtcg.decks.reading import read; read('Hero: Elendril\\n4 Parvink').problems();"
        "print(*sorted(name for name in sys.modules if name.startswith('wowtcg.cards.sets.') and name.count('.') > 3))"
    )
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert [name.rpartition(".")[2] for name in loaded] == ["alliance_allies", "heroes"]
