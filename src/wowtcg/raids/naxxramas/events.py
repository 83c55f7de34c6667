"""The twenty events, and the cat that one of them is about. Kel'Thuzad's five are with him, in `lair`."""

from wowtcg.engine.tree.nodes import Effect
from wowtcg.powers import (
    ABILITY,
    CANT_ATTACK,
    CANT_BE_PROTECTED_AGAINST,
    CARD,
    CHARACTER,
    FACE_UP,
    FROST,
    IN_GRAVEYARD,
    IN_HAND,
    IT,
    ITS_NEXT_TURN_ENDS,
    LOSES_POWERS,
    MELEE,
    RESOURCE,
    TARGET,
    YOU,
    YOURS,
    assault,
    both,
    by,
    cant_play,
    choose,
    choose_one,
    cost_of,
    count,
    damage_on,
    deal,
    delayed,
    destroy,
    discard,
    draw,
    extra_turn,
    heal,
    hero_of,
    if_,
    is_destroyed,
    lasting,
    look_at,
    named,
    of,
    pays_less_to_play,
    plays,
    ready,
    remove_from_game,
    roll_die,
    say,
    skip_next_turn,
    target,
    there_is,
    this_turn,
    turn_face_down,
    turn_of,
    when,
    with_least,
    with_most,
)
from wowtcg.raids.base.words import (
    LEADER,
    RAIDER,
    RAIDING,
    RAIDING_ABILITY,
    RAIDING_ALLY,
    RAIDING_CHARACTER,
    RAIDING_EQUIPMENT,
    RAIDING_HERO,
    THE_BOSS,
    InPlace,
    RollOff,
)
from wowtcg.raids.naxxramas import assumed
from wowtcg.raids.naxxramas.arachnid import ARACHNID
from wowtcg.raids.naxxramas.construct import CONSTRUCT
from wowtcg.raids.naxxramas.lair import LAIR
from wowtcg.raids.naxxramas.military import MILITARY
from wowtcg.raids.naxxramas.plague import PLAGUE
from wowtcg.raids.naxxramas.printing import Wing, event, raid_ally

BIGGLESWORTH = raid_ally(
    "Mr. Bigglesworth",
    66,
    "Cat",
    atk=assumed.BIGGLESWORTH_ATK,
    health=1,
    deals=assumed.BIGGLESWORTH_DAMAGE_TYPE,
    powers=[CANT_ATTACK, when(is_destroyed(), say())],
)

THE_CAT = named(BIGGLESWORTH.name)


def if_in(place: Wing, *effects: Effect) -> Effect:
    return if_(InPlace(place.card.name), *effects)


def dilemma(alone: Effect, together: Effect) -> Effect:
    return choose_one(alone, together, by=LEADER)


EVENTS = (
    event(
        "Assembled Masses",
        41,
        [
            this_turn(target(CHARACTER & YOURS), assault(3)),
            if_in(CONSTRUCT, this_turn(TARGET, assault(3), CANT_BE_PROTECTED_AGAINST)),
        ],
    ),
    event(
        "Broodmother's Rage",
        42,
        [
            this_turn(CHARACTER & of(target(RAIDER)), LOSES_POWERS),
            if_in(ARACHNID, this_turn(RAIDING_CHARACTER, LOSES_POWERS)),
        ],
    ),
    event(
        "The Cat's Meow",
        43,
        if_(
            there_is(THE_CAT),
            heal(5, RAIDING_HERO, by=THE_CAT),
            by(RAIDER, draw(1)),
            otherwise=[deal(5, assumed.MEOWLEE, RAIDING_HERO, by=THE_BOSS), by(RAIDER, discard(1))],
        ),
    ),
    event(
        "The Chill of Undeath",
        44,
        [turn_face_down(RAIDING_HERO), if_in(LAIR, deal(5, FROST, RAIDING_HERO, by=THE_BOSS))],
    ),
    event("Debacle", 45, by(LEADER, turn_face_down(choose(RESOURCE & RAIDING, 3)))),
    event(
        "Debilitating Nausea",
        46,
        [
            this_turn(target(RAIDER), cant_play()),
            if_in(PLAGUE, lasting(TARGET, cant_play(), until=ITS_NEXT_TURN_ENDS, while_=turn_of(TARGET))),
        ],
    ),
    event("Fortuitous Gift", 47, dilemma(by(LEADER, draw(3)), by(RAIDER, draw(1)))),
    event(
        "Frigid Hopelessness",
        48,
        dilemma(deal(9, FROST, hero_of(LEADER), by=THE_BOSS), deal(3, FROST, RAIDING_HERO, by=THE_BOSS)),
    ),
    event("A Grave Bargain", 49, this_turn(YOU, pays_less_to_play(1))),
    event(
        "Hastened Preparation",
        50,
        dilemma(by(LEADER, ready(RESOURCE & YOURS)), by(RAIDER, ready(choose(RESOURCE & YOURS, 2)))),
    ),
    event("Ice-Cold Refreshment", 51, draw(3)),
    event("Inevitable Failure", 52, [look_at(IN_HAND & of(target(RAIDER))), discard(choose(IN_HAND & of(TARGET)))]),
    event(
        "Premature Departure",
        53,
        by(
            LEADER,
            destroy(both(choose(RAIDING_ABILITY), choose(RAIDING_ALLY, slot=2), choose(RAIDING_EQUIPMENT, slot=3))),
        ),
    ),
    event(
        "Punish the Greedy",
        54,
        [
            by(choose(with_most(RAIDER, count(IN_HAND & of(IT)))), discard(1)),
            by(
                choose(with_most(RAIDER, count(RESOURCE & FACE_UP & of(IT)))),
                turn_face_down(choose(RESOURCE & YOURS, slot=2)),
            ),
            deal(5, FROST, choose(with_least(RAIDING_HERO, damage_on(IT))), by=THE_BOSS),
        ],
    ),
    event(
        "Ruthless Precision",
        55,
        [
            destroy(target(RAIDING_EQUIPMENT)),
            if_in(MILITARY, deal(cost_of(TARGET), MELEE, hero_of(TARGET), by=THE_BOSS)),
        ],
    ),
    event("Shadow of Obliteration", 56, remove_from_game(CARD & RAIDING & IN_GRAVEYARD)),
    event("Shadowy Intrusion", 57, dilemma(by(LEADER, discard(3)), by(RAIDER, discard(1)))),
    event("Tempt Your Fate", 58, RollOff(extra_turn(after_next=True), skip_next_turn(), roll_die())),
    event(
        "Timely Respite",
        59,
        dilemma(heal(6, hero_of(LEADER), by=hero_of(LEADER)), heal(2, RAIDING_HERO, by=IT)),
    ),
    event("Unholy Mending", 60, delayed(when(plays(ABILITY), heal(2, target(CHARACTER & YOURS), by=THE_BOSS)))),
)
