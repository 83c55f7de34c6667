"""Which words of the card language really run in scenarios that assert something. `tools/census.py` reports on it.

A word leaves no trace of its name in the tree that it builds, so `Census` wraps each word, before any card is loaded,
to label the nodes that it makes. It then wraps the methods through which the engine runs a node. Compiled code can't
be wrapped, so this needs a process of its own on the plain source.
"""

import ast
import inspect
import sys
import textwrap
from collections import defaultdict
from enum import Enum, Flag
from functools import cache, wraps

from wowtcg import powers
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.modifiers import characteristics, in_force
from wowtcg.engine.modifiers.events import Occurrence
from wowtcg.engine.rules import zones
from wowtcg.engine.topics import OPENING_HAND
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Effect, Node, walk
from wowtcg.engine.tree.power import Continuous, Keyword, Modifier, Payment, PlayRule
from wowtcg.powers.changes import EveryClass, Shift
from wowtcg.powers.deckbuilding import Deckbuilding, Exclusion, Inclusion
from wowtcg.powers.groups import Group
from wowtcg.powers.triggers import Opening
from wowtcg.testing import Scenario

# Types, the reasons for which a card is unplayable and the declaring of tags have nothing to run.
WORDS = {
    name: word
    for name, word in vars(powers).items()
    if (isinstance(word, (Node, Enum)) or inspect.isfunction(word)) and name != "declare_tags"
}
RUNNING = "perform resume packets select matches one fits holds value signed_value admits refuses passes".split()


def _subclasses(base):
    return {base}.union(*map(_subclasses, base.__subclasses__()))


def _flat(values):
    for value in values:
        yield from _flat(value) if isinstance(value, (list, tuple)) else [value]


def _bearer(node):
    """An adjective is a group of one trait, and that trait outlives the group when it is joined to a noun."""
    is_bare = isinstance(node, Group) and not (node.kinds or node.side or node.zones or node.whose or node.within)
    return node.traits[0] if is_bare and len(node.traits) == 1 else node


@cache
def _asserts_something(function):
    """Whether it has an assertion that could fail."""
    tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    tests = [node.test for node in ast.walk(tree) if isinstance(node, ast.Assert)]
    return any(isinstance(part, ast.Name) for test in tests for part in ast.walk(test))


def _of_the_deal(running):
    """What runs as the opening hands are dealt, which is over before a scenario begins."""
    openings = {effect for card in running if isinstance(card, Definition) for effect in card.kit.openings}
    return (openings & running) | {node for node in running if isinstance(node, Shift) and node.topic == OPENING_HAND}


class Census:
    """A pytest plugin. `ran` gathers nodes, and the names of keywords, from each test that passes and asserts."""

    def __init__(self):
        self.__name__ = "census"  # pytest knows the plugin by this.
        self.labels = defaultdict(set)
        self.ran = set()
        self._running = set()
        self._is_scenario = False
        self._wrapped = set()
        for name, word in WORDS.items():
            if inspect.isfunction(word):
                setattr(powers, name, self._labelling(word, {name}))
            else:
                self.labels[_bearer(word)].add(name)
        for operator in ("__and__", "__or__", "__invert__"):
            setattr(Group, operator, self._labelling(getattr(Group, operator), set()))
        self._watch_engine()

    # Labelling nodes with the words that made them.

    def _labelling(self, word, names):
        @wraps(word)
        def labelled(*args, **kwargs):
            made = word(*args, **kwargs)
            for node in _flat([made]):
                self.labels[_bearer(node)] |= names | self._absorbed(node, [*args, *kwargs.values()])
            return made

        return labelled

    def _absorbed(self, node, arguments):
        """The words of arguments that do not run on their own: symbols, `ACTIVATE`, and groups merged into others."""
        kept, words = set(walk(node)), set()
        for argument in _flat(arguments):
            if isinstance(argument, Flag):
                words.update(*(self.labels.get(symbol, ()) for symbol in (argument, *argument)))
            elif isinstance(argument, (Node, Enum)) and _bearer(argument) not in kept:
                words |= self.labels.get(_bearer(argument), set())
        return words

    def default_words(self):
        """Those that a card uses by saying nothing, such as the usual duration."""
        functions = filter(inspect.isfunction, WORDS.values())
        defaults = [each.default for word in functions for each in inspect.signature(word).parameters.values()]
        return set().union(*(self.labels.get(default, ()) for default in defaults if isinstance(default, Enum)))

    def words_in(self, tree):
        return set().union(*(self.labels.get(node, ()) for node in walk(tree)))

    # Watching nodes run.

    def _after(self, owner, name, note):
        """Have `note` told the result and the arguments of each call. Gives the new function."""
        original = getattr(owner, name)

        @wraps(original)
        def watched(*args, **kwargs):
            result = original(*args, **kwargs)
            note(result, *args)
            return result

        setattr(owner, name, watched)
        return watched

    def _watch_engine(self):
        def started(*_):
            self._is_scenario = True

        def applied(binds, game, active, *_):
            if binds:
                self._running.update((active.modifier, active.clause.keyword))

        def consulted(has, game, card, bits):
            if has:
                self._running.update(each.name for each in characteristics.keywords(game, card) if each.bit & bits)

        self._after(Scenario, "__init__", started)
        self._after(in_force, "_binds", applied)
        self._after(zones, "create", lambda card, *_: self._running.add(card.definition))
        self._after(Occurrence, "describes", lambda fits, occurrence, *_: fits and self._running.add(occurrence))
        original = characteristics.has_keyword
        watched = self._after(characteristics, "has_keyword", consulted)
        for module in list(sys.modules.values()):
            if vars(module).get("has_keyword") is original:
                module.has_keyword = watched

    def _watch_nodes(self):
        """A modifier has run only once it applies, which `_watch_engine` sees to."""
        for kind in _subclasses(Node) - self._wrapped:
            self._wrapped.add(kind)
            for name in () if issubclass(kind, Modifier) else vars(kind).keys() & RUNNING:
                if inspect.isfunction(vars(kind)[name]):
                    self._after(kind, name, lambda _, node, *__: self._running.add(node))

    def has_run(self, node):
        if isinstance(node, Keyword) and isinstance(node.about, Action):
            return node.about.effect in self.ran
        if isinstance(node, Keyword):
            rules = [power for power in node.powers if isinstance(power, PlayRule)]
            return node.name in self.ran or any(map(self.has_run, rules))
        if isinstance(node, Continuous):
            return any(map(self.has_run, node.modifiers))
        if isinstance(node, Opening):
            return node.effect in self.ran
        if isinstance(node, EveryClass):  # It is part of the card, like a tag.
            return any(isinstance(card, Definition) and node in card.powers for card in self.ran)
        if isinstance(node, Payment):
            return node.action.effect in self.ran
        if isinstance(node, PlayRule):
            parts = [child.parts() if isinstance(child, Effect) else child for _, child in node.children()]
            return not self.ran.isdisjoint(_flat(parts))
        return node in self.ran

    def words_run(self):
        return set().union(*(words for node, words in self.labels.items() if self.has_run(node)))

    # The hooks of pytest.

    def pytest_runtest_setup(self):
        self._watch_nodes()
        self._running, self._is_scenario = set(), False

    def pytest_runtest_makereport(self, item, call):
        if call.when == "call" and call.excinfo is None and _asserts_something(item.function):
            # A hero's rule for its deck runs outside any game.
            deck_rules = {node for node in self._running if isinstance(node, (Deckbuilding, Exclusion, Inclusion))}
            self.ran |= self._running if self._is_scenario else deck_rules | _of_the_deal(self._running)
