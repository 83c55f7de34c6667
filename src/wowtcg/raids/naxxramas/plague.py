"""The Plague Quarter: Noth the Plaguebringer, Heigan the Unclean and Loatheb."""

from wowtcg.engine.tree.power import Power
from wowtcg.powers import (
    CANT_ATTACK,
    CANT_BE_HEALED,
    CHARACTER,
    COMBAT_DAMAGE,
    ELUSIVE,
    EVEN,
    EXHAUSTED,
    FATAL_DAMAGE,
    HERO,
    HOST,
    MELEE,
    NATURE,
    ODD,
    PROTECTOR,
    READY,
    ROLL,
    SHADOW,
    THAT,
    THAT_MUCH,
    THE_OTHER,
    THIS,
    assault,
    compare,
    deal,
    deals_damage,
    deals_more,
    destroy,
    end_of_turn,
    flip,
    has,
    heals_more,
    hero_of,
    if_,
    named,
    of,
    other_than,
    roll_die,
    start_of_turn,
    stats,
    when,
)
from wowtcg.powers.amounts import Bound
from wowtcg.powers.groups import Group
from wowtcg.raids.base.pile import AttachMark, Retinue, Summon
from wowtcg.raids.base.words import MARK, RAIDING_ALLY, RAIDING_CHARACTER, RAIDING_HERO
from wowtcg.raids.naxxramas import assumed
from wowtcg.raids.naxxramas.printing import boss, mark, minion, on_the_map, wing
from wowtcg.raids.naxxramas.quarters import TAUNT, fetches

PLAGUED_CHAMPION = minion(
    "Plagued Champion",
    "T11",
    "Skeleton",
    atk=1,
    health=1,
    deals=assumed.PLAGUED_CHAMPION_DAMAGE_TYPE,
    powers=[PROTECTOR],
)

PLAGUED_WARRIOR = minion(
    "Plagued Warrior",
    "T12",
    "Skeleton",
    atk=1,
    health=1,
    powers=[when(deals_damage(THIS, HERO, COMBAT_DAMAGE), deal(THAT_MUCH, MELEE, RAIDING_HERO & other_than(THAT)))],
)

NOTH = boss(
    "Noth the Plaguebringer",
    19,
    "Human",
    "Necromancer",
    health=4,
    front=[
        Retinue(waiting=(PLAGUED_WARRIOR, PLAGUED_CHAMPION)),
        assault(3),
        when(end_of_turn(), Summon(PLAGUED_WARRIOR.name), flip(THIS)),
    ],
    back=[ELUSIVE, CANT_ATTACK, when(end_of_turn(), Summon(PLAGUED_CHAMPION.name), flip(THIS))],
)


def dance(rolls: Bound, victims: Group) -> Power:
    return when(start_of_turn(), roll_die(), if_(compare(ROLL, rolls), deal(ROLL, NATURE, RAIDING_CHARACTER & victims)))


HEIGAN = boss(
    "Heigan the Unclean",
    20,
    "Human",
    "Necromancer",
    health=8,
    front=[assault(5), dance(ODD, EXHAUSTED), when(end_of_turn(), flip(THIS))],
    back=[
        CANT_ATTACK,
        when(deals_damage(CHARACTER, THIS, COMBAT_DAMAGE), deal(3, NATURE, THE_OTHER)),
        dance(EVEN, READY),
        when(end_of_turn(), flip(THIS)),
    ],
)

FUNGAL_CREEP = mark("Fungal Creep", 38, "Loatheb's Mark", has(CHARACTER & of(HOST), deals_more(2), heals_more(2)))

SPORE = minion(
    "Spore",
    "T13",
    "Spore",
    atk=0,
    health=4,
    powers=[
        CANT_ATTACK,
        has(RAIDING_CHARACTER, CANT_BE_HEALED),
        when(deals_damage(CHARACTER, THIS, FATAL_DAMAGE), AttachMark(FUNGAL_CREEP.name, hero_of(THE_OTHER))),
    ],
)

LOATHEB = boss(
    "Loatheb",
    21,
    "Bog Beast",
    health=30,
    front=[
        Retinue(entering=(SPORE,) * assumed.LOATHEB_SPORES, waiting=(FUNGAL_CREEP,)),
        assault(8),
        when(end_of_turn(), deal(3, SHADOW, RAIDING_HERO), flip(THIS)),
    ],
    back=[
        assault(8),
        when(
            end_of_turn(),
            deal(3, SHADOW, RAIDING_ALLY),
            destroy(MARK & named(FUNGAL_CREEP.name)),
            Summon(SPORE.name),
            flip(THIS),
        ),
    ],
)

QUARTER = wing(
    "The Plague Quarter",
    18,
    front=[has(RAIDING_ALLY, stats(-1, -1)), fetches("Decrepit Fever")],
    back=[TAUNT, has(RAIDING_ALLY, stats(1, 1))],
)

PLAGUE = on_the_map("plague", QUARTER, (NOTH, HEIGAN, LOATHEB), "#56702a")
