"""Tomb of the Forgotten: abilities."""

from wowtcg.cards.sets.aftermath_shared import ASPECTS, YOUR_MONSTERS, summon
from wowtcg.powers import *

declare_tags("Aspect of Thrall", "Desire", "Doubt", "Patience")


CARDS = [
    ability(
        "Thrall's Desire",
        "TOF-63",
        cost=3,
        tags=("Aspect of Thrall", "Desire (1)"),
        ongoing=[power(exhaust(choose(ASPECTS)), effect=heal(1, target(CHARACTER)), only=YOUR_TURN)],
    ),
    ability(
        "Thrall's Doubt",
        "TOF-64",
        cost=4,
        tags=("Aspect of Thrall", "Doubt (1)"),
        ongoing=[power(exhaust(choose(ASPECTS)), effect=[draw(1), discard(1)], only=YOUR_TURN)],
    ),
    ability(
        "Thrall's Fury",
        "TOF-65",
        cost=2,
        tags=("Aspect of Thrall", "Fury (1)"),
        ongoing=[power(exhaust(choose(ASPECTS)), effect=deal(1, FIRE, target(HERO & OPPOSING)), only=YOUR_TURN)],
    ),
    ability(
        "Thrall's Patience",
        "TOF-66",
        cost=5,
        tags=("Aspect of Thrall", "Patience (1)"),
        ongoing=[
            power(exhaust(choose(ASPECTS)), effect=create(token("Earth Elemental", atk=2, health=1)), only=YOUR_TURN),
            when(
                attacks(YOUR_HERO),
                attempt(destroy(choose(ASPECTS & EXHAUSTED, 4)), then=summon(HERO & named("Thrall the Earth-Warder"))),
                if_=there_is(ASPECTS & EXHAUSTED, at_least(4)),
            ),
        ],
    ),
    ability("Courage", "TOF-67", cost=1, effect=attach(target(ALLY)), ongoing=[has(HOST, stats(health=2))]),
    ability("Monstrous Heal", "TOF-68", cost=1, instant=True, effect=heal(3, YOUR_MONSTERS)),
    ability(
        "Monstrous Regeneration",
        "TOF-69",
        cost=1,
        effect=attach(target(ALLY & tagged("Monster") & FRIENDLY)),
        ongoing=[has(HOST, stats(1, 1), mend(1))],
    ),
    ability("Monstrous Strength", "TOF-70", cost=5, effect=this_turn(YOUR_MONSTERS, stats(2))),
    ability("Power", "TOF-71", cost=1, effect=attach(target(ALLY)), ongoing=[has(HOST, stats(2))]),
    ability("Wisdom", "TOF-72", cost=4, effect=draw(2)),
]
