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

OF_STANDARD_RACE = [(race, class_) for race in terms.STANDARD_RACES for class_ in terms.CLASS_NAMES.values()]
LATER_RACES = ("Goblin", "Worgen")
LATER_KINDS = """
    Scourge/Lich King, Human/Warlock/Scourge, Human/Death Knight/Scourge, Human/Rogue/Scourge,
    Vrykul/Mage/Scourge, Vrykul/Hunter/Scourge, Vrykul/Warrior/Scourge, Skeleton/Scourge, Val'kyr/Scourge,
    San'layn/Scourge, Risen/Drakkari/Scourge, Vrykul/Scourge, Warlock/Demon, Red Dragonkin/Aspect,
    Green Dragonkin/Aspect, Undead/Ranger, Blue Dragonkin/Aspect, Bronze Dragonkin/Aspect, Aspect/Black Dragonkin,
    Ogre/Death Knight, Murloc/Hunter, Naga/Mage, Murloc/Warrior, Water Elemental/Lord, Gnoll/Warrior, Dryad/Druid,
    Iso'rath, Satyr/Demon/Warlock, Ogre/Shaman, Demigod/Druid, Ancient/Druid, Murloc/Shaman, Tol'vir/Priest,
    Tol'vir/Paladin, Ethereal/Rogue, Pygmy/Mage/Warrior, Tol'vir/Paladin/Priest, Dryad/Druid/Hunter,
    Succubus/Demon/Rogue/Warlock, Ogre/Death Knight/Shaman, Infinite Dragonkin/Aspect, Stag/Beast/Demigod,
    High Elf/Hunter, Ogre/Mage, Orc/Rogue/Draenei, Warlock/Eredar/Demon, Hunter/Demon, Night Elf/Rogue/Demon,
    Warrior/Pit Lord/Demon, Satyr/Druid/Demon
"""
# A save names a likeness by its place here, so new ones go at the end.
KINDS_OF_HERO = [
    *(kind for kind in OF_STANDARD_RACE if kind[0] not in LATER_RACES),
    *((race, "Demon") for race in ("Dreadlord", "Eredar", "Imp", "Pit Lord", "Shivan", "Succubus")),
    ("Night Elf", "Demon", "Demonhunter"),
    ("Lich",),
    ("Monster",),
    *(kind for kind in OF_STANDARD_RACE if kind[0] in LATER_RACES),
    *(tuple(kind.strip().split("/")) for kind in LATER_KINDS.split(",")),
]


@dataclass(frozen=True, eq=False)
class CreateLikeness(OneOffEffect):
    """A save must be able to name a token, so each that might be needed is printed beforehand."""

    likenesses: tuple[CreateToken, ...]

    def wording(self) -> Message:
        return Message("Create an ally token with 2 melee ATK / 2 health and your hero's race and class.")

    def perform(self, game: State, scope: Scope) -> None:
        """A Boss, who has neither, gets a Monster."""
        tags = game.hero(scope.you).printed.tags
        monster = self.likenesses[KINDS_OF_HERO.index(("Monster",))]
        fitting = [each for each in self.likenesses if each is not monster and tags.issuperset(each.token.type_line)]
        max(fitting, key=lambda likeness: len(likeness.token.type_line), default=monster).perform(game, scope)

    def outcome(self) -> Outcome:
        return Outcome.STRENGTHEN


declare_tags(*{tag for kind in KINDS_OF_HERO for tag in kind})
CREATE_LIKENESS = CreateLikeness(tuple(CreateToken(token(*tags, atk=2, health=2), Fixed(1)) for tags in KINDS_OF_HERO))
