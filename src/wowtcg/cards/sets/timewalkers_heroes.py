"""Timewalkers Heroes."""

from wowtcg.cards.sets.shared_timewalkers import basic_flip, last_stand, monster
from wowtcg.powers import *

CARDS = [
    hero(
        "Anduin Lothar",
        "TWH-1",
        health=30,
        faction=ALLIANCE,
        tags=("Human", "Warrior"),
        powers=[basic_flip(3, this_turn(ALLY & YOURS, stats(1)))],
        back=[last_stand(3, this_turn(THIS, stats(3)))],
    ),
    hero(
        "Arthas Menethil",
        "TWH-2",
        health=29,
        faction=ALLIANCE,
        tags=("Human", "Death Knight"),
        powers=[basic_flip(5, create(token("Ghoul", atk=3, health=3)))],
        back=[
            last_stand(
                8,
                put_into_play(
                    target(
                        ALLY
                        & IN_GRAVEYARD
                        & OPPOSING
                        & where(compare(cost_of(IT), less_than(count(IN_GRAVEYARD & of(IT)))))
                    )
                ),
            )
        ],
    ),
    hero(
        "Barador, Wildhammer Timewalker",
        "TWH-3",
        health=28,
        faction=ALLIANCE,
        tags=("Dwarf", "Shaman"),
        powers=[basic_flip(2, deal(2, NATURE, target(HERO)))],
        back=[last_stand(6, at_once(deal(4, NATURE, target(HERO)), deal(4, NATURE, target(ALLY, slot=2))))],
    ),
    hero(
        "Edwin VanCleef",
        "TWH-4",
        health=27,
        faction=ALLIANCE,
        tags=("Human", "Rogue"),
        powers=[basic_flip(2, this_turn(THIS, stats(1), STEALTH))],
        back=[
            last_stand(
                5, create(token("Defias Thug", atk=1, health=1, powers=[may_protect(YOUR_HERO)], variant="guarding"), 2)
            )
        ],
    ),
    hero(
        "Illidan Stormrage",
        "TWH-5",
        health=25,
        faction=ALLIANCE,
        tags=("Night Elf", "Mage"),
        powers=[basic_flip(2, next_time_this_turn(THIS, deals_more(1, NON_COMBAT_DAMAGE)))],
        back=[last_stand(5, deal(per(1, ABILITY & IN_YOUR_GRAVEYARD), ARCANE, target(ALLY)))],
    ),
    hero(
        "Malfurion Stormrage",
        "TWH-6",
        health=27,
        faction=ALLIANCE,
        tags=("Night Elf", "Druid"),
        powers=[basic_flip(3, create(token("Treant", atk=1, health=1), 2))],
        back=[last_stand(X, heal(X, both(THIS, ALLY & YOURS)))],
    ),
    hero(
        "Medivh the Corrupted",
        "TWH-7",
        health=28,
        faction=ALLIANCE,
        tags=("Human", "Warlock"),
        powers=[basic_flip(1, look_at(IN_HAND & of(target(PLAYER))))],
        back=[last_stand(6, search(ALLY, reveal(FOUND), to_hand(FOUND)))],
    ),
    hero(
        "Sylvanas Windrunner",
        "TWH-8",
        health=28,
        faction=ALLIANCE,
        tags=("High Elf", "Hunter"),
        powers=[
            basic_flip(2, [look_at(top(3, target(OPPONENT))), to_top(choose(among(REVEALED))), to_bottom(THE_REST)])
        ],
        back=[last_stand(8, deal(13, RANGED, target(ALLY)))],
    ),
    hero(
        "Tyrande Whisperwind",
        "TWH-9",
        health=26,
        faction=ALLIANCE,
        tags=("Night Elf", "Priest"),
        powers=[basic_flip(3, heal(ALL, target(ALLY & YOURS)))],
        back=[last_stand(7, create(token("Frostsaber", "Beast", name="Ash'alah", atk=4, health=4, powers=[FEROCITY])))],
    ),
    hero(
        "Uther the Lightbringer",
        "TWH-10",
        health=29,
        faction=ALLIANCE,
        tags=("Human", "Paladin"),
        powers=[basic_flip(3, heal(5, THIS))],
        back=[last_stand(4, to_hand(target(ALLY & IN_YOUR_GRAVEYARD)))],
    ),
    hero(
        "Alundra, Sin'dorei Timewalker",
        "TWH-11",
        health=29,
        faction=HORDE,
        tags=("Blood Elf", "Paladin"),
        powers=[basic_flip(3, [exhaust(target(ALLY & OPPOSING)), misses_next_ready_step(TARGET)])],
        back=[last_stand(7, deal(atk_of(IT), HOLY, target(ALLY), by=IT, unpreventable=True))],
    ),
    hero(
        "Broxigar the Red",
        "TWH-12",
        health=30,
        faction=HORDE,
        tags=("Orc", "Warrior"),
        powers=[basic_flip(3, deal(3, MELEE, target(ALLY & DAMAGED)))],
        back=[last_stand(4, this_turn(THIS, stats(per(1, over(damage_on(THIS), 5)))))],
    ),
    hero(
        "Cho'gall",
        "TWH-13",
        health=25,
        faction=HORDE,
        tags=("Ogre", "Mage"),
        powers=[
            basic_flip(
                2,
                [
                    reveal(both(top(1), top(1, target(OPPONENT)))),
                    if_(compare(cost_of(top(1)), more_than(cost_of(top(1, TARGET)))), to_hand(top(1))),
                ],
            )
        ],
        back=[last_stand(6, this_turn(THIS, stats(4), SMASH))],
    ),
    hero(
        "Garona Halforcen",
        "TWH-14",
        health=27,
        faction=HORDE,
        tags=("Orc", "Rogue", "Draenei"),
        powers=[basic_flip(1, this_turn(target(ALLY & YOURS), STEALTH))],
        back=[last_stand(2, delayed(when(deals_damage(ALLY & YOURS, HERO & OPPOSING), this_turn(THIS, stats(1)))))],
    ),
    hero(
        "Gul'dan",
        "TWH-15",
        health=28,
        faction=HORDE,
        tags=("Orc", "Warlock"),
        powers=[power(5, put_damage(2, THIS), FLIP, effect=draw(2), only=BASIC)],
        back=[
            last_stand(
                6,
                create(monster("Demon", atk=0, health=0, deals=FIRE, variant="sized"), size=x_is(count(IN_YOUR_HAND))),
            )
        ],
    ),
    hero(
        "Hamuul Runetotem",
        "TWH-16",
        health=28,
        faction=HORDE,
        tags=("Tauren", "Druid"),
        powers=[basic_flip(4, this_turn(target(ALLY & YOURS), stats(2), STEALTH))],
        back=[
            last_stand(
                6,
                this_turn(
                    target(ALLY & YOURS),
                    stats(4),
                    SMASH,
                    when(deals_damage(THIS, HERO & OPPOSING), heal(THAT_MUCH, YOUR_HERO)),
                ),
            )
        ],
    ),
    hero(
        "Huln Highmountain",
        "TWH-17",
        health=29,
        faction=HORDE,
        tags=("Tauren", "Hunter"),
        powers=[basic_flip(4, this_turn(target(ALLY & YOURS), LONG_RANGE))],
        back=[last_stand(6, this_turn(THIS, stats(3), LONG_RANGE))],
    ),
    hero(
        "Sen'jin",
        "TWH-18",
        health=26,
        faction=HORDE,
        tags=("Troll", "Priest"),
        powers=[basic_flip(3, this_turn(target(ALLY & YOURS), prevent_next(2)))],
        back=[last_stand(5, heal(6, CHARACTER & FRIENDLY))],
    ),
    hero(
        "Teron Gorefiend",
        "TWH-19",
        health=29,
        faction=HORDE,
        tags=("Orc", "Death Knight"),
        powers=[basic_flip(3, [deal(1, SHADOW, target(ALLY)), heal(1, THIS)])],
        back=[
            last_stand(7, delayed(when(is_destroyed(ALLY & YOURS & ~TOKEN), create(token("Ghoul", atk=3, health=3)))))
        ],
    ),
    hero(
        "Thrall",
        "TWH-20",
        health=28,
        faction=HORDE,
        tags=("Orc", "Shaman"),
        powers=[basic_flip(4, heal(respectively(3, 2, 1), target(CHARACTER, up_to=3)))],
        back=[last_stand(8, deal(respectively(3, 2, 1), NATURE, target(CHARACTER, up_to=3)))],
    ),
    hero(
        "Archimonde the Defiler",
        "TWH-21",
        health=28,
        faction=MONSTER,
        tags=("Warlock", "Eredar", "Demon"),
        powers=[basic_flip(4, this_turn(target(ALLY), stats(2, -2)))],
        back=[
            last_stand(
                7, [create_copy(choose(ALLY & YOURS)), lasting(CREATED, also_tagged("Demon"), also_tagged("Monster"))]
            )
        ],
    ),
    hero(
        "Hakkar the Houndmaster",
        "TWH-22",
        health=28,
        faction=MONSTER,
        tags=("Hunter", "Demon"),
        powers=[basic_flip(3, create(monster("Felhound", "Demon", atk=2, health=2, deals=SHADOW)))],
        back=[last_stand(4, this_turn(target(ALLY & YOURS & tagged("Demon")), stats(2), LONG_RANGE))],
    ),
    hero(
        "Illidan the Betrayer",
        "TWH-23",
        health=27,
        faction=MONSTER,
        tags=("Night Elf", "Rogue", "Demon"),
        powers=[basic_flip(2, deal(2, MELEE, target(ALLY & EXHAUSTED)))],
        back=[last_stand(6, [exhaust(target(CHARACTER & OPPOSING, up_to=2)), misses_next_ready_step(TARGET)])],
    ),
    hero(
        "Lady Vashj",
        "TWH-24",
        health=26,
        faction=MONSTER,
        tags=("Night Elf", "Priest"),
        powers=[
            basic_flip(
                5,
                [
                    deal(3, SHADOW, target(CHARACTER)),
                    remove_from_game(top(per(1, DAMAGE_DEALT), controller_of(TARGET))),
                ],
            )
        ],
        back=[last_stand(8, deal(per(1, IN_REMOVED_ZONE & OPPOSING), SHADOW, target(ALLY)))],
    ),
    hero(
        "Mannoroth the Destructor",
        "TWH-25",
        health=30,
        faction=MONSTER,
        tags=("Warrior", "Pit Lord", "Demon"),
        powers=[
            basic_flip(5, [reveal(top(5)), to_hand(choose((ALLY | EQUIPMENT) & among(REVEALED))), to_bottom(THE_REST)])
        ],
        back=[last_stand(6, this_turn(target(ALLY | WEAPON), doubles(atk=True)))],
    ),
    hero(
        "Ner'zhul",
        "TWH-26",
        health=28,
        faction=MONSTER,
        tags=("Orc", "Shaman"),
        powers=[basic_flip(4, [heal(3, target(ALLY & YOURS)), this_turn(THIS, stats(per(1, DAMAGE_HEALED)))])],
        back=[last_stand(7, ready(ALLY & YOURS))],
    ),
    hero(
        "Queen Azshara",
        "TWH-27",
        health=25,
        faction=MONSTER,
        tags=("Night Elf", "Mage"),
        powers=[power(3, exhaust(choose(ALLY & YOURS)), FLIP, effect=draw(1), only=BASIC)],
        back=[last_stand(5, deal(per(1, IN_YOUR_HAND), ARCANE, target(ALLY)))],
    ),
    hero(
        "Xavius",
        "TWH-29",
        health=27,
        faction=MONSTER,
        tags=("Satyr", "Druid", "Demon"),
        powers=[basic_flip(4, this_turn(YOU, extra_resources()))],
        back=[last_stand(8, create(monster("Satyr", "Demon", atk=1, health=1), over(count(RESOURCE & YOURS), 2)))],
    ),
    hero(
        "Zovaar the Fallen",
        "TWH-30",
        health=29,
        faction=MONSTER,
        tags=("Draenei", "Paladin"),
        powers=[basic_flip(3, heal(per(1, ALLY & YOURS), target(CHARACTER)))],
        back=[last_stand(6, this_turn(THIS, stats(remaining_health_of(target(ALLY & YOURS)))))],
    ),
]
