"""Worldbreaker Crafted."""

from wowtcg.cards.sets.worldbreaker.common import DRAGONKIN_COLORS
from wowtcg.cards.sets.worldbreaker.rock_parchment_sickle import HANDS, RockParchmentSickle
from wowtcg.powers import *

declare_tags("Claw", "Crawling Claw", "Mechanognome", "Seedling Pod", "Sword Dancer")

CARDS = [
    ally(
        "Crawling Claw",
        "CRWB-1",
        cost=3,
        atk=5,
        health=1,
        deals=MELEE,
        tags=("Claw (1)", "Crawling Claw"),
        powers=[
            ARTIFACT,
            when(
                attacks(),
                targeting(target(OPPONENT)),
                RockParchmentSickle(choose_word(*HANDS), this_combat(THIS, cant_deal())),
            ),
        ],
    ),
    weapon(
        "Scimitar of the Sirocco",
        "CRWB-2",
        cost=4,
        atk=3,
        strike_cost=1,
        deals=MELEE,
        classes=DEATH_KNIGHT | PALADIN | WARRIOR,
        tags=("Melee (1)", "Sword"),
        powers=[ARTIFACT, when(strikes_with(), this_turn(ALLY & YOURS, FEROCITY))],
    ),
    weapon(
        "Staff of Ammunae",
        "CRWB-3",
        cost=3,
        atk=1,
        strike_cost=5,
        deals=MELEE,
        classes=DRUID | MAGE | PRIEST | WARLOCK,
        tags=("Two-Handed", "Melee (1)", "Staff"),
        powers=[
            ARTIFACT,
            when(
                deals_damage(CHARACTER & ATTACKING, YOUR_HERO),
                may(create(token("Seedling Pod", atk=0, health=1, deals=NATURE, powers=[mend(1)]))),
            ),
        ],
    ),
    item(
        "Chalice of the Mountain Kings",
        "CRWB-4",
        cost=3,
        classes=DEATH_KNIGHT | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        powers=[
            ARTIFACT,
            when(enters_play(), by(PLAYER, may(create(token("Dwarf", "Sword Dancer", atk=1, health=1))))),
            has(tagged("Dwarf"), prevent(from_=tagged("Dwarf"))),
        ],
    ),
    ally(
        "Clockwork Gnome",
        "CRWB-5",
        cost=8,
        atk=0,
        health=0,
        deals=MELEE,
        tags=("Mechanognome",),
        powers=[ARTIFACT],
        unplayable=CALENDAR,
    ),
    weapon(
        "Staff of Sorceror-Thane Thaurissan",
        "CRWB-6",
        cost=4,
        atk=1,
        strike_cost=4,
        deals=ARCANE,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Two-Handed", "Staff", "Melee (1)"),
        powers=[
            ARTIFACT,
            when(enters_play(), by(OPPONENT, may(search(ALLY & of_damage_type(FIRE), put_into_play(FOUND))))),
            power(ACTIVATE, effect=deal(2, ARCANE, target(ALLY)), only=YOUR_TURN),
        ],
    ),
    armor(
        "Queen Azshara's Dressing Gown",
        "CRWB-7",
        cost=2,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Cloth", "Chest (1)"),
        powers=[when(is_destroyed(tagged("Elf") & YOURS), may(deal(atk_of(THAT), ARCANE, target(CHARACTER), by=THAT)))],
    ),
    item(
        "Bones of Transformation",
        "CRWB-8",
        cost=4,
        powers=[
            has(ALLY & YOURS & tagged("Naga"), assault(3)),
            power(
                ACTIVATE,
                effect=this_turn(target(ALLY & YOURS), also_tagged("Naga"), deals_instead(FROST)),
                only=YOUR_TURN,
            ),
        ],
    ),
    item(
        "Highborne Soul Mirror",
        "CRWB-9",
        cost=7,
        powers=[
            when(is_destroyed(ALLY & YOURS), destroy(ALLY & YOURS & same_name_as(THAT))),
            power(ACTIVATE, effect=create_copy(target(ALLY & YOURS)), only=YOUR_TURN),
        ],
    ),
    ally(
        "Snaggle",
        "CRWB-10",
        cost=1,
        atk=1,
        health=1,
        deals=MELEE,
        faction=MONSTER,
        tags=("Gnoll", "Warrior"),
        powers=[has(THIS, assault(per(1, CHARACTER & YOURS & OTHER & of_faction(MONSTER))))],
    ),
    ally(
        "Soggypaw",
        "CRWB-11",
        cost=4,
        atk=4,
        health=3,
        deals=MELEE,
        faction=MONSTER,
        tags=("Gnoll", "Rogue"),
        powers=[has(THIS, FEROCITY, assault(2), while_=not_(there_is(ALLY & OPPOSING & READY)))],
    ),
    ally(
        "Violet Proto-Drake",
        "CRWB-12",
        cost=7,
        atk=5,
        health=5,
        deals=MELEE,
        tags=("Dragonkin",),
        powers=[costs_less(per(1, DRAGONKIN_COLORS)), has(tagged("Dragonkin") & YOURS & OTHER, stats(2, 2))],
    ),
]
