"""Fires of Outland: items."""

from wowtcg.powers import *

CARDS = [
    item(
        "Abacus of Violent Odds",
        "FOO-208",
        cost=3,
        classes=DRUID | HUNTER | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Trinket (2)",),
        powers=[
            when(
                attacks(YOUR_HERO),
                roll_die(),
                if_(
                    compare(ROLL, EVEN),
                    remove_from_combat(YOUR_HERO),
                    otherwise=delayed(when(end_of_combat(), ready(both(YOUR_HERO, WEAPON & YOURS))), once=True),
                ),
            )
        ],
    ),
    item(
        "Band of the Ranger-General",
        "FOO-209",
        cost=3,
        classes=DRUID | HUNTER | PALADIN | ROGUE | SHAMAN | WARRIOR,
        tags=("Ring (2)",),
        powers=[has(WEAPON & YOURS, strikes_for_less(per(1, WEAPON & YOURS)))],
    ),
    item(
        "Burst of Knowledge",
        "FOO-210",
        cost=2,
        classes=DRUID | MAGE | PALADIN | PRIEST | SHAMAN | WARLOCK,
        tags=("Trinket (2)",),
        powers=[power(1, to_hand(THIS), effect=next_time_this_turn(YOU, pays_less_to_play(2)))],
    ),
    item(
        "Choker of Fluid Thought",
        "FOO-211",
        cost=4,
        classes=DRUID | PALADIN | PRIEST | SHAMAN | WARLOCK,
        tags=("Neck (1)",),
        powers=[power(ACTIVATE, effect=[reveal(top(1, target(PLAYER))), may(remove_from_game(REVEALED))])],
    ),
    item(
        "Elemental Focus Band",
        "FOO-212",
        cost=4,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Ring (2)",),
        powers=[power(1, ACTIVATE, discard(choose(ABILITY & IN_YOUR_HAND)), effect=deal(2, FIRE, target(CHARACTER)))],
    ),
]
