"""What is printed on a card."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine.terms import ALLY, CLASS_NAMES, EQUIPMENT, HERO, MONSTER, PLAYER
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Node
from wowtcg.engine.tree.power import Kit, Power, unused

if TYPE_CHECKING:
    from wowtcg.engine.rules.picking import Picking

NO_HEALTH: Final = -1
NO_ACTION: Final = Action()

# A tag of several words also counts as its last, if that is one of these: a Spectral Tiger is a Tiger (CR 202.1a).
TAGS_WITH_VARIETIES: Final = frozenset(
    (
        *("Bat", "Bear", "Bird", "Cat", "Dragon", "Dragonkin", "Egg", "Elemental", "Elf", "Hound", "Hunter", "Lord"),
        *("Ogre", "Orc", "Pirate", "Rabbit", "Racer", "Serpent", "Tiger", "Totem", "Wolf"),
    )
)


class Definition(Node):
    """One face of a card. A tag may end in its limit, as in "Pet (1)" (CR 414.3b)."""

    def __init__(
        self,
        name: str,
        kinds: int,
        *,
        key: str,
        set_code: str = "",
        number: int = 0,
        action: Action = NO_ACTION,
        powers: tuple[Power, ...] = (),
        instant: bool = False,
        ongoing: bool = False,
        hosts: int = 0,
        hosting: Picking | None = None,
        atk: int = 0,
        health: int = 0,
        defense: int = 0,
        strike_cost: int = 0,
        capacity: int = 0,
        damage_type: int = 0,
        factions: int = 0,
        classes: int = 0,
        tags: tuple[str, ...] = (),
        talents: tuple[str, ...] = (),
        professions: tuple[str, ...] = (),
        requires: tuple[str, ...] = (),
        reputation: str = "",
        token: bool = False,
        back: Definition | None = None,
        unplayable: str = "",
    ) -> None:
        self.name: Final = name
        self.kinds: Final = kinds
        self.key: Final = key  # how saves, views and translations name it
        self.set_code: Final = set_code
        self.number: Final = number
        self.action: Final = action
        self.cost: Final = action.resources
        self.powers: Final = powers
        self.kit: Final = Kit(powers)
        self.instant: Final = instant
        self.ongoing: Final = ongoing
        self.hosts: Final = hosts  # the card types of its host description (CR 400.6)
        self.hosting: Final = hosting  # chooses a host that fits its attach description (CR 400.7a)
        self.atk: Final = atk
        self.health: Final = health
        self.defense: Final = defense
        self.strike_cost: Final = strike_cost
        self.capacity: Final = capacity
        self.damage_type: Final = damage_type
        self.factions: Final = factions
        self.classes: Final = classes
        # Equipment for any hero has all ten icons (CR 206.1a), though the card lists often leave them out.
        self.class_icons: Final = classes or (sum(CLASS_NAMES) if kinds & EQUIPMENT and not token else 0)
        self.type_line: Final = tags
        self.talents: Final = talents  # a hero's spec, or an ability's school
        self.professions: Final = professions
        self.requires: Final = requires  # the hero needs one of these traits (CR 100.2b)
        self.reputation: Final = reputation
        self.token: Final = token
        self.back: Final = back
        self.unplayable: Final = unplayable  # why the card is not implemented, if it is not

        self.limits: Final[dict[str, int]] = {}
        self.tags: Final[set[str]] = set() if kinds & HERO else set(talents)  # CR 202.5
        for tag in tags:
            bare, _, limit = tag.partition(" (")
            self.tags.add(bare)
            if limit:
                self.limits[bare] = int(limit[:-1])
            if (last_word := bare.rpartition(" ")[2]) in TAGS_WITH_VARIETIES:
                self.tags.add(last_word)
        self.tags.update(self.kit.tags)
        if hosting is not None:  # CR 400.1
            self.tags.add("Attachment")
        if factions & MONSTER:
            self.tags.add("Monster")
        self.unique: Final = "Unique" in self.tags
        self.limited: Final = self.unique or len(self.limits) > 0
        self.totem: Final = "Totem" in self.tags and kinds & ALLY != 0
        self.mount: Final = "Mount" in self.tags
        self.stays: Final = ongoing or kinds & (HERO | ALLY | EQUIPMENT) != 0

    def children(self) -> list[tuple[str, Node]]:
        found: list[tuple[str, Node]] = []
        for power in self.powers:
            found.append((unused(power.label(), [label for label, _ in found]), power))
        found.append(("play", self.action))
        if self.hosting is not None:
            found.append(("host", self.hosting))
        if self.back is not None:
            found.append(("back", self.back))
        return found

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{self.name} {self.key}>"


BLANK: Final = Definition("", 0, key="blank")
SEAT: Final = Definition("", PLAYER, key="player")
STAND_IN: Final = Definition("", 0, key="stand-in", token=True)  # on the chain, for an effect or a duplicate
