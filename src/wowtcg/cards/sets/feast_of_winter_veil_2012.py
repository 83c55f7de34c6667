"""Feast of Winter Veil 2012."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Spirit of Winter Veil",
        "FWV12-1",
        cost=7,
        ongoing=[when(start_of_turn(PLAYER), by(THAT, may(draw(2)))), has(PLAYER, extra_resources(2))],
    ),
    ally(
        "The Greench",
        "FWV12-2",
        cost=5,
        atk=6,
        health=5,
        deals=MELEE,
        faction=MONSTER,
        tags=("Yeti", "Greench (1)"),
        powers=[SMASH, when([enters_play(), attacks()], search(CARD, remove_from_game(FOUND), whose=target(OPPONENT)))],
    ),
    ally(
        "Mechanical Greench",
        "FWV12-3",
        cost=3,
        atk=2,
        health=4,
        deals=MELEE,
        faction=MONSTER,
        tags=("Mechanical",),
        powers=[deals_double(to=HERO)],
    ),
    ally(
        "Clockwork Rocket Bot",
        "FWV12-4",
        cost=3,
        atk=5,
        health=2,
        deals=MELEE,
        tags=("Mechanical",),
        powers=[
            when(
                enters_play(),
                targeting(target(CHARACTER & OTHER, random=True)),
                at_once(deal(atk_of(THIS), MELEE, TARGET), deal(atk_of(TARGET), MELEE, THIS, by=TARGET)),
            )
        ],
    ),
    ally(
        "Merrymaker Chen",
        "FWV12-6",
        cost=6,
        atk=3,
        health=7,
        deals=MELEE,
        tags=("Pandaren", "Monk", "Chen (1)"),
        powers=[
            when(
                enters_play(),
                may(
                    say(),
                    then=lasting(CHARACTER & OPPOSING, ATTACKS_AT_RANDOM, MUST_ATTACK, until=YOUR_NEXT_TURN_STARTS),
                ),
            ),
            power(3, say(), effect=this_turn(target(CHARACTER & OTHER), stats(3), ATTACKS_AT_RANDOM), only=BASIC),
        ],
    ),
    item(
        "Crashin' Thrashin' Racer Controller",
        "FWV12-7",
        cost=5,
        powers=[
            when(
                start_of_turn(),
                create(token("Racer", name="Crashin' Thrashin' Racer", atk=1, health=1, powers=[FEROCITY])),
            ),
            when(deals_damage(ALLY & YOURS & tagged("Racer"), HERO & OPPOSING, COMBAT_DAMAGE), add_counters("credit")),
            power(ACTIVATE, remove_counters("credit", 10), effect=destroy(target(HERO))),
        ],
    ),
    item(
        "Jingling Bell",
        "FWV12-8",
        cost=6,
        powers=[
            power(
                6,
                ACTIVATE,
                say(),
                effect=[
                    reveal(top(1)),
                    if_(is_(REVEALED, (ABILITY | ALLY | EQUIPMENT)), this_turn(YOU, may_play_free(REVEALED))),
                ],
                only=BASIC,
            )
        ],
    ),
    weapon(
        "Miniature Winter Veil Tree",
        "FWV12-9",
        cost=3,
        atk=0,
        strike_cost=1,
        deals=MELEE,
        classes=DRUID | HUNTER | MAGE | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Dagger", "Melee (1)"),
        powers=[
            power(
                ACTIVATE,
                effect=[add_counters("+1 ATK"), by(target(PLAYER & other_than(YOU)), gain_control(THIS))],
                only=BASIC,
            )
        ],
    ),
]
