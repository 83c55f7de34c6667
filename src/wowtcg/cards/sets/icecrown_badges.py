"""Icecrown Badges."""

from wowtcg.powers import *

CARDS = [
    armor(
        "Belt of the Singing Blade",
        "BJIC-1",
        cost=2,
        defense=1,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Waist (1)", "Plate"),
        powers=[
            when(draws(), add_counters("verse")),
            power(ACTIVATE, remove_counters("verse", 3), effect=this_turn(target(WEAPON), assault(3))),
        ],
    ),
    armor(
        "Legwraps of the Master Conjurer",
        "BJIC-2",
        cost=3,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Legs (1)", "Cloth"),
        powers=[
            when(start_of_turn(), look_at(top(1)), remove_from_game(REVEALED, face_down=True)),
            power(2, discard(IN_YOUR_HAND), destroy(THIS), effect=to_hand(IN_REMOVED_ZONE & REMOVED_BY_THIS)),
        ],
    ),
    armor(
        "Gloves of Unerring Aim",
        "BJIC-3",
        cost=3,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Hands (1)", "Mail"),
        powers=[
            has(CARD & OPPOSING, loses_keywords("Untargetable")),
            has(YOUR_HERO, deals_unpreventable(damage(with_=ABILITY))),
            has(YOUR_HERO, deals_more(1, damage(with_=WEAPON))),
        ],
    ),
    armor(
        "Wristwraps of the Cutthroat",
        "BJIC-4",
        cost=3,
        defense=1,
        classes=DRUID | ROGUE,
        tags=("Wrist (1)", "Leather"),
        powers=[when(end_of_turn(OPPONENT), by(THAT, discard(1)), if_=not_(entered_graveyard(CARD, of=THAT)))],
    ),
]
