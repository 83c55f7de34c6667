"""Which cards a hero's deck may hold (CR 100.2)."""

from __future__ import annotations

from wowtcg.engine.model.definition import Definition
from wowtcg.engine.terms import CLASS_NAMES, MONSTER, names
from wowtcg.powers.deckbuilding import Deckbuilding, Exclusion
from wowtcg.powers.traits import printed_traits

FACTION = "faction"
CLASS = "class"
HERO_REQUIRED = "hero_required"
DECKBUILDING = "deckbuilding"


def restriction(hero: Definition, card: Definition) -> str:
    """What keeps the card out of this hero's deck, or an empty string."""
    for power in hero.powers + (hero.back.powers if hero.back else ()):
        if isinstance(power, Exclusion) and power.refuses(card):
            return DECKBUILDING
        if isinstance(power, Deckbuilding):
            return "" if power.admits(card) else DECKBUILDING
    if card.factions & ~MONSTER and not card.factions & hero.factions:
        return FACTION
    if card.classes and not hero.tags.intersection(names(card.classes, CLASS_NAMES)):
        return CLASS
    return HERO_REQUIRED if card.requires and printed_traits(hero).isdisjoint(card.requires) else ""
