"""Which words of the card language each card is written with, and which of them the scenario tests reach.

Both are read from the source, since a word leaves no trace of its name in the tree that it builds.
"""

import ast
from functools import cache
from pathlib import Path
from types import ModuleType

from wowtcg import powers
from wowtcg.cards import sets
from wowtcg.cards.pool import POOL
from wowtcg.raids import naxxramas as raid

LANGUAGE = powers.__name__
WORDS = frozenset(name for name, word in vars(powers).items() if name[0] != "_" and not isinstance(word, ModuleType))
# Something is put into play, played or passed in a scenario, or a deck is judged.
DEEDS = frozenset("put cast play use place attack fight resolve advance next_turn problems complaints".split())
SOURCE = Path(powers.__file__).parents[2]


class Module:
    def __init__(self, text):
        self.tree = ast.parse(text)
        self.imported = {}
        self.defined = {}
        for statement in self.tree.body:
            if isinstance(statement, ast.ImportFrom) and statement.names[0].name == "*":
                self.imported |= {word: (statement.module, word) for word in WORDS}
            elif isinstance(statement, ast.ImportFrom):
                self.imported |= {
                    alias.asname or alias.name: (statement.module, alias.name) for alias in statement.names
                }
            elif isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
                self.defined[statement.name] = statement
            elif isinstance(statement, (ast.Assign, ast.AnnAssign)):
                target = statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
                self.defined[ast.unparse(target)] = statement.value

    def words(self, code, seen=()):
        """Those in the code, and in the helpers and constants that it names."""
        found = set()
        for node in ast.walk(code):
            if isinstance(node, ast.Name):
                found |= self._behind(node.id, seen)
            elif isinstance(node, ast.Attribute) and self.imported.get(ast.unparse(node.value)) == ("wowtcg", "powers"):
                found.add(node.attr)
        return found

    def _behind(self, name, seen):
        if name in self.defined:
            code = self.defined[name]
            return set() if code in seen or _card_name(code) else self.words(code, (*seen, code))
        origin, original = self.imported.get(name, ("", ""))
        if origin == LANGUAGE:
            return {original}
        if origin.startswith(f"{raid.__name__}."):
            return _module(SOURCE / f"{origin.replace('.', '/')}.py")._behind(original, seen)
        return set()


@cache
def _module(path):
    return Module(path.read_text(encoding="utf-8"))


def _modules_of(package):
    return [_module(path) for path in sorted(Path(package.__file__).parent.rglob("*.py"))]


def _texts(code):
    return [node.value for node in ast.walk(code) if isinstance(node, ast.Constant) and isinstance(node.value, str)]


def _card_name(code):
    """The name, if this is a call that prints a card: its name comes first, and its key or number next."""
    heading = code.args[:2] if isinstance(code, ast.Call) else []
    if len(heading) == 2 and all(isinstance(part, ast.Constant) for part in heading) and heading[0].value in _names():
        return heading[0].value
    return None


@cache
def _names():
    return {*POOL.by_name, *[card.name for card in raid.CARDS]}


def _printings(package):
    for module in _modules_of(package):
        for code in ast.walk(module.tree):
            if _card_name(code):
                yield code.args[0].value, code.args[1].value, module.words(code)


@cache
def words_of_cards():
    """For each card of the pool, by its key."""
    keys = {card.key for card in POOL.cards}
    return {key: words for _, key, words in _printings(sets) if key in keys}


@cache
def words_of_raid_cards():
    return {name: words for name, _, words in _printings(raid)}


def words_of_raid():
    """Its rules speak the language too."""
    return {name for module in _modules_of(raid) for origin, name in module.imported.values() if origin == LANGUAGE}


def _is_scenario(test):
    calls = {ast.unparse(node.func).rpartition(".")[2] for node in ast.walk(test) if isinstance(node, ast.Call)}
    return bool(calls & DEEDS) and any(isinstance(node, ast.Assert) for node in ast.walk(test))


def reach(texts):
    """The keys of the cards that the tests in these sources name, and the words that they reach.

    A test counts only if it acts and asserts. It reaches the words that it spells out or its cards have.
    """
    keys, words = set(), set()
    for module in map(Module, texts):
        for name, test in module.defined.items():
            if name.startswith("test_") and _is_scenario(test):
                words |= module.words(test)
                for text in _texts(test):
                    key = POOL.by_name[text][0].key if text in POOL.by_name else text
                    keys |= {key} & words_of_cards().keys()
                    words |= words_of_cards().get(key, set()) | words_of_raid_cards().get(text, set())
    return keys, words
