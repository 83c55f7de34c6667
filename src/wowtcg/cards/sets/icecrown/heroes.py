"""Icecrown: heroes."""

from wowtcg.cards.sets.shared_scourgewar import classless_deck, crusader_deck, graveyard_flip, scourge_deck
from wowtcg.powers import *

CARDS = [
    hero(
        "Arch Druid Lilliandra",
        "ICE-1",
        health=27,
        tags=("Night Elf", "Druid"),
        talents=("Balance",),
        reputation="Argent Crusade",
        powers=[
            graveyard_flip(
                tagged("Druid"), delayed(when(is_dealt_damage(THIS, COMBAT_DAMAGE), deal(1, NATURE, THE_OTHER)))
            )
        ],
        back=[crusader_deck(DRUID, "Balance")],
    ),
    hero(
        "Argent Confessor Paletress",
        "ICE-2",
        health=26,
        tags=("Human", "Priest"),
        talents=("Discipline",),
        reputation="Argent Crusade",
        powers=[graveyard_flip(tagged("Priest"), next_time_this_turn(target(CHARACTER), prevent()))],
        back=[crusader_deck(PRIEST, "Discipline")],
    ),
    hero(
        "Eadric the Pure",
        "ICE-3",
        health=29,
        tags=("Human", "Paladin"),
        talents=("Protection",),
        reputation="Argent Crusade",
        powers=[graveyard_flip(tagged("Paladin"), this_turn(target(ALLY & FRIENDLY), UNTARGETABLE))],
        back=[crusader_deck(PALADIN, "Protection")],
    ),
    hero(
        "Rimblat Earthshatter",
        "ICE-4",
        health=29,
        tags=("Tauren", "Shaman"),
        talents=("Elemental",),
        reputation="Argent Crusade",
        powers=[graveyard_flip(tagged("Shaman"), destroy(target(ABILITY & ~attached_to(CARD & FRIENDLY))))],
        back=[crusader_deck(SHAMAN, "Elemental")],
    ),
    hero(
        "Dalronn the Controller",
        "ICE-5",
        health=28,
        tags=("Human", "Warlock", "Scourge"),
        talents=("Demonology",),
        powers=[graveyard_flip(tagged("Warlock"), this_turn(target(tagged("Demon")), stats(3)))],
        back=[scourge_deck(WARLOCK, "Demonology")],
    ),
    hero(
        "General Lightsbane",
        "ICE-6",
        health=29,
        tags=("Human", "Death Knight", "Scourge"),
        talents=("Frost",),
        powers=[graveyard_flip(tagged("Death Knight"), this_turn(target(ALLY), stats(-4)), only=YOUR_TURN)],
        back=[scourge_deck(DEATH_KNIGHT, "Frost")],
    ),
    hero(
        "Overseer Savryn",
        "ICE-7",
        health=27,
        tags=("Human", "Rogue", "Scourge"),
        talents=("Combat",),
        powers=[
            graveyard_flip(
                tagged("Rogue"),
                [
                    this_turn(WEAPON & YOURS & tagged("Melee"), assault(1)),
                    this_turn(YOUR_HERO, deals_unpreventable(COMBAT_DAMAGE)),
                ],
                only=YOUR_TURN,
            )
        ],
        back=[scourge_deck(ROGUE, "Combat")],
    ),
    hero(
        "Queen Angerboda",
        "ICE-8",
        health=25,
        tags=("Vrykul", "Mage", "Scourge"),
        talents=("Frost",),
        powers=[graveyard_flip(tagged("Mage"), this_turn(target(ALLY), CANT_ATTACK))],
        back=[scourge_deck(MAGE, "Frost")],
    ),
    hero(
        "Syreian the Bonecarver",
        "ICE-9",
        health=28,
        tags=("Vrykul", "Hunter", "Scourge"),
        talents=("Beast Mastery",),
        powers=[graveyard_flip(tagged("Hunter"), ready(target(tagged("Pet"))))],
        back=[scourge_deck(HUNTER, "Beast Mastery")],
    ),
    hero(
        "Thane Ufrang the Mighty",
        "ICE-10",
        health=30,
        tags=("Vrykul", "Warrior", "Scourge"),
        talents=("Protection",),
        powers=[graveyard_flip(tagged("Warrior"), this_turn(target(CHARACTER), PROTECTOR))],
        back=[scourge_deck(WARRIOR, "Protection")],
    ),
    hero(
        "Turov the Risen",
        "ICE-11",
        health=27,
        tags=("Skeleton", "Scourge"),
        powers=[graveyard_flip(ALLY & tagged("Scourge"), deal(2, FROST, target(ALLY & EXHAUSTED)), only=YOUR_TURN)],
        back=[classless_deck(MAGE, ROGUE)],
    ),
    hero(
        "Askalti Darksteel",
        "ICE-12",
        health=27,
        tags=("Val'kyr", "Scourge"),
        powers=[graveyard_flip(ALLY & tagged("Scourge"), this_turn(target(ALLY), stats(1, -1)))],
        back=[classless_deck(WARLOCK, WARRIOR)],
    ),
    hero(
        "Blood Lord Vorath",
        "ICE-13",
        health=27,
        tags=("San'layn", "Scourge"),
        powers=[
            graveyard_flip(
                ALLY & tagged("Scourge"),
                [targeting(target(ALLY)), deal(per(1, ALLY & IN_GRAVEYARD & of(TARGET)), SHADOW, TARGET)],
            )
        ],
        back=[classless_deck(DEATH_KNIGHT, PRIEST)],
    ),
    hero(
        "Deathseer Zuk'raj",
        "ICE-14",
        health=27,
        tags=("Risen", "Drakkari", "Scourge"),
        powers=[graveyard_flip(ALLY & tagged("Scourge"), next_time_this_turn(THIS, deals_more(1, damage(NATURE))))],
        back=[classless_deck(DRUID, SHAMAN)],
    ),
    hero(
        "Kjaran the Callous",
        "ICE-15",
        health=27,
        tags=("Vrykul", "Scourge"),
        powers=[
            graveyard_flip(
                ALLY & tagged("Scourge"),
                at_once(deal(1, MELEE, target(CHARACTER & ATTACKING)), deal(1, RANGED, TARGET)),
            )
        ],
        back=[classless_deck(HUNTER, PALADIN)],
    ),
    master_hero(
        "Metamorphosis",
        "ICE-79",
        cost=7,
        atk=1,
        health=35,
        deals=FIRE,
        classes=WARLOCK,
        tags=("Warlock", "Demon", "Talent"),
        talents=("Demonology",),
        requires=("Demonology",),
        powers=[
            when(
                start_of_turn(),
                may(
                    destroy(choose(ALLY & YOURS)),
                    then=deal(cost_of(DESTROYED), SHADOW, target(CHARACTER)),
                    otherwise=restore_starting_hero(),
                ),
            )
        ],
    ),
]
