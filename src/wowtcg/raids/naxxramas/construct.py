"""The Construct Quarter: Patchwerk, Grobbulus, Gluth and Thaddius."""

from wowtcg.engine.model.definition import Definition
from wowtcg.engine.tree.nodes import Effect
from wowtcg.powers import (
    ALL,
    ALLY,
    CARD,
    CHARACTER,
    CONSPICUOUS,
    FACE_UP,
    HERO,
    IMMUNE,
    IT,
    NATURE,
    ODD,
    OPPOSING,
    SHADOW,
    THAT,
    THIS,
    YOUR_TURN,
    YOURS,
    add_counters,
    as_,
    assault,
    at_least,
    choose,
    compare,
    count,
    counters,
    deal,
    destroy,
    end_of_turn,
    enters_play,
    exhaust,
    flip,
    has,
    heal,
    hero_of,
    if_,
    is_,
    is_destroyed,
    is_turned,
    less_than,
    may,
    minus,
    named,
    not_,
    of,
    per,
    power,
    provided,
    put_damage,
    remaining_health_of,
    remove_counters,
    remove_damage,
    start_of_turn,
    stats,
    tagged,
    target,
    there_is,
    this_turn,
    turn_face_up,
    when,
    with_keyword,
)
from wowtcg.raids.base.pile import Retinue, Summon
from wowtcg.raids.base.words import BOSS_PLAYER, LEADER, RAIDER, RAIDING_CHARACTER, RAIDING_HERO, THE_BOSS
from wowtcg.raids.naxxramas.printing import boss, minion, on_the_map, wing
from wowtcg.raids.naxxramas.quarters import TAUNT, fetches

POISON = "poison"
RAGE = "rage"

PATCHWERK = boss(
    "Patchwerk",
    6,
    "Abomination",
    health=6,
    front=[CONSPICUOUS, assault(10)],
    back=[CONSPICUOUS, assault(12), when(start_of_turn(), may(destroy(target(ALLY))))],
)

POISON_FADES = when(is_destroyed(), remove_counters(POISON, ALL, CARD))

GROBBULUS = boss(
    "Grobbulus",
    7,
    "Flesh Giant",
    health=15,
    front=[
        CONSPICUOUS,
        assault(7),
        when(
            start_of_turn(),
            add_counters(POISON, on=choose(RAIDING_HERO, random=True)),
            deal(per(3, counters(POISON, IT)), NATURE, HERO),
        ),
        POISON_FADES,
    ],
    back=[
        CONSPICUOUS,
        assault(10),
        when(end_of_turn(), deal(per(10, counters(POISON, IT)), NATURE, HERO)),
        POISON_FADES,
    ],
)

KITERS = CHARACTER & YOURS & tagged("Death Knight", "Hunter", "Paladin", "Shaman", "Warrior")

ZOMBIE_CHOW = minion(
    "Zombie Chow",
    "T3",
    "Zombie",
    atk=3,
    health=3,
    powers=[power(exhaust(choose(KITERS)), effect=exhaust(THIS), users=RAIDER)],
)

GLUTH = boss(
    "Gluth",
    8,
    "Plague-dog",
    health=18,
    front=[
        Retinue(waiting=(ZOMBIE_CHOW,)),
        CONSPICUOUS,
        assault(6),
        when(start_of_turn(RAIDER), Summon(ZOMBIE_CHOW.name)),
        power(destroy(choose(named(ZOMBIE_CHOW.name) & YOURS)), effect=heal(3, THIS), only=YOUR_TURN),
    ],
    back=[
        CONSPICUOUS,
        assault(6),
        when(is_turned(), put_damage(minus(remaining_health_of(IT), 6), RAIDING_HERO)),
        when(is_destroyed(), remove_damage(15, RAIDING_HERO)),
    ],
)


def wight(name: str, number: str, twin: str, arrival: Effect) -> Definition:
    revival = when(start_of_turn(BOSS_PLAYER), Summon(twin), if_=not_(there_is(named(twin))))
    powers = [CONSPICUOUS, assault(5), when(enters_play(), arrival), revival]
    return minion(name, number, "Wight", atk=0, health=10, powers=powers)


STALAGG = wight("Stalagg", "T4", "Feugen", this_turn(RAIDING_CHARACTER, stats(-5)))
FEUGEN = wight("Feugen", "T5", "Stalagg", deal(2, SHADOW, RAIDING_CHARACTER))

GUARDED = there_is(ALLY & (named(STALAGG.name) | named(FEUGEN.name)))

THADDIUS = boss(
    "Thaddius",
    9,
    "Flesh Titan",
    health=50,
    front=[
        Retinue(entering=(STALAGG, FEUGEN)),
        has(THIS, IMMUNE, while_=GUARDED),
        has(THIS, CONSPICUOUS, assault(10), while_=not_(GUARDED)),
        when(
            provided(start_of_turn(RAIDER), not_(GUARDED)),
            if_(
                compare(count(CHARACTER & of(THAT)), ODD),
                deal(10, NATURE, hero_of(THAT)),
                otherwise=deal(10, NATURE, THIS, by=hero_of(THAT)),
            ),
        ),
    ],
    back=[CONSPICUOUS, assault(15), when(start_of_turn(), deal(10, NATURE, CHARACTER & OPPOSING))],
)

QUARTER = wing(
    "The Construct Quarter",
    5,
    front=[
        when(
            end_of_turn(),
            add_counters(RAGE),
            if_(compare(counters(RAGE), at_least(3)), flip(THE_BOSS)),
            if_=is_(THE_BOSS, FACE_UP & ~with_keyword("Immune")),
        ),
        fetches("Mortal Wound"),
        as_(is_destroyed(THE_BOSS), remove_counters(RAGE, ALL)),
    ],
    back=[
        TAUNT,
        when(end_of_turn(LEADER), add_counters(RAGE), if_=compare(counters(RAGE), less_than(3))),
        power(remove_counters(RAGE, 3), effect=turn_face_up(RAIDING_HERO), users=RAIDER),
    ],
)

CONSTRUCT = on_the_map("construct", QUARTER, (PATCHWERK, GROBBULUS, GLUTH, THADDIUS), "#2f6e58")
