"""Frostwyrm Lair: Sapphiron and Kel'Thuzad."""

from wowtcg.engine import topics
from wowtcg.engine.modifiers.events import Occurrence
from wowtcg.powers import (
    ACTIVATE,
    ALL,
    ALLY,
    CANT_ATTACK,
    CANT_BE_DAMAGED,
    CANT_BE_PROTECTED_AGAINST,
    CANT_EXHAUST,
    CARD,
    CHARACTER,
    CHOSEN,
    DAMAGE_DEALT,
    FACE_UP,
    FOUND,
    FROST,
    HERO,
    HOST,
    IMMUNE,
    IN_GRAVEYARD,
    IN_HAND,
    IN_REMOVED_ZONE,
    IN_YOUR_GRAVEYARD,
    IN_YOUR_HAND,
    MELEE,
    PLAYER,
    PROTECTOR,
    RESOURCE,
    REVEALED,
    SHADOW,
    THAT,
    THE_OTHER,
    THIS,
    YOUR_HERO,
    YOURS,
    add_counters,
    among,
    as_,
    attaches,
    becomes_exhausted,
    both,
    by,
    choose,
    choose_one,
    count,
    damage,
    deal,
    deals_unpreventable,
    destroy,
    discard,
    draw,
    end_of_turn,
    enters_play,
    exhaust,
    flip,
    gain_control,
    has,
    heal,
    hero_of,
    is_dealt_damage,
    is_turned,
    look_at,
    minus,
    named,
    of,
    of_damage_type,
    per,
    power,
    prevent,
    put_into_play,
    remove_counters,
    resistance,
    search,
    shuffle_into_deck,
    start_of_turn,
    stats,
    target,
    this_turn,
    to_hand,
    when,
    with_counter,
)
from wowtcg.raids.base import announcements
from wowtcg.raids.base.pile import AttachMark, Retinue, Summon
from wowtcg.raids.base.words import EVENT, RAIDER, RAIDING, RAIDING_ALLY, RAIDING_CHARACTER, RAIDING_HERO, THE_BOSS
from wowtcg.raids.naxxramas.abilities import FISSURE
from wowtcg.raids.naxxramas.printing import boss, kelthuzad_event, mark, minion, on_the_map, wing
from wowtcg.raids.naxxramas.words import MUSTERING, Muster

SHELTER = "shelter"
MELEE_CARD = CARD & of_damage_type(MELEE)
ENCASED = has(HOST, CANT_ATTACK, CANT_EXHAUST, CANT_BE_DAMAGED)
NAMED_SAPPHIRON = named("Sapphiron")

ICEBOLT = mark(
    "Icebolt",
    39,
    "Sapphiron's Mark",
    when(attaches(THIS, HERO), add_counters(SHELTER, on=CHARACTER & of(THE_OTHER))),
    ENCASED,
    when(
        end_of_turn(),
        destroy(THIS),
        deal(150_000, FROST, RAIDING_CHARACTER & ~with_counter(SHELTER), by=NAMED_SAPPHIRON, unpreventable=True),
        remove_counters(SHELTER, ALL, CARD),
        flip(NAMED_SAPPHIRON),
    ),
)

SAPPHIRON = boss(
    "Sapphiron",
    23,
    "Frost Wyrm",
    atk=5,
    health=20,
    deals=MELEE,
    front=[
        Retinue(waiting=(ICEBOLT,)),
        when(becomes_exhausted(), deal(5, MELEE, target(RAIDING_HERO))),
        when(end_of_turn(), deal(5, SHADOW, choose(RAIDING_HERO, random=True)), heal(DAMAGE_DEALT, THIS), flip(THIS)),
    ],
    back=[
        has(MELEE_CARD, CANT_ATTACK, CANT_EXHAUST),
        when(start_of_turn(), deal(5, FROST, choose(RAIDING_HERO, random=True)), AttachMark(ICEBOLT.name, CHOSEN)),
        power(
            discard(1),
            effect=choose_one(add_counters(SHELTER, on=YOUR_HERO), add_counters(SHELTER, on=ALLY & YOURS)),
            users=RAIDER,
        ),
    ],
)

SOUL_WEAVER = minion(
    "Soul Weaver",
    "T14",
    "Banshee",
    atk=2,
    health=2,
    deals=SHADOW,
    powers=[resistance(MELEE), when(enters_play(), to_hand(target(CARD & RAIDING & ~HERO)))],
)

