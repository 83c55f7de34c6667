"""Worldbreaker: Death Knight cards."""

from wowtcg.cards.sets.worldbreaker.common import AFFORDABLE, GHOUL, fetch
from wowtcg.powers import *

CARDS = [
    ability(
        "Black Blood",
        "WBR-23",
        cost=5,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        effect=[
            deal(5, SHADOW, target(ALLY)),
            if_(there_is(tagged("Disease") & YOURS), deal(5, SHADOW, target(HERO, slot=2))),
        ],
    ),
    ability(
        "Blood Chill",
        "WBR-24",
        cost=3,
        classes=DEATH_KNIGHT,
        tags=("Disease",),
        talents=("Frost",),
        effect=attach(target(HERO)),
        ongoing=[
            when(
                start_of_turn(),
                deal(1, FROST, HOST),
                if_(compare(DAMAGE_DEALT, at_least(1)), exhaust(CHARACTER & OPPOSING & with_keyword("Protector"))),
            )
        ],
    ),
    ability(
        "Chains of Ice",
        "WBR-25",
        cost=2,
        classes=DEATH_KNIGHT,
        talents=("Frost",),
        effect=[attach(target(ALLY & OPPOSING)), fetch(tagged("Disease"))],
        ongoing=[has(HOST, CANT_ATTACK)],
    ),
    ability(
        "Dancing Rune Weapon",
        "WBR-26",
        cost=1,
        classes=DEATH_KNIGHT,
        tags=("Talent",),
        talents=("Blood",),
        requires=("Blood",),
        effect=[
            put_into_play(choose(WEAPON & IN_YOUR_HAND & AFFORDABLE)),
            keep(PUT),
            delayed(when(end_of_turn(PLAYER), to_hand(KEPT, of=YOU)), once=True),
        ],
    ),
    ability(
        "Frenzy",
        "WBR-27",
        cost=2,
        classes=DEATH_KNIGHT,
        talents=("Blood",),
        ongoing=[power(ACTIVATE, effect=this_turn(target(ALLY & YOURS), assault(1)))],
    ),
    ability(
        "Grip of the Damned",
        "WBR-28",
        cost=4,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        effect=to_bottom(target((ALLY | WEAPON) & OPPOSING)),
    ),
    ability(
        "Path of Frost",
        "WBR-29",
        cost=0,
        classes=DEATH_KNIGHT,
        talents=("Frost",),
        effect=to_top(target(ALLY & IN_YOUR_GRAVEYARD)),
    ),
    ability(
        "Strangulate",
        "WBR-30",
        cost=3,
        instant=True,
        classes=DEATH_KNIGHT,
        talents=("Blood",),
        powers=[stash(this_turn(OPPONENT, cant_play(ABILITY)))],
        effect=interrupt(target(ABILITY & ON_CHAIN)),
    ),
    ability(
        "Unholy Ground",
        "WBR-31",
        cost=4,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        ongoing=[when(is_destroyed(ALLY & YOURS & ~TOKEN), create(GHOUL))],
    ),
    ability(
        "Withering Decay",
        "WBR-32",
        cost=4,
        classes=DEATH_KNIGHT,
        tags=("Disease",),
        talents=("Unholy",),
        effect=attach(target(HERO)),
        ongoing=[
            when(start_of_turn(), deal(1, SHADOW, HOST)),
            has(ALLY & of(HOST), stats(health=-1), while_=YOUR_TURN),
        ],
    ),
]
