"""The Military Quarter: Instructor Razuvious, Gothik the Harvester and the Four Horsemen."""

from wowtcg.engine import topics
from wowtcg.engine.model.definition import NO_HEALTH
from wowtcg.engine.modifiers.events import Occurrence
from wowtcg.powers import (
    ACTIVATE,
    ALLY,
    ARMOR,
    CANT_LEAVE_PLAY,
    CHARACTER,
    COMBAT_DAMAGE,
    FACE_UP,
    FEROCITY,
    FIRE,
    HOLY,
    IMMUNE,
    LONG_RANGE,
    MELEE,
    MUST_ATTACK,
    SHADOW,
    THAT,
    THE_OTHER,
    THIS,
    TOKEN,
    WEAPON,
    YOU,
    YOUR_TURN,
    YOURS,
    Stat,
    as_,
    assault,
    at_least,
    at_most,
    attacks_only,
    by,
    changes_control,
    choose,
    deal,
    deals_damage,
    destroy,
    discard,
    end_of_turn,
    enters_play,
    exhaust,
    gain_control,
    has,
    if_,
    is_dealt_damage,
    is_destroyed,
    leaves_play,
    less_than,
    named,
    next_time,
    not_,
    of,
    other_than,
    power,
    provided,
    remains,
    remove_from_game,
    start_of_turn,
    stats,
    tagged,
    target,
    there_is,
    turn_face_down,
    when,
    with_stat,
)
from wowtcg.powers.groups import Group
from wowtcg.raids.base.pile import Retinue, Summon
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.words import (
    LEADER,
    RAIDER,
    RAIDING_ABILITY,
    RAIDING_ALLY,
    RAIDING_EQUIPMENT,
    RAIDING_HERO,
    AsSoonAs,
    Pinned,
)
from wowtcg.raids.naxxramas import assumed
from wowtcg.raids.naxxramas.printing import boss, horseman, minion, on_the_map, wing
from wowtcg.raids.naxxramas.quarters import TAUNT, fetches
from wowtcg.raids.naxxramas.sides import DIVIDE

UNDERSTUDY = minion(
    "Death Knight Understudy",
    "T6",
    "Human",
    "Death Knight",
    atk=1,
    health=15,
    powers=[power(exhaust(choose(ALLY & YOURS & ~TOKEN)), effect=gain_control(THIS), users=RAIDER)],
)


def leaves_your_control(cards: Group) -> list[Occurrence]:
    return [leaves_play(cards & YOURS), changes_control(cards, from_=YOU)]


RAZUVIOUS = boss(
    "Instructor Razuvious",
    11,
    "Human",
    "Death Knight",
    health=6,
    front=[
        Retinue(entering=(UNDERSTUDY,) * assumed.RAZUVIOUS_UNDERSTUDIES),
        assault(4),
        when(leaves_your_control(named(UNDERSTUDY.name)), turn_face_down(THIS)),
    ],
    back=[assault(10), MUST_ATTACK, attacks_only(named(UNDERSTUDY.name))],
)

SPECTRAL_DEATH_KNIGHT = minion(
    "Spectral Death Knight",
    "T9",
    "Spectral",
    "Death Knight",
    atk=2,
    health=1,
    powers=[
        when(deals_damage(THIS, CHARACTER, COMBAT_DAMAGE), deal(1, MELEE, CHARACTER & of(THAT) & other_than(THAT)))
    ],
)

SPECTRAL_RIDER = minion(
    "Spectral Rider",
    "T10",
    "Spectral",
    "Death Knight",
    atk=2,
    health=2,
    powers=[FEROCITY, when(is_dealt_damage(), deal(1, SHADOW, THE_OTHER))],
)

UNRELENTING_DEATH_KNIGHT = minion(
    "Unrelenting Death Knight",
    "T7",
    "Unrelenting",
    "Human",
    "Death Knight",
    atk=2,
    health=1,
    powers=[when(leaves_play(), Summon(SPECTRAL_DEATH_KNIGHT.name))],
)

UNRELENTING_RIDER = minion(
    "Unrelenting Rider",
    "T8",
    "Unrelenting",
    "Human",
    "Death Knight",
    atk=2,
    health=2,
    powers=[FEROCITY, when(leaves_play(), Summon(SPECTRAL_RIDER.name))],
)

SPECTRAL_ALLY = ALLY & TOKEN & tagged("Spectral")