ABOMINATION = minion(
    "Unstoppable Abomination",
    "T15",
    "Abomination",
    atk=4,
    health=4,
    powers=[CANT_BE_PROTECTED_AGAINST, deals_unpreventable()],
)

SOLDIER = minion(
    "Soldier of the Frozen Wastes", "T16", "Skeleton", atk=3, health=1, powers=[when(enters_play(), draw(1))]
)

GUARDIAN = minion(
    "Guardian of Icecrown",
    "T17",
    "Crypt Lord",
    atk=0,
    health=0,
    powers=[PROTECTOR, stats(per(1, EVENT & FACE_UP), per(1, EVENT & FACE_UP))],
)

FROST_BLAST = mark(
    "Frost Blast",
    40,
    "Kel'Thuzad's Mark",
    ENCASED,
    when(start_of_turn(), destroy(THIS), deal(10, FROST, HOST, by=THE_BOSS)),
)

RAISED = both(
    FOUND,
    choose(RAIDING_ALLY & IN_GRAVEYARD, up_to=1, slot=3),
    choose(ALLY & among(REVEALED), up_to=1, slot=4),
    choose(RAIDING_ALLY & IN_REMOVED_ZONE, up_to=1, slot=5),
)

KEL_THUZAD = boss(
    "Kel'Thuzad",
    24,
    "Lich",
    atk=3,
    health=33,
    deals=FROST,
    front=[
        Retinue(waiting=(GUARDIAN, FROST_BLAST), once=(SOUL_WEAVER, ABOMINATION, SOLDIER)),
        when(
            Occurrence(topics.ANNOUNCED, THIS, word=announcements.LOSES_IMMUNE),
            gain_control(target(RAIDING_ALLY, up_to=1)),
            search(ALLY, look_at(IN_HAND & of(choose(RAIDER, slot=2))), put_into_play(RAISED), whose=choose(RAIDER)),
        ),
        when(end_of_turn(), flip(THIS)),
    ],
    back=[
        when(end_of_turn(RAIDER), deal(30, FROST, hero_of(THAT))),
        power(
            exhaust(choose(MELEE_CARD & YOURS)),
            effect=this_turn(YOUR_HERO, prevent(kind=damage(with_=THIS))),
            users=RAIDER,
        ),
    ],
)

KEL_THUZAD_EVENTS = (
    kelthuzad_event(
        "Kel'Thuzad's Blast",
        61,
        when(
            end_of_turn(),
            deal(5, FROST, choose(RAIDING_HERO, random=True), by=THE_BOSS),
            AttachMark(FROST_BLAST.name, CHOSEN),
        ),
    ),
    kelthuzad_event(
        "Kel'Thuzad's Detonation", 62, when(end_of_turn(), by(RAIDER, destroy(choose(RESOURCE & YOURS, 3))))
    ),
    kelthuzad_event("Kel'Thuzad's Fissure", 63, when(end_of_turn(), FISSURE)),
    kelthuzad_event("Kel'Thuzad's Guardians", 64, when(end_of_turn(), Summon(GUARDIAN.name))),
    kelthuzad_event("Kel'Thuzad's Volley", 65, when(end_of_turn(), deal(3, FROST, RAIDING_CHARACTER, by=THE_BOSS))),
)

FROSTWYRM_LAIR = wing(
    "Frostwyrm Lair",
    22,
    front=[
        when(enters_play(), shuffle_into_deck(IN_YOUR_GRAVEYARD), draw(minus(7, count(IN_YOUR_HAND)))),
        power(ACTIVATE, effect=draw(1)),
        when(is_dealt_damage(NAMED_SAPPHIRON), deal(1, FROST, THE_OTHER, by=THAT)),
    ],
    back=[
        as_(is_turned(), Muster(3)),
        when(start_of_turn(PLAYER), Muster(3), if_=MUSTERING),
        has(named(KEL_THUZAD.name), IMMUNE, while_=MUSTERING),
        power(ACTIVATE, effect=draw(1)),
    ],
)

LAIR = on_the_map("lair", FROSTWYRM_LAIR, (SAPPHIRON, KEL_THUZAD), "#2d7095", resets=False)
