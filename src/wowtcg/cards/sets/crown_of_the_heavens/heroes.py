"""Crown of the Heavens: heroes."""

from wowtcg.cards.sets.aftermath_shared import COSTLY, FOE_BADLY_HURT, HUGE, cheaper_if, flips_for
from wowtcg.powers import *

declare_tags("Dryad", "Iso'rath")


CARDS = [
    hero(
        "Arisella, Daughter of Cenarius",
        "COH-1",
        health=27,
        faction=MONSTER,
        tags=("Dryad", "Druid"),
        powers=[flips_for(8, free_if=compare(remaining_health_of(ALLY & YOURS), at_least(10))), excluding()],
        back=[HARMONIZE],
    ),
    card(
        CardType.HERO,
        "Iso'rath",
        "COH-2",
        health=21,
        faction=MONSTER,
        tags=("Iso'rath",),
        powers=[has(YOU, opening_hand_size(2), hand_size(2)), flips_for(10), excluding(classes=True)],
        back=card(
            CardType.HERO,
            "Iso'rath",
            "COH-2/back",
            health=32,
            faction=MONSTER,
            tags=("Iso'rath",),
            powers=[has(YOU, hand_size(2)), power(ACTIVATE, effect=destroy(target(~HERO)))],
        ),
    ),
    hero(
        "Tyrus Blackhorn",
        "COH-3",
        health=28,
        faction=MONSTER,
        tags=("Satyr", "Demon", "Warlock"),
        powers=[flips_for(8, free_if=FOE_BADLY_HURT), excluding()],
        back=[
            when(
                deals_damage(CHARACTER & YOURS & tagged("Demon") & ATTACKING, HERO, COMBAT_DAMAGE),
                by(controller_of(THAT), discard(1)),
            )
        ],
    ),
    hero(
        "Warlord Grok'thol",
        "COH-4",
        health=31,
        faction=MONSTER,
        tags=("Ogre", "Shaman"),
        powers=[flips_for(8, free_if=there_is(ALLY & YOURS & HUGE, at_least(2))), excluding()],
        back=[assault(3), SMASH],
    ),
    master_hero(
        "Cenarius, Lord of the Forest",
        "COH-5",
        cost=12,
        atk=2,
        health=35,
        deals=NATURE,
        faction=MONSTER,
        tags=("Demigod", "Druid"),
        powers=[
            cheaper_if(4, there_is(ALLY & YOURS & COSTLY, at_least(2))),
            when(enters_play(), reveal(top(10)), put_into_play(ALLY & among(REVEALED)), to_bottom(THE_REST)),
        ],
    ),
]