GOTHIK = boss(
    "Gothik the Harvester",
    12,
    "Human",
    "Necromancer",
    health=6,
    front=[
        Retinue(
            entering=(UNRELENTING_DEATH_KNIGHT,) * assumed.GOTHIK_DEATH_KNIGHTS,
            waiting=(UNRELENTING_RIDER, SPECTRAL_DEATH_KNIGHT, SPECTRAL_RIDER),
        ),
        IMMUNE,
        DIVIDE,
        as_(
            enters_play(),
            next_time(when(provided(start_of_turn(), remains(THIS, FACE_UP)), Summon(UNRELENTING_RIDER.name, 2))),
        ),
        as_(leaves_your_control(SPECTRAL_ALLY), if_(not_(there_is(SPECTRAL_ALLY & YOURS)), turn_face_down(THIS))),
    ],
    back=[
        power(ACTIVATE, effect=deal(4, SHADOW, target(ALLY)), only=YOUR_TURN),
        when(is_destroyed(), deal(4, SHADOW, RAIDING_HERO)),
    ],
)

KORTHAZZ = horseman(
    "Thane Korth'azz",
    14,
    "Dwarf",
    atk=5,
    deals=MELEE,
    front=[when(end_of_turn(), deal(5, FIRE, choose(RAIDING_ALLY, by=LEADER)))],
    back=[when(end_of_turn(), deal(5, FIRE, RAIDING_ALLY))],
)

BLAUMEUX = horseman(
    "Lady Blaumeux",
    15,
    "Human",
    atk=3,
    deals=SHADOW,
    front=[LONG_RANGE, when(end_of_turn(), remove_from_game(choose(RAIDING_ABILITY | RAIDING_EQUIPMENT, by=LEADER)))],
    back=[LONG_RANGE, when(end_of_turn(), remove_from_game(RAIDING_ABILITY | RAIDING_EQUIPMENT))],
)

RIVENDARE = horseman(
    "Baron Rivendare",
    16,
    "Human",
    atk=5,
    deals=MELEE,
    front=[when(end_of_turn(), by(choose(RAIDER, by=LEADER), discard(1, random=True)))],
    back=[when(end_of_turn(), by(RAIDER, discard(1, random=True)))],
)

ZELIEK = horseman(
    "Sir Zeliek",
    17,
    "Human",
    atk=3,
    deals=HOLY,
    front=[LONG_RANGE, when(end_of_turn(), deal(5, HOLY, choose(RAIDING_HERO, by=LEADER), unpreventable=True))],
    back=[LONG_RANGE, when(end_of_turn(), deal(5, HOLY, RAIDING_HERO, unpreventable=True))],
)

HORSEMAN = tagged("Horseman") & YOURS
RIDING = HORSEMAN & with_stat(Stat.REMAINING_HEALTH, at_least(1))
UNHORSED = HORSEMAN & with_stat(Stat.REMAINING_HEALTH, at_most(0))

ON_BOTH_FACES = [
    IMMUNE,
    when(start_of_turn(), turn_face_down(choose(HORSEMAN & FACE_UP, by=LEADER))),
    has(HORSEMAN, CANT_LEAVE_PLAY, while_=there_is(RIDING)),
    has(HORSEMAN, Pinned(topics.CONTROLLER, BOSS_SEAT)),
]

FOUR_HORSEMEN = boss(
    "The Four Horsemen",
    13,
    "Horsemen",
    health=NO_HEALTH,
    front=[
        Retinue(entering=(RIVENDARE, ZELIEK, BLAUMEUX, KORTHAZZ)),
        *ON_BOTH_FACES,
        # Counting those that still ride also catches all four falling, and so leaving, at once.
        AsSoonAs(there_is(RIDING, less_than(4)), turn_face_down(THIS)),
    ],
    back=[*ON_BOTH_FACES, has(UNHORSED, Pinned(topics.ATK, 0)), AsSoonAs(not_(there_is(HORSEMAN)), destroy(THIS))],
)

QUARTER = wing(
    "The Military Quarter",
    10,
    front=[has(WEAPON, stats(-1)), has(ARMOR, stats(defense=-1)), fetches("Harvest Soul")],
    back=[TAUNT, has(WEAPON, stats(1)), has(ARMOR, stats(defense=1))],
)

MILITARY = on_the_map("military", QUARTER, (RAZUVIOUS, GOTHIK, FOUR_HORSEMEN), "#82402b")
