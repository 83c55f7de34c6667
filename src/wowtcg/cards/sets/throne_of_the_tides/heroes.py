"""Throne of the Tides: heroes."""

from wowtcg.cards.sets.aftermath_shared import (
    FROST_CARD,
    GHOUL,
    HUGE,
    TREANT,
    each_way,
    fetch,
    flips_for,
    take_one,
    was_dealt,
)
from wowtcg.powers import *

CARDS = [
    hero(
        "Anaka the Light's Bulwark",
        "TOT-1",
        health=29,
        faction=ALLIANCE,
        tags=("Draenei", "Paladin"),
        powers=[power(4, FLIP, effect=this_turn(target(CHARACTER & YOURS), INVINCIBLE), only=YOUR_TURN)],
    ),
    hero(
        "Barathex, Undeath's Hand",
        "TOT-2",
        health=29,
        faction=ALLIANCE,
        tags=("Night Elf", "Death Knight"),
        powers=[
            power(
                6,
                FLIP,
                effect=attempt(
                    put_into_play(target(ALLY & OPPOSING & IN_GRAVEYARD)),
                    then=lasting(
                        PUT, FEROCITY, has(THIS, cant_attack(~HERO)), when(end_of_turn(PLAYER), destroy(THIS))
                    ),
                ),
            )
        ],
    ),
    hero(
        "High Magus Olvek",
        "TOT-3",
        health=25,
        faction=ALLIANCE,
        tags=("Dwarf", "Mage"),
        powers=[
            power(
                1,
                FLIP,
                effect=[
                    choose_kind(ABILITY, ALLY, EQUIPMENT),
                    reveal(top(1)),
                    if_(is_(REVEALED, OF_CHOSEN_KIND), to_hand(REVEALED)),
                ],
            )
        ],
    ),
    hero(
        "Janvaru the Thunderspeaker",
        "TOT-4",
        health=28,
        faction=ALLIANCE,
        tags=("Draenei", "Shaman"),
        powers=[power(4, FLIP, effect=choose_one(deal(4, NATURE, target(HERO)), heal(4, THIS)))],
    ),
    hero(
        "Master Sniper Simon McKey",
        "TOT-5",
        health=28,
        faction=ALLIANCE,
        tags=("Human", "Hunter"),
        powers=[
            power(
                2, FLIP, effect=deal(atk_of(choose(tagged("Pet") & YOURS)), RANGED, target(CHARACTER)), only=YOUR_TURN
            )
        ],
    ),
    hero(
        "Sana the Black Blade",
        "TOT-6",
        health=27,
        faction=ALLIANCE,
        tags=("Worgen", "Rogue"),
        powers=[power(3, FLIP, effect=deal(3, MELEE, target(CHARACTER & EXHAUSTED)), only=YOUR_TURN)],
    ),
    hero(
        "Skodis the Nethertwister",
        "TOT-7",
        health=28,
        faction=ALLIANCE,
        tags=("Dwarf", "Warlock"),
        powers=[power(5, FLIP, effect=[deal(3, SHADOW, target(CHARACTER)), heal(per(1, DAMAGE_DEALT), THIS)])],
    ),
    hero(
        "Steelguard Adamson",
        "TOT-8",
        health=30,
        faction=ALLIANCE,
        tags=("Worgen", "Warrior"),
        powers=[
            power(
                3,
                FLIP,
                effect=choose_one(
                    add_counters("+1 ATK", 1, target(WEAPON)), add_counters("+1 DEF", 1, target(ARMOR, slot=2))
                ),
            )
        ],
    ),
    hero(
        "Tinker Priest Cassie",
        "TOT-9",
        health=26,
        faction=ALLIANCE,
        tags=("Gnome", "Priest"),
        powers=[
            power(
                5,
                FLIP,
                effect=by(
                    target(OPPONENT),
                    to_hand(
                        both(choose(ABILITY & YOURS), choose(ALLY & YOURS, slot=2), choose(EQUIPMENT & YOURS, slot=3))
                    ),
                ),
                only=YOUR_TURN,
            )
        ],
    ),
    hero(
        "Wildseer Varel",
        "TOT-10",
        health=27,
        faction=ALLIANCE,
        tags=("Worgen", "Druid"),
        powers=[power(4, FLIP, effect=fetch(tagged("Attachment")), only=YOUR_TURN)],
    ),
    hero(
        "Drazul the Molten",
        "TOT-11",
        health=25,
        faction=HORDE,
        tags=("Orc", "Mage"),
        powers=[power(3, FLIP, effect=deal(4, FIRE, target(CHARACTER & that(is_dealt_damage(IT)))))],
    ),
    hero(
        "Fama'sin the Lifeseer",
        "TOT-12",
        health=27,
        faction=HORDE,
        tags=("Troll", "Druid"),
        powers=[power(5, FLIP, effect=create(TREANT, 3), only=YOUR_TURN)],
    ),
    hero(
        "Gaxtro, Bilgewater Marksman",
        "TOT-13",
        health=28,
        faction=HORDE,
        tags=("Goblin", "Hunter"),
        powers=[
            power(
                2,
                FLIP,
                effect=[remove_from_combat(target(CHARACTER & ATTACKING)), deal(1, RANGED, TARGET)],
                only=is_(THIS, DEFENDING),
            )
        ],
    ),
    hero(
        "Ghoulmaster Kalisa",
        "TOT-14",
        health=29,
        faction=HORDE,
        tags=("Undead", "Death Knight"),
        powers=[power(2, discard(choose(ALLY & IN_YOUR_HAND)), FLIP, effect=create(GHOUL), only=YOUR_TURN)],
    ),
    hero(
        "High Priestess Neeri",
        "TOT-15",
        health=26,
        faction=HORDE,
        tags=("Goblin", "Priest"),
        powers=[
            power(
                3,
                FLIP,
                effect=[remove_from_game(top(3, of=target(OPPONENT))), heal(per(2, ALLY & among(REMOVED)), THIS)],
            )
        ],
    ),
    hero(
        "Jak the Bilgewater Bruiser",
        "TOT-16",
        health=30,
        faction=HORDE,
        tags=("Goblin", "Warrior"),
        powers=[
            power(
                4,
                FLIP,
                effect=[ready(THIS), ready(target(WEAPON & YOURS)), this_turn(TARGET, strikes_for_less(4))],
                only=YOUR_TURN,
            )
        ],
    ),
    hero(
        "Joleera",
        "TOT-17",
        health=27,
        faction=HORDE,
        tags=("Blood Elf", "Rogue"),
        powers=[power(2, FLIP, effect=this_turn(THIS, stats(2)), only=YOUR_TURN)],
    ),
    hero(
        "Rohashu, Zealot of the Sun",
        "TOT-18",
        health=30,
        faction=HORDE,
        tags=("Tauren", "Paladin"),
        powers=[power(4, FLIP, effect=deal(3, HOLY, target(CHARACTER), unpreventable=True))],
    ),
    hero(
        "Samaku, Hand of the Tempest",
        "TOT-19",
        health=29,
        faction=HORDE,
        tags=("Tauren", "Shaman"),
        powers=[power(1, FLIP, effect=DELVE)],
    ),
    hero(
        "Voidbringer Jindal'an",
        "TOT-20",
        health=28,
        faction=HORDE,
        tags=("Troll", "Warlock"),
        powers=[power(X, FLIP, effect=take_one(X, tagged("Demon")))],
    ),
    hero(
        "Deathbringer Kor'ush",
        "TOT-21",
        health=32,
        faction=MONSTER,
        tags=("Ogre", "Death Knight"),
        powers=[flips_for(8, free_if=happened(is_destroyed(ALLY & YOURS & HUGE))), excluding()],
        back=[
            when(
                start_of_turn(),
                may(pay(3), remove_from_game(target(ALLY & OPPOSING & IN_GRAVEYARD)), then=create(GHOUL)),
            )
        ],
    ),
    hero(
        "Grglmrgl",
        "TOT-22",
        health=28,
        faction=MONSTER,
        tags=("Murloc", "Hunter"),
        powers=[flips_for(8, free_if=there_is(HERO & OPPOSING & where(was_dealt(IT, 8)))), excluding()],
        back=[has(ALLY & YOURS & tagged("Monster"), FEROCITY)],
    ),
    hero(
        "Lady Sira'kess",
        "TOT-23",
        health=25,
        faction=MONSTER,
        tags=("Naga", "Mage"),
        powers=[flips_for(8, free_if=happened(plays(FROST_CARD), at_least(3))), excluding()],
        back=[
            power(ACTIVATE, effect=deal(1, FROST, target(CHARACTER))),
            power(2, effect=exhaust(target(CHARACTER & that(is_dealt_damage(IT, damage(FROST)))))),
        ],
    ),
    hero(
        "Rawrbrgle",
        "TOT-24",
        health=30,
        faction=MONSTER,
        tags=("Murloc", "Warrior"),
        powers=[flips_for(8, free_if=there_is(ALLY & YOURS & tagged("Murloc"), at_least(5))), excluding()],
        back=[has(ALLY & YOURS & tagged("Monster"), stats(1, 1))],
    ),
    master_hero(
        "Neptulon",
        "TOT-25",
        cost=10,
        atk=3,
        health=38,
        deals=FROST,
        faction=MONSTER,
        tags=("Water Elemental", "Lord"),
        powers=[
            resistance(FIRE),
            when(enters_play(), reveal(top(10)), remove_from_game(FROST_CARD & among(REVEALED)), to_bottom(THE_REST)),
            has(ALLY & YOURS, each_way(1, REMOVED_BY_THIS & IN_REMOVED_ZONE)),
        ],
    ),
]
