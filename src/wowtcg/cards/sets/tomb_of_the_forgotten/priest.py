"""Tomb of the Forgotten: Priest cards."""

from wowtcg.cards.sets.aftermath_shared import YOUR_MONSTERS
from wowtcg.powers import *

declare_tags("Apparition")


CARDS = [
    ability(
        "Faithful Dispel",
        "TOF-36",
        cost=2,
        classes=PRIEST,
        talents=("Holy",),
        effect=[destroy(target(ABILITY)), draw(1)],
    ),
    ability(
        "Mind Shatter",
        "TOF-37",
        cost=2,
        classes=PRIEST,
        talents=("Shadow",),
        effect=[
            deal(3, SHADOW, target(CHARACTER)),
            if_(is_(DAMAGED_THIS_WAY, HERO), by(controller_of(DAMAGED_THIS_WAY), discard(1))),
        ],
    ),
    ability(
        "Monstrous Intervention",
        "TOF-38",
        cost=6,
        instant=True,
        classes=PRIEST,
        talents=("Discipline",),
        effect=this_turn(YOUR_MONSTERS, INVINCIBLE),
    ),
    ability(
        "Power Word: Resurrection",
        "TOF-39",
        cost=6,
        classes=PRIEST,
        talents=("Discipline",),
        effect=attach(target(ALLY)),
        ongoing=[
            when(
                attacks(HOST),
                may(put_into_play(target(ALLY & with_cost(less_than(cost_of(HOST))) & IN_YOUR_GRAVEYARD))),
            )
        ],
    ),
    ability(
        "Shadow Word: Corruption",
        "TOF-40",
        cost=2,
        classes=PRIEST,
        talents=("Shadow",),
        effect=attach(target(ALLY & tagged("Monster") & FRIENDLY)),
        ongoing=[
            has(HOST, stats(1, 1)),
            when(deals_damage(HOST, HERO, COMBAT_DAMAGE), remove_from_game(top(3, of=controller_of(THAT)))),
        ],
    ),
    ally(
        "Shadowy Apparition",
        "TOF-41",
        cost=2,
        atk=1,
        health=1,
        deals=SHADOW,
        classes=PRIEST,
        tags=("Apparition",),
        requires=("Shadow",),
        powers=[
            FEROCITY,
            has(THIS, stats(per(1, OPPOSING & IN_REMOVED_ZONE)), while_=is_(THIS, attacking(HERO))),
            if_would_deal(remove_from_game(top(THAT_MUCH, of=controller_of(THAT))), cancel_it(), to=HERO),
            when(end_of_turn(), to_hand(THIS)),
        ],
    ),
]
