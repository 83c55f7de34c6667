"""What the engine needs to know about the card pool, which it is handed."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from wowtcg.engine.model.decision import Option
from wowtcg.engine.model.definition import Definition


@mypyc_attr(allow_interpreted_subclasses=True)
class Catalogue:
    def definition(self, key: str) -> Definition:
        """Raises KeyError for a key that it does not have."""
        raise NotImplementedError

    def playable_by(self, hero: Definition) -> list[Definition]:
        """The cards that a deck of this hero's may hold, for guessing at unseen ones."""
        raise NotImplementedError

    def most_copies(self) -> int:
        """Of one name in a deck, for guessing too."""
        raise NotImplementedError

    def names(self, kinds: int) -> list[Option]:
        """An option for each name of a card of these types. The list is made once and shared."""
        raise NotImplementedError

    def ally_types(self) -> list[Option]:
        """An option for each tag on an ally's type line (CR 202.4)."""
        raise NotImplementedError
