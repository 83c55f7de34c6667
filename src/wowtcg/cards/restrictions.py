"""Which cards a hero's deck may hold (CR 100.2)."""

from __future__ import annotations

from wowtcg.engine.model.definition import Definition
from wowtcg.engine.terms import ALLIANCE, CLASS_NAMES, FACTION_NAMES, HORDE, MONSTER, names
from wowtcg.powers.deckbuilding import Deckbuilding, Exclusion, talent_of
from wowtcg.powers.traits import printed_traits

FACTION = "faction"
CLASS = "class"
HERO_REQUIRED = "hero_required"
DECKBUILDING = "deckbuilding"
REPUTATION = "reputation"
TALENT = "talent"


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
    if talent_of(card) and _is_free_to_specialise(hero):
        return ""
    return HERO_REQUIRED if card.requires and printed_traits(hero).isdisjoint(card.requires) else ""


def _is_free_to_specialise(hero: Definition) -> bool:
    """CR 100.2c."""
    return not hero.talents and "Traitor" not in hero.tags


def commitments(hero: Definition | None, card: Definition) -> dict[str, str]:
    """The reputation, talent spec or faction that holding the card settles for the whole deck (CR 100.2c to e)."""
    found = {REPUTATION: card.reputation} if card.reputation else {}
    if hero is None:
        return found
    if card.requires and talent_of(card) and _is_free_to_specialise(hero):
        found[TALENT] = talent_of(card)
    if not hero.factions and card.factions & ~MONSTER in (ALLIANCE, HORDE) and _picks_a_faction(hero):
        found[FACTION] = FACTION_NAMES[card.factions & ~MONSTER]
    return found


def _picks_a_faction(hero: Definition) -> bool:
    rules = [power for power in (hero.back or hero).powers if isinstance(power, Deckbuilding)]
    return any(part.either_faction for rule in rules for part in rule.inclusions)
