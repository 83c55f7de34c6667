"""The tags, talents, professions and keywords that a card may name, so that a misspelt one is refused."""

from __future__ import annotations

from difflib import get_close_matches
from typing import Final

__all__ = ["declare_tags"]


def _listed(text: str) -> set[str]:
    return {word.strip() for word in text.split(",")} - {""}


TAGS: Final = _listed("""
    Abomination, Abyssal, Affliction, Agamaggan, Air Elemental, Air Totem, Alchemist, Alchemy, Aldor, Alliance,
    Alpha Prime, Ancient, Arakkoa, Aran, Arcane, Archimonde, Arena, Argent Crusade, Armor Set, Arms, Aspect,
    Assassination, Attachment, Aura, Avian, Aviana, Axe, Azgalor, Azzinoth,
    Back, Bag, Baine, Balance, Bandage, Banshee, Bat, Battleground, Battlemage, Battlemaster, Bear, Bear Form, Beast,
    Beast Mastery, Beastmaster, Big Bad, Bird, Black Dragon, Black Dragonkin, Blacksmithing, Blacksmithing Master,
    Blessing, Blighthound, Blocker, Blood, Blood Elf, Blue Dragonkin, Boar, Bog Beast, Boss, Bow, Brewmaster, Broken,
    Bronze Dragonkin,
    Carrion Bird, Cat, Cat Form, Chen, Chest, Chicken, Chimaera, City, Cloth, Combat, Combo, Consort, Construct, Cook,
    Core Hound, Coyote, Crab, Crocolisk, Crossbow, Crypt Fiend, Crypt Lord, Curse,
    Dagger, Danath, Death Knight, Deathcharger, Defias Thug, Demigod, Demolitionist, Demon, Demonhunter, Demonology,
    Destruction, Devilsaur, Discipline, Disease, Distiller, Dog, Doomguard, Draenei, Dragon, Dragonhawk, Dragonkin,
    Dragonling, Draka, Drakkari, Dreadlord, Dreadsteed, Druid, Drunks, Dungard, Durotan, Dwarf,
    Earth Elemental, Earth Totem, Earthen, Egg, Elder Sage, Elekk, Elemental, Elf, Enchanting, Engineer, Engineering,
    Enhancement, Eredar, Ethereal,
    Faire, Fanatic, Fandral, Feet, Fel Orc, Felguard, Felhound, Felhunter, Feral, Finishing Move, Fire,
    Fire Elemental, Fire Totem, Fishing Pole, Fist, Flesh Giant, Flesh Titan, Fleshbeast, Flight Master, Floating Eye,
    Form, Fortuneteller, Frog, Frost, Frost Wyrm, Frostsaber, Furbolg, Fury,
    Gambler, Gargoyle, Garrosh, Geist, Ghost Cow, Ghoul, Giant, Giant Spider, Gladiator, Gnoll, Gnome, Goblin,
    Goldrinn, Gorilla, Green Dragonkin, Greench, Gronn, Gryphon, Gryphon Rider, Guardian, Gun,
    Halaani, Hands, Harpy, Hawkstrider, Head, Hearthstone, Herbalism, High Chieftain, High Elf, Hippogryph, Holy,
    Horde, Horse, Horseman, Horsemen, Hound, Human, Hunter, Hydra, Hyena,
    Imp, Infernal, Infernius, Inscription,
    Jarod, Jevan, Jewelcrafting, Judgement,
    Keeper of the Grove, Khadgar, Kil'rek, King, Knife, Kodo, Kur'talos, Kurdran,
    Leather, Leatherworking, Leatherworking Master, Legs, Lich, Lich King, Lion, Lord, Lothar, Loyal,
    Mace, Magatha, Mage, Mail, Malchezaar, Mannoroth, Marksmanship, Mechanical, Mechanostrider, Melee, Message,
    Mining, Minion, Mirror, Mo'arg, Mok'Nathal, Monk, Monkey, Monster, Moonkin Form, Moroes, Moth, Mount, Muradin,
    Murloc,
    Naaru, Naga, Neck, Necromancer, Neltharion, Nerubian, Netherdrake, Night Elf, Nightbane, Nightsaber, Ninja,
    Objective, Off-Hand, Ogre, Orc, Orgrim, Owl,
    Paladin, Pandaren, Panther, Peasant, Penguin, Peon, Peroth'arn, Pet, Pirate, Pit Lord, Plague-dog, Plate, Poison,
    Polar Bear, Polearm, Potion, Presence, Present, Priest, Protection,
    Queen,
    Rabbit, Racer, Ram, Ranged, Ranger, Raptor, Ravager, Raven, Red Dragonkin, Reindeer, Relic, Repair Bot,
    Researcher, Restoration, Retribution, Rhino, Rhinoceros, Rhonin, Ring, Ringleader, Risen, Rocket, Rogue, Rune,
    San'layn, Satyr, Scarab, Scorpid, Scourge, Scryer, Seal, Serpent, Shade, Shadow, Shadow Hunter, Shadow Silhouette,
    Shadowfiend, Shaman, Shandris, Sharpshooter, Sheep, Shield, Shivan, Shivarra, Shoulder, Shout, Shuriken, Skeleton,
    Skinning, Sky'ree, Snake, Spectral, Spectral Tiger, Spellbook, Spider, Spirit, Spore, Spore Bat, Staff, Stag,
    Stance, Sting, Subtlety, Succubus, Survival, Survivor, Sword,
    Tabard, Tailoring, Tailoring Master, Talent, Tallstrider, Taunka, Tauren, Terenas, Terestian, Terrorguard, Tiger,
    Timber Wolf, Tinker, Tol'vir, Tortolla, Totem, Traitor, Treant, Trinket, Trogg, Troll, Turalyon, Turtle,
    Twilight Dragonkin, Two-Handed, Two-Headed Ogre,
    Undead, Unholy, Unique, Unlimited, Unrelenting, Ursoc, Ursol,
    Val'kyr, Varok, Void Terror, Voidwalker, Vrykul,
    Waist, Wall, Wand, Warden, Warglaive, Warhorse, Warlock, Warp Stalker, Warrior, Wasp, Water Elemental,
    Water Totem, Widow, Wight, Wind Rider, Wind Serpent, Wisp, Wolf, Worgen, Worshipper, Wrist,
    Xarantaur,
    Yeti,
    Zombie, Zul'jin,
""")

TALENT_SPECS: Final = _listed("""
    Affliction, Arcane, Arms, Assassination, Balance, Beast Mastery, Blood, Combat, Demonology, Destruction, Discipline,
    Elemental, Enhancement, Feral, Fire, Frost, Fury, Holy, Marksmanship, Protection, Restoration, Retribution, Shadow,
    Subtlety, Survival, Unholy,
""")

KEYWORD_NAMES: Final = _listed("""
    AWESOME, Aberration, Absorb, Arcane Torrent, Artifact, Assault, Bear Form, Berserking, Cat Form, Conspicuous,
    Death Rattle, Diplomacy, Dual Shield, Dual Wield, Echo, Elusive, Enrage, Escape Artist, Eternal, Ferocity,
    Find Treasure, Finishing Move, Hardiness, Harmonize, Haste, Immune, Infinite Wield, Inspire, Inspiring Presence,
    Invincible, Irradiated, Long-Range, Mend, Preparation, Protector, Ranged Dual Wield, Resistance, Rift,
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
