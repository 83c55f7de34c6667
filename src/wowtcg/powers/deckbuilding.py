"""A hero's own rule for what its deck may hold (CR 100.2e). It speaks of printed cards, outside any game."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine.model.definition import Definition
from wowtcg.engine.terms import MONSTER
from wowtcg.engine.tree.nodes import Node, walk
from wowtcg.engine.tree.power import Kit, Power
from wowtcg.powers.groups import CARD, Group
from wowtcg.powers.harm import Deal
from wowtcg.powers.symbols import DamageType, HeroClass, bits
from wowtcg.powers.tags import TALENT_SPECS, known_keyword, known_tag, known_tags

__all__ = ["deckbuilding", "excluding", "including"]


def talent_of(card: Definition) -> str:
    """The spec that a Talent belongs to, or an empty string for any other card (CR 100.2c)."""
    return next((trait for trait in card.requires if trait in TALENT_SPECS), "")


@dataclass(frozen=True, eq=False)
class Inclusion(Node):
    """Cards of these types that fit every field that is not empty."""

    kinds: int
    neutral: bool = False
    tags: tuple[str, ...] = ()  # any of them
    keyword: str = ""
    classes: int = 0
    icon: int = 0  # its ATK's damage type
    deals: int = 0  # a type of damage that its text deals
    least_cost: int = 0
    either_faction: bool = False  # It has a faction icon, and the deck keeps to one faction.
    talent: str = ""  # It admits the Talents of this spec too.
    reputation: str = ""

    def admits(self, card: Definition) -> bool:
        return (
            (not self.kinds or card.kinds & self.kinds != 0)
            and not (self.neutral and (card.factions or card.class_icons))
            and (not self.tags or not card.tags.isdisjoint(self.tags) or self._is_for_tagged_hero(card))
            and (not self.keyword or any(keyword.name == self.keyword for keyword in card.kit.keywords))
            and (not self.classes or card.class_icons & self.classes != 0)
            and (not self.icon or card.damage_type & self.icon != 0)
            and (not self.deals or any(isinstance(node, Deal) and node.types & self.deals for node in walk(card)))
            and card.cost >= self.least_cost
            and (not self.either_faction or (card.factions & ~MONSTER != 0 and not card.class_icons))
            and card.reputation == self.reputation
            and (not card.requires or self.talent in card.requires or self._is_for_tagged_hero(card))
        )

    def _is_for_tagged_hero(self, card: Definition) -> bool:
        """A rule that asks for Traitor or Scourge cards can't mean to refuse them for needing such a hero."""
        return any(tag in card.requires for tag in self.tags if tag in ("Traitor", "Scourge"))


@dataclass(frozen=True, eq=False)
class Deckbuilding(Power):
    """Only these, and none with a reputation or a Hero Required line that they do not name."""

    inclusions: tuple[Inclusion, ...]

    def add_to(self, kit: Kit) -> None:
        pass

    def admits(self, card: Definition) -> bool:
        return any(part.admits(card) for part in self.inclusions)


@dataclass(frozen=True, eq=False)
class Exclusion(Power):
    """The usual rules apply besides (CR 100.2e)."""

    talents: bool
    classes: bool

    def add_to(self, kit: Kit) -> None:
        pass

    def refuses(self, card: Definition) -> bool:
        is_talent = talent_of(card) != ""
        return card.factions & ~MONSTER != 0 or (self.talents and is_talent) or (self.classes and card.class_icons != 0)


def excluding(*, talents: bool = False, classes: bool = False) -> Power:
    """For a Monster hero: its deck can't hold Alliance or Horde cards, nor Talents or class cards if it says so."""
    return Exclusion(talents, classes)


def deckbuilding(*inclusions: Inclusion) -> Power:
    """For a hero: its deck may hold only cards that one of these admits (CR 100.2e)."""
    return Deckbuilding(inclusions)


def including(
    kind: Group = CARD,
    *tags: str,
    neutral: bool = False,
    keyword: str = "",
    classes: HeroClass | None = None,
    icon: DamageType | None = None,
    deals: DamageType | None = None,
    least_cost: int = 0,
    either_faction: bool = False,
    talent: str = "",
    reputation: str = "",
) -> Inclusion:
    """For `deckbuilding`: cards of this kind, with any of these tags, that fit each other fact given."""
    return Inclusion(
        kind.kinds,
        neutral,
        known_tags(tags),
        keyword and known_keyword(keyword),
        bits(classes, HeroClass),
        bits(icon, DamageType),
        bits(deals, DamageType),
        least_cost,
        either_faction,
        talent and known_tag(talent),
        reputation and known_tag(reputation),
    )
