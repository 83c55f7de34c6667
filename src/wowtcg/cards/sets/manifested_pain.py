"""The Signet of Manifested Pain makes a token that is named for a hero's race and class (CR 404.2)."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine import terms
from wowtcg.engine.model.state import State
from wowtcg.engine.tree.nodes import Fixed
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.moves import CreateToken
from wowtcg.powers.one_off import OneOffEffect

KINDS_OF_HERO = [
    *((race, class_) for race in terms.STANDARD_RACES for class_ in terms.CLASS_NAMES.values()),
    *((race, "Demon") for race in ("Dreadlord", "Eredar", "Imp", "Pit Lord", "Shivan", "Succubus")),
    ("Night Elf", "Demon", "Demonhunter"),
    ("Lich",),
    ("Monster",),
]


@dataclass(frozen=True, eq=False)
class CreateLikeness(OneOffEffect):
    """A save must be able to name a token, so each that might be needed is printed beforehand."""

    likenesses: tuple[CreateToken, ...]

    def wording(self) -> Message:
        return Message("Create an ally token with 2 melee ATK / 2 health and your hero's race and class.")

    def perform(self, game: State, scope: Scope) -> None:
        """The last is for a Boss, who has neither."""
        tags = game.hero(scope.you).printed.tags
        fitting = (likeness for likeness in self.likenesses if tags.issuperset(likeness.token.type_line))
        next(fitting, self.likenesses[-1]).perform(game, scope)

    def outcome(self) -> Outcome:
        return Outcome.STRENGTHEN


CREATE_LIKENESS = CreateLikeness(tuple(CreateToken(token(*tags, atk=2, health=2), Fixed(1)) for tags in KINDS_OF_HERO))
