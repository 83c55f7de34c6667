"""Timewalkers Crafted."""

from wowtcg.cards.sets.worldbreaker.common import AIR_ELEMENTAL, EARTH_ELEMENTAL, FIRE_ELEMENTAL, WATER_ELEMENTAL
from wowtcg.powers import *

CARDS = [
    item(
        "Druid and Priest Statue Set",
        "CRTW-1",
        cost=3,
        powers=[
            power(
                X,
                ACTIVATE,
                destroy(THIS),
                effect=[
                    create(token("Wisp", atk=0, health=0, deals=NATURE, powers=[PROTECTOR], variant="sized"), size=X),
                    lasting(CREATED, mend(X)),
                ],
                only=BASIC,
            )
        ],
    ),
    item(
        "Kaldorei Wind Chimes",
        "CRTW-2",
        cost=1,
        powers=[
            as_(enters_play(), add_counters("chime", 3)),
            power(
                ACTIVATE,
                remove_counters("chime"),
                choose_standard_race(),
                effect=heal(per(1, ALLY & YOURS & OF_CHOSEN_TYPE), YOUR_HERO),
                only=BASIC,
            ),
        ],
    ),
    item(
        "Tyrande's Favorite Doll",
        "CRTW-3",
        cost=1,
        classes=DRUID | MAGE | PALADIN | PRIEST | SHAMAN | WARLOCK,
        tags=("Trinket (2)",),
        powers=[
            when(enters_play(), name_a_card(), remember()),
            has(PLAYER & FRIENDLY, pays_less_to_play(1, OF_CHOSEN_NAME, 1)),
        ],
    ),
    armor(
        "Headdress of the First Shaman",
        "CRTW-4",
        cost=6,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Mail", "Head (1)"),
        powers=[
            when(
                start_of_turn(),
                one_of(create(FIRE_ELEMENTAL), create(EARTH_ELEMENTAL), create(AIR_ELEMENTAL), create(WATER_ELEMENTAL)),
            ),
            has(
                YOUR_HERO,
                assault(8),
                while_=all_of(
                    *[there_is(ALLY & YOURS & of_damage_type(icon)) for icon in (FIRE, FROST, MELEE, NATURE)]
                ),
            ),
        ],
    ),
    item(
        "Arrival of the Naaru",
        "CRTW-5",
        cost=4,
        powers=[
            power(exhaust(choose(ALLY & YOURS)), effect=add_counters("meditation")),
            power(
                ACTIVATE,
                destroy(THIS),
                effect=create(token("Naaru", atk=5, health=5, deals=HOLY, powers=[ABSORB, PROTECTOR])),
                only=all_of(BASIC, compare(counters("meditation"), at_least(5))),
            ),
        ],
    ),
    item(
        "The Last Relic of Argus",
        "CRTW-6",
        cost=2,
        powers=[has(YOU, pays_less_to_complete(1)), when(completes(), heal(3, YOUR_HERO))],
    ),
]
