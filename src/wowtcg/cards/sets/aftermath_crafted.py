"""Aftermath Crafted."""

from wowtcg.cards.sets.aftermath_shared import WISP
from wowtcg.powers import *

declare_tags("Fossil", "Golem", "Hatchling", "Qiraji")


CARDS = [
    ally(
        "Fossilized Hatchling",
        "CRAF-1",
        cost=1,
        atk=3,
        health=3,
        deals=MELEE,
        faction=MONSTER,
        tags=("Fossil", "Hatchling"),
        powers=[play_only(there_is(ALLY & IN_YOUR_GRAVEYARD, at_least(4)))],
    ),
    ally(
        "Fossilized Raptor",
        "CRAF-2",
        cost=4,
        atk=0,
        health=4,
        deals=MELEE,
        faction=MONSTER,
        tags=("Fossil", "Raptor", "Mount (1)"),
        powers=[has(YOU, pays_less_to_complete(per(1, ALLY & IN_YOUR_GRAVEYARD)))],
    ),
    item(
        "The Innkeeper's Daughter",
        "CRAF-3",
        cost=5,
        powers=[
            as_(enters_play(), add_counters("hearth", per(1, damage_on(YOUR_HERO)))),
            power(
                ACTIVATE,
                remove_counters("hearth", ALL),
                destroy(THIS),
                effect=[remove_damage(ALL, YOUR_HERO), put_damage(COUNTERS_REMOVED, YOUR_HERO)],
                only=YOUR_TURN,
            ),
        ],
    ),
    item(
        "Puzzle Box of Yogg-Saron",
        "CRAF-4",
        cost=7,
        powers=[
            has(PLAYER, SHOWS_TOP_CARD),
            when(
                start_of_turn(PLAYER),
                by(THAT, may(play_now(top(1)))),
                if_=is_(top(1, of=THAT), HERO | ABILITY | ALLY | EQUIPMENT),
            ),
            power(ACTIVATE, effect=by(target(PLAYER), shuffle_deck())),
        ],
    ),
    item(
        "Wisp Amulet",
        "CRAF-5",
        cost=4,
        powers=[when(is_destroyed(ALLY & YOURS & ~TOKEN), create(WISP)), has(tagged("Wisp") & YOURS, HARMONIZE)],
    ),
    weapon(
        "Nifflevar Bearded Axe",
        "CRAF-6",
        cost=4,
        atk=4,
        strike_cost=4,
        deals=MELEE,
        classes=HUNTER | ROGUE | SHAMAN,
        tags=("Axe", "Melee (1)"),
        powers=[
            when(deals_damage(YOUR_HERO, kind=damage(with_=THIS)), next_time_this_turn(YOU, pays_less_to_complete(4)))
        ],
    ),
    ally(
        "Ultramarine Qiraji Battle Tank",
        "CRAF-7",
        cost=4,
        atk=0,
        health=5,
        deals=MELEE,
        faction=MONSTER,
        tags=("Qiraji", "Mount (1)"),
        powers=[
            power(
                ACTIVATE,
                remove_from_game(choose(ALLY & IN_YOUR_GRAVEYARD)),
                effect=create(token("Qiraji", atk=2, health=2, faction=MONSTER)),
                only=YOUR_TURN,
            )
        ],
    ),
    card(
        CardType.ITEM | CardType.ALLY,
        "Voodoo Figurine",
        "CRAF-8",
        cost=3,
        atk=0,
        health=0,
        deals=MELEE,
        tags=("Golem",),
        powers=[stats(atk_of(WEAPON & YOURS)), stats(health=defense_of(ARMOR & YOURS))],
    ),
    item(
        "Ring of the Boy Emperor",
        "CRAF-9",
        cost=3,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Ring (2)",),
        powers=[
            when(enters_play(), name_a_card(ABILITY | ALLY | EQUIPMENT), remember()),
            when(start_of_turn(), add_counters("destiny"), if_=there_is(OF_CHOSEN_NAME & ~same_name_as(THIS) & YOURS)),
            power(ACTIVATE, remove_counters("destiny", 5), effect=destroy(target(HERO))),
        ],
    ),
]
