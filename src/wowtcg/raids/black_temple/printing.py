"""The box, and its copies of the cards that players may use too."""

from __future__ import annotations

from typing import Final

from wowtcg.cards.pool import POOL
from wowtcg.engine.model.definition import Definition
from wowtcg.powers import ABILITY, ALLY, CHARACTER, EQUIPMENT, HERO, OPPOSING, declare_tags
from wowtcg.raids.base.printing import Box

declare_tags("Betrayer", "Black Temple", "Channeler", "Council", "Council Member", "Essence", "Mutated", "Shrine")
declare_tags("Shadowy Construct", "Soul Fragment")

BOX: Final = Box("BKT")
PLAYERS_SET: Final = "BTR"

HEROES: Final = HERO & OPPOSING
ALLIES: Final = ALLY & OPPOSING
CHARACTERS: Final = CHARACTER & OPPOSING
HOLDING: Final = ABILITY | ALLY | EQUIPMENT


def boxed(number: int) -> Definition:
    """The Boss's copy of a player card. It has a key of its own, since a raider may bring the same card."""
    card = POOL.definition(f"{PLAYERS_SET}-{number}")
    return Definition(
        card.name,
        card.kinds,
        key=BOX.key(number),
        set_code=BOX.code,
        number=number,
        action=card.action,
        powers=card.powers,
        instant=card.instant,
        ongoing=card.ongoing,
        hosts=card.hosts,
        hosting=card.hosting,
        atk=card.atk,
        health=card.health,
        damage_type=card.damage_type,
        classes=card.classes,
        tags=card.type_line,
        requires=card.requires,
    )
