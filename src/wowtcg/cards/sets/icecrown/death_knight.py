"""Icecrown: Death Knight cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Arctic Blast",
        "ICE-17",
        cost=4,
        classes=DEATH_KNIGHT,
        talents=("Frost",),
        effect=[deal(2, FROST, ALLY & OPPOSING), this_turn(DAMAGED_THIS_WAY, stats(-2))],
    ),
    ability(
        "Blood Plague",
        "ICE-18",
        cost=3,
        classes=DEATH_KNIGHT,
        tags=("Disease",),
        talents=("Unholy",),
        effect=attach(target(HERO)),
        ongoing=[when(start_of_turn(), deal(1, SHADOW, HOST)), has(ALLY & of(HOST), takes_more(1))],
    ),
    ability(
        "Death Gate",
        "ICE-19",
        cost=2,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        effect=attempt(
            destroy(choose(RESOURCE & YOURS)),
            then=search(LOCATION, to_resource_row(FOUND, face_down=False, exhausted=True)),
        ),
    ),
    ability("Entomb", "ICE-20", cost=2, classes=DEATH_KNIGHT, talents=("Unholy",), effect=to_bottom(target(EQUIPMENT))),
    ability(
        "Frost Rune",
        "ICE-21",
        cost=2,
        classes=DEATH_KNIGHT,
        tags=("Rune (6)",),
        talents=("Frost",),
        powers=[additional_cost(remove_from_game(choose(ABILITY & IN_YOUR_GRAVEYARD)))],
        ongoing=[power(ACTIVATE, effect=next_time_this_turn(YOU, pays_less_to_play(1)))],
    ),
    ability(
        "Frost Strike",
        "ICE-22",
        cost=3,
        instant=True,
        classes=DEATH_KNIGHT,
        tags=("Talent",),
        talents=("Frost",),
        requires=("Frost",),
        effect=[
            deal(atk_of(choose(WEAPON & YOURS)), FROST, target(CHARACTER)),
            this_turn(
                target(CARD & OPPOSING, up_to=x_is(highest(Stat.ATK, WEAPON & YOURS)), slot=2),
                CANT_ATTACK,
                CANT_EXHAUST,
            ),
        ],
    ),
    ability(
        "Mark of Undeath",
        "ICE-23",
        cost=3,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        effect=attach(target(ALLY & FRIENDLY & ~TOKEN)),
        ongoing=[
            when(is_destroyed(HOST), create(token("Ghoul", atk=3, health=3))),
            when(
                is_destroyed(HOST), put_into_play(IN_GRAVEYARD & among(moved(THIS)), attached_to=target(ALLY & ~TOKEN))
            ),
        ],
    ),
    ability(
        "Rune Strike",
        "ICE-24",
        cost=3,
        instant=True,
        classes=DEATH_KNIGHT,
        talents=("Frost",),
        effect=[
            targeting(target(ALLY)),
            if_(there_is(tagged("Rune") & YOURS), to_bottom(TARGET), otherwise=deal(3, MELEE, TARGET)),
        ],
    ),
]
