"""A card as a line of `wowtcg cards --json`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import terms
from wowtcg.text.speech import Language
from wowtcg.text.type_lines import card_types, printed_cost

if TYPE_CHECKING:
    from wowtcg.engine.model.definition import Definition

# A type line's other words, even "Demon" and "Beast", are tags.
RACES: Final = {
    *terms.STANDARD_RACES,
    *("Broken", "Fel Orc", "Gnoll", "Mok'Nathal", "Murloc", "Naga", "Nerubian", "Ogre", "Pandaren", "Satyr"),
    *("Taunka", "Tol'vir", "Two-Headed Ogre", "Vrykul"),
}


def card_record(card: Definition, language: Language) -> dict[str, object]:
    """The facts are in English whatever the language. A field that would be empty is left out."""
    is_equipment = card.kinds & terms.EQUIPMENT != 0
    is_character = card.kinds & (terms.HERO | terms.ALLY) != 0
    race = next((tag for tag in card.type_line if is_character and tag in RACES), None)
    classes = [tag for tag in card.type_line if is_character and tag in terms.CLASS_NAMES.values()]
    has_cost = not card.kinds & (terms.QUEST | terms.LOCATION) and card.back is None
    has_atk = card.kinds & (terms.ALLY | terms.WEAPON) or card.atk
    fields: dict[str, object] = {
        "key": card.key,
        "name": card.name,
        "local_name": language.card_name(card),
        "prints": [{"set": card.set_code, "number": card.number}] if card.set_code else [],
        "types": ["Equipment", *["Ally"] * is_character] if is_equipment else card_types(card),
        "token": card.token,
        "equipment_kind": card_types(card)[-1].lower() if is_equipment else None,
        "instant": card.instant,
        "cost": (printed_cost(card.action) if card.action.x_resources else card.cost) if has_cost else None,
        "atk": card.atk if has_atk else None,
        "damage_type": "/".join(terms.names(card.damage_type, terms.DAMAGE_NAMES)),
        "health": card.health if card.kinds & terms.CHARACTER and card.health >= 0 else None,
        "defense": card.defense if card.kinds & terms.ARMOR or card.defense else None,
        "strike_cost": card.strike_cost if card.kinds & terms.WEAPON else None,
        "capacity": card.capacity or None,
        "factions": terms.names(card.factions, terms.FACTION_NAMES),
        "class_icons": terms.names(card.classes, terms.CLASS_NAMES),
        "race": race,
        "class": classes,
        "talent": list(card.talents),
        "professions": list(card.professions),
        "tags": [tag for tag in card.type_line if tag != race and tag not in classes],
        "requirements": [f"{' or '.join(card.requires)} Hero Required"] * bool(card.requires)
        + [f"{card.reputation} Reputation"] * bool(card.reputation),
        "text": language.card_text(card),
        "back_text": card.back and language.card_text(card.back),
        "reason": card.unplayable,
    }
    present = {name: value for name, value in fields.items() if value or type(value) is int}
    return {**present, "playable": not card.unplayable}
