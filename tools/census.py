"""Checks that each word of the card language, and each peculiar card, runs in a scenario that asserts something.

python tools/census.py          every word and card
python tools/census.py SW NAX   only what is peculiar to these sets or raids, from the test files that name their cards
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / "src"), str(ROOT / "tests")]  # A compiled copy of the package can't be traced.

import pytest  # noqa: E402
from support.word_census import WORDS, Census  # noqa: E402

from wowtcg import raids  # noqa: E402
from wowtcg.cards import sets  # noqa: E402
from wowtcg.cards.pool import POOL  # noqa: E402
from wowtcg.engine.tree.nodes import walk  # noqa: E402

SCENARIO_FOLDERS = ("cards", "raid", "raids", "rules", "words")
NOT_SCENARIOS = ("test_census.py", "test_no_card_does_nothing.py", "test_soak.py", "test_typing.py")
MOST_PECULIAR = 0.05


def scenario_files():
    files = [path for folder in SCENARIO_FOLDERS for path in sorted((ROOT / "tests" / folder).rglob("test_*.py"))]
    return [path for path in files if path.name not in NOT_SCENARIOS]


def run(census, files):
    options = ["-q", "-m", "not slow", "-p", "no:cacheprovider"]
    if files and pytest.main([*options, *map(str, files)], [census]) != 0:
        sys.exit("The scenarios must pass before they can be counted.")


def code_of(card):
    return card.key.partition("-")[0]


def peculiar_nodes(census, card, uses):
    """Its own code, and what it says with a word that no other card of the pool uses."""
    return [
        node
        for node in walk(card)
        if type(node).__module__.startswith(sets.__name__)
        or any(uses[word] == 1 for word in census.labels.get(node, ()))
    ]


def problems(census, codes):
    words = {card: census.words_in(card) for card in (*POOL.cards, *raids.raid_cards())}
    chosen = [card for card in words if not codes or code_of(card) in codes]
    others = set().union(*(words[card] for card in words.keys() - chosen))
    wanted = set().union(*(words[card] for card in chosen)) - others if codes else set(WORDS)
    uses = Counter(word for card in POOL.cards for word in words[card])
    peculiar = {card: nodes for card in POOL.cards if (nodes := peculiar_nodes(census, card, uses))}
    rules = [census.words_in(node) for raid in raids.all_raids() for node in raid.nodes().values()]
    unused = wanted.difference(*words.values(), *rules, census.default_words())

    files = scenario_files()
    if codes:
        names = [f'"{text}"' for card in chosen for text in (card.name, card.key)]
        files = [path for path in files if any(map(path.read_text(encoding="utf-8").__contains__, names))]
    run(census, files)

    untried = [
        card
        for card in peculiar.keys() & chosen
        if not card.unplayable and not (card in census.ran and all(map(census.has_run, peculiar[card])))
    ]
    print(f"{len(wanted & census.words_run())} of {len(wanted)} words ran. {len(peculiar)} cards are peculiar.")
    yield from (f"No scenario runs the word {word}." for word in sorted(wanted - census.words_run()))
    yield from sorted(f"No scenario runs what is peculiar to {card.name} ({card.key})." for card in untried)
    yield from (f"No card uses the word {word}." for word in sorted(unused))
    if len(peculiar) > MOST_PECULIAR * len(POOL.cards):
        yield f"More than {MOST_PECULIAR:.0%} of the cards have code of their own, or a word that no other uses."


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("codes", nargs="*", metavar="CODE")
    parser.add_argument("--words-run-by", type=Path, metavar="FILE", help="only list the words that one test file runs")
    arguments = parser.parse_args()
    if unknown := set(arguments.codes) - {*sets.SETS, *raids.RAIDS.values()}:
        parser.error(f"there is no set or raid {', '.join(sorted(unknown))}")
    census = Census()
    if arguments.words_run_by:
        run(census, [arguments.words_run_by])
        print(json.dumps(sorted(census.words_run())))
    else:
        sys.exit("\n".join(problems(census, arguments.codes)) or 0)


if __name__ == "__main__":
    main()
