"""Through the Dark Portal: weapons."""

from wowtcg.powers import (
    DEFENDING,
    HUNTER,
    LONG_RANGE,
    MELEE,
    PALADIN,
    RANGED,
    THIS,
    WARRIOR,
    YOUR_HERO,
    has,
    is_,
    strikes_for_less,
    strikes_with,
    this_combat,
    weapon,
    when,
)

CARDS = [
    weapon(
        "Blackcrow",
        "TDP-271",
        cost=2,
        atk=1,
        strike_cost=1,
        deals=RANGED,
        classes=HUNTER,
        tags=("Ranged (1)", "Crossbow"),
        powers=[when(strikes_with(), this_combat(YOUR_HERO, LONG_RANGE))],
    ),
    weapon(
        "Hellreaver",
        "TDP-276",
        cost=3,
        atk=3,
        strike_cost=3,
        deals=MELEE,
        classes=HUNTER | PALADIN | WARRIOR,
        tags=("Two-Handed", "Melee (1)", "Polearm"),
        powers=[has(THIS, strikes_for_less(3), while_=is_(YOUR_HERO, DEFENDING))],
    ),
]
