"""The tags, talents, professions and keywords that a card may name, so that a misspelt one is refused."""

from __future__ import annotations

from difflib import get_close_matches
from typing import Final

__all__ = ["declare_tags"]


def _listed(text: str) -> set[str]:
    return {word.strip() for word in text.split(",")} - {""}


TAGS: Final = _listed("""
    Abomination, Abyssal, Affliction, Air Elemental, Air Totem, Alchemist, Alchemy, Aldor, Alliance, Ancient, Arakkoa,
    Arcane, Arena, Argent Crusade, Armor Set, Arms, Aspect, Assassination, Attachment, Aura, Axe,
    Back, Bag, Balance, Bandage, Banshee, Battleground, Battlemage, Battlemaster, Bear, Bear Form, Beast,
    Beast Mastery, Beastmaster, Bird, Black Dragon, Black Dragonkin, Blacksmithing, Blacksmithing Master, Blessing,
    Blighthound, Blocker, Blood, Blood Elf, Blue Dragonkin, Boar, Bog Beast, Boss, Bow, Brewmaster, Broken,
    Bronze Dragonkin,
    Carrion Bird, Cat, Cat Form, Chest, Chicken, Chimaera, City, Cloth, Combat, Combo, Consort, Cook, Core Hound,
    Crab, Crocolisk, Crossbow, Crypt Fiend, Crypt Lord, Curse,
    Dagger, Death Knight, Deathcharger, Demigod, Demon, Demonhunter, Demonology, Destruction, Discipline, Disease,
    Distiller, Doomguard, Draenei, Dragon, Dragonhawk, Dragonkin, Dragonling, Drakkari, Dreadlord, Dreadsteed, Druid,
    Drunks, Dwarf,
    Earth Elemental, Earth Totem, Elder Sage, Elekk, Elemental, Elf, Enchanting, Engineer, Engineering, Enhancement,
    Eredar, Ethereal,
    Faire, Fanatic, Feet, Fel Orc, Felguard, Felhunter, Feral, Finishing Move, Fire, Fire Elemental, Fire Totem,
    Fishing Pole, Fist, Flesh Giant, Flesh Titan, Flight Master, Form, Fortuneteller, Frog, Frost, Frost Wyrm,
    Furbolg, Fury,
    Gambler, Gargoyle, Geist, Ghost Cow, Ghoul, Giant, Giant Spider, Gladiator, Gnoll, Gnome, Goblin, Gorilla,
    Green Dragonkin, Gronn, Gryphon, Gryphon Rider, Guardian, Gun,
    Halaani, Hands, Hawkstrider, Head, Hearthstone, Herbalism, High Chieftain, Hippogryph, Holy, Horde, Horse,
    Horseman, Horsemen, Human, Hunter, Hyena,
    Imp, Infernal, Inscription,
    Jewelcrafting, Judgement,
    Keeper of the Grove, King, Knife, Kodo,
    Leather, Leatherworking, Leatherworking Master, Legs, Lich, Lich King, Lord, Loyal,
    Mace, Mage, Mail, Marksmanship, Mechanical, Mechanostrider, Melee, Message, Mining, Minion, Mirror, Mok'Nathal,
    Monk, Monster, Moth, Mount, Muradin, Murloc,
    Naaru, Naga, Neck, Necromancer, Nerubian, Netherdrake, Night Elf, Nightsaber, Ninja,
    Objective, Off-Hand, Ogre, Orc, Owl,
    Paladin, Pandaren, Panther, Peasant, Penguin, Pet, Pirate, Pit Lord, Plague-dog, Plate, Poison, Polar Bear,
    Polearm, Potion, Presence, Priest, Protection,
    Queen,
    Ram, Ranged, Ranger, Raptor, Ravager, Red Dragonkin, Reindeer, Relic, Repair Bot, Researcher, Restoration,
    Retribution, Rhino, Ring, Ringleader, Risen, Rocket, Rogue, Rune,
    San'layn, Satyr, Scarab, Scorpid, Scourge, Scryer, Seal, Serpent, Shade, Shadow, Shadow Hunter, Shadow Silhouette,
    Shadowfiend, Shaman, Sharpshooter, Sheep, Shield, Shivan, Shoulder, Shout, Shuriken, Skeleton, Skinning, Snake,
    Spectral, Spectral Tiger, Spider, Spirit, Spore, Spore Bat, Staff, Stance, Sting, Subtlety, Succubus, Survival,
    Survivor, Sword,
    Tabard, Tailoring, Tailoring Master, Talent, Tallstrider, Taunka, Tauren, Terenas, Tiger, Timber Wolf, Tinker,
    Tol'vir, Totem, Traitor, Treant, Trinket, Troll, Turtle, Twilight Dragonkin, Two-Handed, Two-Headed Ogre,
    Undead, Unholy, Unique, Unlimited, Unrelenting,
    Val'kyr, Varok, Voidwalker, Vrykul,
    Waist, Wall, Wand, Warden, Warglaive, Warhorse, Warlock, Warp Stalker, Warrior, Wasp, Water Elemental,
    Water Totem, Widow, Wight, Wind Rider, Wind Serpent, Wisp, Wolf, Worgen, Worshipper, Wrist,
    Yeti,
    Zombie,
""")

KEYWORD_NAMES: Final = _listed("""
    AWESOME, Aberration, Absorb, Arcane Torrent, Artifact, Assault, Bear Form, Berserking, Cat Form, Conspicuous,
    Death Rattle, Diplomacy, Dual Shield, Dual Wield, Echo, Elusive, Enrage, Escape Artist, Eternal, Ferocity,
    Find Treasure, Finishing Move, Hardiness, Harmonize, Haste, Immune, Infinite Wield, Inspire, Inspiring Presence,
    Invincible, Irradiated, Long-Range, Mend, Portal, Preparation, Protector, Ranged Dual Wield, Resistance, Rift,
    Sabotage, Sentinel, Sextuple Wield, Shadowmeld, Smash, Spellshield, Stash, Stealth, Thrown, Time is Money, Trap,
    Two-Handed Dual Wield, Untargetable, War Stomp, Will of the Forsaken,
""")


def declare_tags(*tags: str) -> None:
    """Allow tags that only one set or raid has. Call it above the first card that has or names them."""
    TAGS.update(tags)


def _refusal(word: str, known: set[str], remedy: str) -> ValueError:
    close = get_close_matches(word, known, 1)
    guess = f" Did you mean {close[0]!r}?" if close else ""
    return ValueError(f"{word!r} is not known.{guess} {remedy}")


def known_tag(tag: str) -> str:
    """The tag itself, which may end in its limit, as in "Pet (1)"."""
    bare, has_limit, limit = tag.partition(" (")
    if bare not in TAGS or (has_limit and not (limit.endswith(")") and limit[:-1].isdigit())):
        raise _refusal(tag, TAGS, "A new tag goes in powers/tags.py, or in declare_tags().")
    return tag


def known_tags(tags: tuple[str, ...]) -> tuple[str, ...]:
    if not isinstance(tags, tuple):
        raise TypeError(f"{tags!r} is not a tuple of tags")
    for tag in tags:
        known_tag(tag)
    return tags


def known_keyword(name: str) -> str:
    if name not in KEYWORD_NAMES:
        raise _refusal(name, KEYWORD_NAMES, "A new keyword's name goes in powers/tags.py.")
    return name
