"""The bases of code that one card has to itself. It lives beside the card, and brings its own wording."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from wowtcg.engine.tree.nodes import Amount, Condition, Effect, Selector
from wowtcg.message import Message
from wowtcg.powers.groups import Trait


@mypyc_attr(allow_interpreted_subclasses=True)
class OneOffEffect(Effect):
    def wording(self) -> Message:
        """Whole sentences."""
        raise NotImplementedError

    def question(self) -> Message:
        """The prompt of any decision that it asks for."""
        return self.wording()


@mypyc_attr(allow_interpreted_subclasses=True)
class OneOffCondition(Condition):
    def wording(self) -> Message:
        """A clause that can follow "if"."""
        raise NotImplementedError

    def is_public(self) -> bool:
        """Whether it reads only what everyone sees, so that a bot may work it out."""
        return False


@mypyc_attr(allow_interpreted_subclasses=True)
class OneOffAmount(Amount):
    def wording(self) -> Message:
        """A noun phrase, such as "the number of ..."."""
        raise NotImplementedError

    def is_public(self) -> bool:
        """Whether it reads only what everyone sees, so that a bot may work it out."""
        return False


@mypyc_attr(allow_interpreted_subclasses=True)
class OneOffSelector(Selector):
    def wording(self) -> Message:
        """A noun phrase."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class OneOffTrait(Trait):
    def wording(self) -> Message:
        """A phrase that can follow a noun."""
        raise NotImplementedError
