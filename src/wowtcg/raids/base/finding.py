"""A raid's bosses, places and options, by what a user typed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from wowtcg.engine.model.definition import Definition
from wowtcg.errors import IllegalSetUp
from wowtcg.message import Message
from wowtcg.raids.base.spec import Place, RaidOption, Spec

Spelling = Callable[[Definition], str]  # what a user might call a card


def _letters(text: str) -> str:
    return "".join(letter for letter in text.casefold() if letter.isalnum())


def _fits(typed: str, name: str, key: str) -> bool:
    """Whether the name holds what was typed, or the key is that, whatever the case and the punctuation."""
    letters = _letters(typed)
    return letters != "" and (letters in _letters(name) or letters == _letters(key))


def find_boss(spec: Spec, name: str, spelling: Spelling = str) -> Definition:
    """By its key, or by any part of its name that fits no other."""
    found = [
        boss
        for boss in spec.bosses
        if _fits(name, spelling(boss), boss.key) or _fits(name, str(spec.title_of(boss)), "")
    ]
    if len(found) == 1:
        return found[0]
    titles = [spec.title_of(boss) for boss in found or spec.bosses]
    if found:
        raise IllegalSetUp(Message("{name} fits more than one boss: {bosses}.", name=repr(name), bosses=titles))
    raise IllegalSetUp(Message("There is no boss {name}. Choose one of: {bosses}.", name=repr(name), bosses=titles))


def find_place(spec: Spec, name: str, spelling: Spelling = str) -> Place:
    def is_meant(place: Place) -> bool:
        card = place.title
        return _fits(name, spelling(card), card.key) if isinstance(card, Definition) else _fits(name, place.name, "")

    found = list(filter(is_meant, spec.places))
    if len(found) != 1:
        names = [place.name for place in spec.places]
        raise IllegalSetUp(Message("There is no place {name}. Choose one of: {places}.", name=repr(name), places=names))
    return found[0]


def find_options(spec: Spec, names: Iterable[str]) -> tuple[RaidOption, ...]:
    """In the raid's own order, and each once."""
    wanted = list(names)
    known = [option.name for option in spec.options]
    for name in wanted:
        if name not in known:
            slots = {"raid": spec.title, "name": repr(name[:40])}
            if known:
                raise IllegalSetUp(Message("{raid} has no option {name}. It has: {options}.", options=known, **slots))
            raise IllegalSetUp(Message("{raid} has no options, so {name} can't be chosen.", **slots))
    return tuple(option for option in spec.options if option.name in wanted)


def with_heroic(options: Sequence[str], heroic: bool) -> list[str]:
    """The manual gives the option "heroic" a flag of its own, beside the list of a raid's options."""
    names = options.split(",") if isinstance(options, str) else options
    return list(dict.fromkeys([*names, "heroic"] if heroic else names))
