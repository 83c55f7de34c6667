"""Card types, damage types, zones and keywords, as bits that combine with `|`."""

from typing import Final

# Card types (CR 300).
HERO: Final = 1
ALLY: Final = 2
ABILITY: Final = 4
WEAPON: Final = 8
ARMOR: Final = 16
ITEM: Final = 32
QUEST: Final = 64
LOCATION: Final = 128
RESOURCE: Final = 256
LIKE_ALLY: Final = 512  # has health, and can be attacked or targeted as though it were an ally
EVENT: Final = 1024
MARK: Final = 2048
PLACE: Final = 4096
PLAYER: Final = 8192
EFFECT: Final = 16384  # stands on the chain for a link that is not a card
EQUIPMENT: Final = WEAPON | ARMOR | ITEM
CHARACTER: Final = HERO | ALLY | LIKE_ALLY
ANY_CARD: Final = HERO | ALLY | ABILITY | EQUIPMENT | QUEST | LOCATION | RESOURCE | EVENT

KIND_NAMES: Final = {
    HERO: "Hero",
    ABILITY: "Ability",
    ALLY: "Ally",
    WEAPON: "Weapon",
    ARMOR: "Armor",
    ITEM: "Item",
    QUEST: "Quest",
    LOCATION: "Location",
    EVENT: "Event",
    MARK: "Mark",
    PLACE: "Place",
    RESOURCE: "Resource",
}

TYPE_NAMES: Final = {  # CR 300.1: weapons, armor and items are one card type
    HERO: "Hero",
    ABILITY: "Ability",
    ALLY: "Ally",
    EQUIPMENT: "Equipment",
    QUEST: "Quest",
    LOCATION: "Location",
}

# Damage types (CR 205.1).
ARCANE: Final = 1
FIRE: Final = 2
FROST: Final = 4
HOLY: Final = 8
MELEE: Final = 16
NATURE: Final = 32
RANGED: Final = 64
SHADOW: Final = 128
CHOSEN_TYPE: Final = 256  # whichever was chosen

DAMAGE_NAMES: Final = {
    ARCANE: "Arcane",
    FIRE: "Fire",
    FROST: "Frost",
    HOLY: "Holy",
    MELEE: "Melee",
    NATURE: "Nature",
    RANGED: "Ranged",
    SHADOW: "Shadow",
}

# Trait icons (CR 206.1).
ALLIANCE: Final = 1
HORDE: Final = 2
MONSTER: Final = 4

FACTION_NAMES: Final = {ALLIANCE: "Alliance", HORDE: "Horde", MONSTER: "Monster"}

DEATH_KNIGHT: Final = 1
DRUID: Final = 2
HUNTER: Final = 4
MAGE: Final = 8
PALADIN: Final = 16
PRIEST: Final = 32
ROGUE: Final = 64
SHAMAN: Final = 128
WARLOCK: Final = 256
WARRIOR: Final = 512

CLASS_NAMES: Final = {
    DEATH_KNIGHT: "Death Knight",
    DRUID: "Druid",
    HUNTER: "Hunter",
    MAGE: "Mage",
    PALADIN: "Paladin",
    PRIEST: "Priest",
    ROGUE: "Rogue",
    SHAMAN: "Shaman",
    WARLOCK: "Warlock",
    WARRIOR: "Warrior",
}

ALLIANCE_RACES: Final = ("Draenei", "Dwarf", "Gnome", "Human", "Night Elf", "Worgen")
HORDE_RACES: Final = ("Blood Elf", "Orc", "Tauren", "Troll", "Undead", "Goblin")
STANDARD_RACES: Final = (*ALLIANCE_RACES[:-1], *HORDE_RACES, "Worgen")
RACES: Final = (*STANDARD_RACES, "Beast", "Demon", "Dragonkin", "Murloc", "Naga", "Ogre")
DRAGONKIN_COLORS: Final = (
    "Black Dragonkin",
    "Blue Dragonkin",
    "Bronze Dragonkin",
    "Green Dragonkin",
    "Red Dragonkin",
    "Twilight Dragonkin",
)

# Zones (CR 415). The last three are a Boss player's.
NOWHERE: Final = 0
DECK: Final = 1
HAND: Final = 2
PLAY: Final = 4
GRAVEYARD: Final = 8
REMOVED: Final = 16
CHAIN: Final = 32
ASIDE: Final = 64
EVENT_DECK: Final = 128
EVENT_GRAVEYARD: Final = 256
EVERYWHERE: Final = DECK | HAND | PLAY | GRAVEYARD | REMOVED | CHAIN
HIDDEN: Final = DECK | HAND | EVENT_DECK

ZONE_NAMES: Final = {
    DECK: "deck",
    HAND: "hand",
    PLAY: "play",
    GRAVEYARD: "graveyard",
    REMOVED: "removed",
    CHAIN: "chain",
    ASIDE: "aside",
    EVENT_DECK: "event_deck",
    EVENT_GRAVEYARD: "event_graveyard",
}

# The keywords that the rules themselves consult. The others are built from ordinary powers.
PROTECTOR: Final = 1
ELUSIVE: Final = 2
FEROCITY: Final = 4
STEALTH: Final = 8
LONG_RANGE: Final = 16
UNTARGETABLE: Final = 32
CONSPICUOUS: Final = 64
IMMUNE: Final = 128
DUAL_WIELD: Final = 256
TWO_HANDED_DUAL_WIELD: Final = 512
RANGED_DUAL_WIELD: Final = 1024
SEXTUPLE_WIELD: Final = 2048
DUAL_SHIELD: Final = 4096
INFINITE_WIELD: Final = 8192
SMASH: Final = 16384
FROM_WEAPON: Final = STEALTH | LONG_RANGE | CONSPICUOUS | SMASH  # CR 303.2b

# What an unnamed counter adds to ATK, health and DEF (CR 404.1c).
COUNTER_BONUS: Final = {
    "+1/+1": (1, 1, 0),
    "-1/-1": (-1, -1, 0),
    "+1 ATK": (1, 0, 0),
    "-1 ATK": (-1, 0, 0),
    "+1 health": (0, 1, 0),
    "-1 health": (0, -1, 0),
    "+1 DEF": (0, 0, 1),
    "-1 DEF": (0, 0, -1),
}

MAX_SEATS: Final = 8
EVERYONE: Final = 511  # a bit for each seat, and one more for spectators
SPECTATOR: Final = MAX_SEATS
UNBOUNDED: Final = 1_000_001  # "all" and "any number" (CR 104.1)


def names(mask: int, table: dict[int, str]) -> list[str]:
    return [name for bit, name in table.items() if mask & bit]
