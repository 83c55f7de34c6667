"""Which cards a hero's deck may hold (CR 100.2)."""

from __future__ import annotations

from wowtcg.engine.definition import Definition
from wowtcg.engine.terms import CLASS_NAMES, FACTION_NAMES, MONSTER, names
from wowtcg.powers.deckbuilding import Deckbuilding

FACTION = "faction"
CLASS = "class"
HERO_REQUIRED = "hero_required"
DECKBUILDING = "deckbuilding"


def traits(hero: Definition) -> set[str]:
    """CR 206.1."""
    loyalty = set() if "Traitor" in hero.tags else {"Loyal"}
    return {*hero.tags, *hero.talents, *hero.professions, *names(hero.factions, FACTION_NAMES), *loyalty}


def restriction(hero: Definition, card: Definition) -> str:
    """What keeps the card out of this hero's deck, or an empty string."""
    for power in hero.powers + (hero.back.powers if hero.back else ()):
        if isinstance(power, Deckbuilding):
            return "" if power.admits(card) else DECKBUILDING
    if card.factions & ~MONSTER and not card.factions & hero.factions:
        return FACTION
    if card.classes and not hero.tags.intersection(names(card.classes, CLASS_NAMES)):
        return CLASS
    return HERO_REQUIRED if card.requires and traits(hero).isdisjoint(card.requires) else ""
