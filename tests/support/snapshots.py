"""Everything in a game's state, found by looking rather than by a list that could miss a new attribute."""

from functools import cache

from wowtcg.engine.tree.nodes import Node

# What a copy does not carry over, or makes afresh.
UNCOPIED = {"log", "owns_index", "reading", "has_no_response"}
SHARED = {"variant", "rules", "catalogue"}


def attributes(thing):
    return _slots(type(thing)) or sorted(vars(thing))


@cache
def _slots(kind):
    """A compiled class has no `__dict__`."""
    return [
        name for name, member in vars(kind).items() if type(member).__name__ == "getset_descriptor" and name[0] != "_"
    ]


def snapshot(thing):
    if thing is None or isinstance(thing, (int, str, Node)):
        return thing
    if isinstance(thing, (list, tuple)):
        return [snapshot(item) for item in thing]
    if isinstance(thing, dict):
        return {key: snapshot(value) for key, value in thing.items()}
    return {name: snapshot(getattr(thing, name)) for name in attributes(thing) if name not in UNCOPIED | SHARED}
