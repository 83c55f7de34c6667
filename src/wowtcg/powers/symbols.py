"""Damage types, factions, classes, zones, card types and durations.

Each family is a type of its own here, so that one can't stand in for another. The engine works with plain numbers,
and a word unwraps what it is given with `bits`.
"""

from __future__ import annotations

from enum import Enum, Flag
from typing import Final

from wowtcg.engine import terms
from wowtcg.engine.rules import lasting

__all__ = [
    "ALLIANCE",
    "ALL_CLASSES",
    "ARCANE",
    "CHAIN",
    "CHOSEN_TYPE",
    "DEATH_KNIGHT",
    "DECK",
    "DRUID",
    "EVERYWHERE",
    "FIRE",
    "FROST",
    "GRAVEYARD",
    "HAND",
    "HOLY",
    "HORDE",
    "HUNTER",
    "ITS_NEXT_TURN_ENDS",
    "MAGE",
    "MAGICAL",
    "MELEE",
    "MONSTER",
    "NATURE",
    "PALADIN",
    "PHYSICAL",
    "PLAY",
    "PRIEST",
    "RANGED",
    "REMOVED_ZONE",
    "ROGUE",
    "SHADOW",
    "SHAMAN",
    "THE_GAME",
    "THIS_TURN",
    "WARLOCK",
    "WARRIOR",
    "YOUR_NEXT_TURN_ENDS",
    "YOUR_NEXT_TURN_STARTS",
    "CardType",
    "DamageType",
    "Duration",
    "Faction",
    "HeroClass",
    "Zone",
]


class DamageType(Flag):
    """The types of damage (CR 205.1), which combine with `|`."""

    ARCANE = terms.ARCANE
    FIRE = terms.FIRE
    FROST = terms.FROST
    HOLY = terms.HOLY
    MELEE = terms.MELEE
    NATURE = terms.NATURE
    RANGED = terms.RANGED
    SHADOW = terms.SHADOW
    CHOSEN_TYPE = terms.CHOSEN_TYPE


class Faction(Flag):
    """The faction icons (CR 206.1), which combine with `|`."""

    ALLIANCE = terms.ALLIANCE
    HORDE = terms.HORDE
    MONSTER = terms.MONSTER


class HeroClass(Flag):
    """The class icons (CR 206.1), which combine with `|`."""

    DEATH_KNIGHT = terms.DEATH_KNIGHT
    DRUID = terms.DRUID
    HUNTER = terms.HUNTER
    MAGE = terms.MAGE
    PALADIN = terms.PALADIN
    PRIEST = terms.PRIEST
    ROGUE = terms.ROGUE
    SHAMAN = terms.SHAMAN
    WARLOCK = terms.WARLOCK
    WARRIOR = terms.WARRIOR


class Zone(Flag):
    """The zones (CR 415), which combine with `|`."""

    DECK = terms.DECK
    HAND = terms.HAND
    PLAY = terms.PLAY
    GRAVEYARD = terms.GRAVEYARD
    REMOVED = terms.REMOVED
    CHAIN = terms.CHAIN


class CardType(Flag):
    """The card types (CR 300), for `card` and `two_faced`. A power speaks of them through groups, such as `ALLY`."""

    HERO = terms.HERO
    ALLY = terms.ALLY
    ABILITY = terms.ABILITY
    WEAPON = terms.WEAPON
    ARMOR = terms.ARMOR
    ITEM = terms.ITEM
    QUEST = terms.QUEST
    LOCATION = terms.LOCATION
    RESOURCE = terms.RESOURCE
    LIKE_ALLY = terms.LIKE_ALLY
    EVENT = terms.EVENT
    MARK = terms.MARK
    PLACE = terms.PLACE


class Duration(Enum):
    """How long a lasting modifier lasts (CR 714.3)."""

    THIS_COMBAT = lasting.THIS_COMBAT
    THIS_TURN = lasting.THIS_TURN
    YOUR_NEXT_TURN_STARTS = lasting.YOUR_NEXT_TURN_STARTS
    YOUR_NEXT_TURN_ENDS = lasting.YOUR_NEXT_TURN_ENDS
    ITS_NEXT_TURN_ENDS = lasting.ITS_NEXT_TURN_ENDS
    ITS_NEXT_READY_STEP = lasting.ITS_NEXT_READY_STEP
    THE_GAME = lasting.THE_GAME


