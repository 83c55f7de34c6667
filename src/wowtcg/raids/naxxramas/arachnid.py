"""The Arachnid Quarter: Anub'Rekhan, Grand Widow Faerlina and Maexxna."""

from wowtcg.powers import (
    CANT_ATTACK,
    CHARACTER,
    COMBAT_DAMAGE,
    FIRE,
    FOUND,
    LOSES_POWERS,
    MELEE,
    NATURE,
    NON_COMBAT_DAMAGE,
    THE_OTHER,
    THIS,
    TOOK_LAST_TURN,
    YOU,
    YOUR_TURN,
    YOURS,
    assault,
    choose,
    deal,
    deals_damage,
    deals_less,
    deals_more,
    destroy,
    enters_play,
    exhaust,
    extra_turn,
    flip,
    gain_control,
    has,
    is_,
    is_turned,
    may,
    named,
    not_,
    of,
    power,
    put_into_play,
    ready,
    search,
    start_of_turn,
    tagged,
    target,
    this_turn,
    turn_face_down,
    turn_face_up,
    when,
)
from wowtcg.raids.base.pile import Retinue, Summon
from wowtcg.raids.base.words import RAIDER, RAIDING_CHARACTER, RAIDING_HERO
from wowtcg.raids.naxxramas.printing import boss, minion, on_the_map, wing
from wowtcg.raids.naxxramas.quarters import TAUNT, fetches

CRYPT_GUARD = minion(
    "Crypt Guard",
    "T1",
    "Crypt Fiend",
    atk=4,
    health=4,
    powers=[
        when(enters_play(), may(search(named("Web Wrap"), put_into_play(FOUND, attached_to=target(RAIDING_CHARACTER)))))
    ],
)

ANUB_REKHAN = boss(
    "Anub'Rekhan",
    2,
    "Crypt Lord",
    health=6,
    front=[
        Retinue(waiting=(CRYPT_GUARD,)),
        assault(2),
        when(start_of_turn(), deal(2, MELEE, choose(RAIDING_HERO, random=True))),
        power(3, effect=turn_face_down(THIS), only=YOUR_TURN),
    ],
    back=[
        when(is_turned(), Summon(CRYPT_GUARD.name)),
        CANT_ATTACK,
        when(deals_damage(CHARACTER, THIS, COMBAT_DAMAGE), deal(2, NATURE, THE_OTHER)),
        when(start_of_turn(), flip(THIS)),
    ],
)

WORSHIPPER = minion(
    "Naxxramas Worshipper",
    "T2",
    "Human",
    "Worshipper",
    atk=1,
    health=5,
    deals=FIRE,
    powers=[
        power(exhaust(choose(CHARACTER & YOURS & tagged("Priest"))), effect=gain_control(THIS), users=RAIDER),
        power(destroy(THIS), effect=turn_face_up(named("Grand Widow Faerlina")), only=is_(YOU, RAIDER)),
    ],
)

FAERLINA = boss(
    "Grand Widow Faerlina",
    3,
    "Human",
    "Widow",
    health=9,
    front=[
        Retinue(entering=(WORSHIPPER, WORSHIPPER)),
        assault(5),
        when(start_of_turn(), deal(3, FIRE, RAIDING_HERO)),
        power(6, effect=turn_face_down(THIS), only=YOUR_TURN),
    ],
    back=[assault(8), power(2, effect=ready(THIS))],
)

MAEXXNA = boss(
    "Maexxna",
    4,
    "Giant Spider",
    health=18,
    front=[
        assault(8),
        when(start_of_turn(), this_turn(CHARACTER & of(target(RAIDER)), LOSES_POWERS)),
        power(9, effect=turn_face_down(THIS), only=YOUR_TURN),
    ],
    back=[assault(12), when(start_of_turn(), extra_turn(), if_=not_(is_(YOU, TOOK_LAST_TURN)))],
)

QUARTER = wing(
    "The Arachnid Quarter",
    1,
    front=[has(RAIDING_CHARACTER, deals_less(1, NON_COMBAT_DAMAGE)), fetches("Web Wrap")],
    back=[TAUNT, has(RAIDING_CHARACTER, deals_more(1, NON_COMBAT_DAMAGE))],
)

ARACHNID = on_the_map("arachnid", QUARTER, (ANUB_REKHAN, FAERLINA, MAEXXNA), "#5c3d85")
