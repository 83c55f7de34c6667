"""Class Starters 2010."""

from wowtcg.cards.sets.shared_scourgewar import ALLIANCE_RACES, HORDE_RACES
from wowtcg.powers import *

CARDS = [
    ally(
        "Magni, Lord of Ironforge",
        "CS10-1",
        cost=7,
        atk=6,
        health=7,
        deals=MELEE,
        faction=ALLIANCE,
        tags=("Dwarf", "Warrior", "Unique", "King"),
        powers=[
            PROTECTOR,
            when(
                deals_damage(ALLY & ATTACKING, THIS, COMBAT_DAMAGE),
                may(
                    put_into_play(
                        choose(ALLY & of_faction(ALLIANCE) & with_cost(at_most(cost_of(THE_OTHER))) & IN_YOUR_HAND)
                    )
                ),
            ),
        ],
    ),
    ally(
        "Sylvanas, Lady of Undercity",
        "CS10-2",
        cost=7,
        atk=6,
        health=7,
        deals=RANGED,
        faction=HORDE,
        tags=("Undead", "Unique", "Banshee", "Queen"),
        powers=[
            LONG_RANGE,
            when(
                deals_damage(THIS, ALLY & DEFENDING, FATAL_DAMAGE),
                may(
                    put_into_play(
                        target(ALLY & of_faction(HORDE) & with_cost(at_most(cost_of(THAT))) & IN_YOUR_GRAVEYARD)
                    )
                ),
            ),
        ],
    ),
    quest(
        "The Defense of Grom'gol",
        "CS10-3",
        faction=HORDE,
        pay=3,
        reward=[reveal(top(2)), to_hand(ALLY & among(REVEALED)), to_bottom(THE_REST)],
    ),
    quest(
        "Journey to the Crossroads",
        "CS10-4",
        faction=HORDE,
        pay=5,
        reward=draw(per(1, different(Aspect.RACE, CHARACTER & YOURS, HORDE_RACES))),
    ),
    quest("Message to Freewind Post", "CS10-5", faction=HORDE, pay=[2, exhaust(YOUR_HERO)], reward=draw(1)),
    quest(
        "Journey to Astranaar",
        "CS10-6",
        faction=ALLIANCE,
        pay=3,
        reward=[reveal(top(2)), to_hand((ABILITY | EQUIPMENT) & among(REVEALED)), to_bottom(THE_REST)],
    ),
    quest(
        "Redridge Rendezvous",
        "CS10-7",
        faction=ALLIANCE,
        pay=5,
        reward=draw(per(1, different(Aspect.RACE, CHARACTER & YOURS, ALLIANCE_RACES))),
    ),
    quest(
        "Report to Goldshire",
        "CS10-8",
        faction=ALLIANCE,
        pay=1,
        reward=draw(1),
        only=there_is(OPPONENT & where(compare(count(ALLY & YOURS), more_than(count(ALLY & of(IT)))))),
    ),
]