def bits(symbol: object, family: type[Flag]) -> int:
    """The engine's number for a symbol of this family, or 0 for None."""
    if symbol is None:
        return 0
    if not isinstance(symbol, Flag) or type(symbol) is not family:
        raise TypeError(f"{symbol!r} is not a {family.__name__}")
    return int(symbol.value)


def duration_name(duration: object) -> str:
    if not isinstance(duration, Duration):
        raise TypeError(f"{duration!r} is not a Duration")
    return str(duration.value)


ARCANE: Final = DamageType.ARCANE
"""Arcane damage."""
FIRE: Final = DamageType.FIRE
"""Fire damage."""
FROST: Final = DamageType.FROST
"""Frost damage."""
HOLY: Final = DamageType.HOLY
"""Holy damage."""
MELEE: Final = DamageType.MELEE
"""Melee damage."""
NATURE: Final = DamageType.NATURE
"""Nature damage."""
RANGED: Final = DamageType.RANGED
"""Ranged damage."""
SHADOW: Final = DamageType.SHADOW
"""Shadow damage."""
MAGICAL: Final = ARCANE | FIRE | FROST | HOLY | NATURE | SHADOW
"""Any damage type but melee and ranged."""
PHYSICAL: Final = MELEE | RANGED
"""Melee and ranged damage."""
CHOSEN_TYPE: Final = DamageType.CHOSEN_TYPE
"""The damage type that `choose_damage_type` gave."""

ALLIANCE: Final = Faction.ALLIANCE
"""The Alliance icon."""
HORDE: Final = Faction.HORDE
"""The Horde icon."""
MONSTER: Final = Faction.MONSTER
"""A Monster, which any deck may hold. A power speaks of one as `tagged("Monster")`."""

DEATH_KNIGHT: Final = HeroClass.DEATH_KNIGHT
"""The Death Knight icon."""
DRUID: Final = HeroClass.DRUID
"""The Druid icon."""
HUNTER: Final = HeroClass.HUNTER
"""The Hunter icon."""
MAGE: Final = HeroClass.MAGE
"""The Mage icon."""
PALADIN: Final = HeroClass.PALADIN
"""The Paladin icon."""
PRIEST: Final = HeroClass.PRIEST
"""The Priest icon."""
ROGUE: Final = HeroClass.ROGUE
"""The Rogue icon."""
SHAMAN: Final = HeroClass.SHAMAN
"""The Shaman icon."""
WARLOCK: Final = HeroClass.WARLOCK
"""The Warlock icon."""
WARRIOR: Final = HeroClass.WARRIOR
"""The Warrior icon."""
ALL_CLASSES: Final = DEATH_KNIGHT | DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR
"""All ten class icons. Any hero can use such a card, and unlike a neutral one it is a card of each class."""

DECK: Final = Zone.DECK
"""A deck, as a zone."""
HAND: Final = Zone.HAND
"""A hand, as a zone."""
PLAY: Final = Zone.PLAY
"""The play zone."""
GRAVEYARD: Final = Zone.GRAVEYARD
"""A graveyard, as a zone."""
REMOVED_ZONE: Final = Zone.REMOVED
"""The zone of cards removed from the game."""
CHAIN: Final = Zone.CHAIN
"""The chain, as a zone."""
EVERYWHERE: Final = DECK | HAND | PLAY | GRAVEYARD | REMOVED_ZONE | CHAIN
"""Every zone that a player's card can be in."""


THIS_TURN: Final = Duration.THIS_TURN
"""Until this turn ends."""
YOUR_NEXT_TURN_STARTS: Final = Duration.YOUR_NEXT_TURN_STARTS
"""Until the start of your next turn."""
YOUR_NEXT_TURN_ENDS: Final = Duration.YOUR_NEXT_TURN_ENDS
"""Until the end of your next turn."""
ITS_NEXT_TURN_ENDS: Final = Duration.ITS_NEXT_TURN_ENDS
"""Until the end of the next turn of the subject, or of its controller."""
THE_GAME: Final = Duration.THE_GAME
"""For the rest of the game."""
