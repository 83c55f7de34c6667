"""The fifteen abilities of the main deck, which serves every boss but Ragnaros."""

from wowtcg.powers import *
from wowtcg.raids.base.words import BOSS_PLAYER
from wowtcg.raids.molten_core import assumed, bosses
from wowtcg.raids.molten_core.words import ALLIES, BOX, CHARACTERS, HEROES, HOLDING, hero_is

COPIES = 3
ERUPTS_AT = 5  # resources
TAG = "Molten Core"

VOLCANIC_LAIR = BOX.ability(
    "Volcanic Lair",
    32,
    TAG,
    cost=1,
    ongoing=[when(start_of_turn(), destroy(target(HEROES)), if_=there_is(RESOURCE & YOURS, at_least(ERUPTS_AT)))],
)

ABILITIES = (
    BOX.ability(
        "Ashes to Ashes",
        18,
        TAG,
        cost=3,
        effect=if_(
            hero_is(bosses.MAJORDOMO),
            by(OPPONENT, remove_from_game(choose(ALLY & YOURS, by=BOSS_PLAYER))),
            otherwise=by(OPPONENT, remove_from_game(choose(ALLY & YOURS))),
        ),
        ongoing=[when(is_destroyed(ALLY), remove_from_game(moved(THAT)))],
    ),
    BOX.ability("Flame Burst", 19, TAG, cost=4, effect=by(OPPONENT, destroy(choose(RESOURCE & YOURS)))),
    BOX.ability(
        "Flames of the Incinerator",
        20,
        TAG,
        cost=2,
        effect=[attach(target(CHARACTERS)), deal(3, FIRE, TARGET)],
        ongoing=[when(start_of_turn(), deal(either(1, 4, hero_is(bosses.GOLEMAGG)), FIRE, HOST))],
    ),
    BOX.ability(
        "Gehennas's Shadowbolt",
        21,
        TAG,
        cost=3,
        effect=[deal(4, SHADOW, target(CHARACTERS)), if_(hero_is(bosses.GEHENNAS), by(OPPONENT, discard(1)))],
    ),
    BOX.ability("Hotter than Goo", 22, TAG, cost=6, effect=destroy(HOLDING & of(target(OPPONENT)))),
    BOX.ability(
        "Inspire",
        23,
        TAG,
        cost=4,
        instant=True,
        effect=[may(flip(YOUR_HERO)), if_(hero_is(bosses.SULFURON), may(ready(YOUR_HERO)))],
    ),
    BOX.ability("Lava Pool", 24, TAG, cost=2, effect=destroy(target(HOLDING))),
    BOX.ability(
        "Lava Spit",
        25,
        TAG,
        cost=1,
        instant=True,
        effect=[
            deal(2, FIRE, target(ALLIES)),
            if_(hero_is(bosses.MAGMADAR), deal(2, FIRE, CHARACTER & of(TARGET) & other_than(TARGET))),
        ],
    ),
    BOX.ability(
        "Living Bomb",
        26,
        TAG,
        cost=1,
        instant=assumed.LIVING_BOMB_IS_INSTANT,
        effect=attach(target(ALLIES)),
        ongoing=[
            when(
                start_of_turn(),
                destroy(HOST),
                if_(
                    hero_is(bosses.GEDDON), deal(cost_of(HOST), FIRE, CHARACTER & of(HOST) & other_than(HOST), by=HOST)
                ),
            )
        ],
    ),
    BOX.ability(
        "Lucifron's Curse",
        27,
        TAG,
        cost=1,
        instant=True,
        effect=choose_one(
            destroy(target(ABILITY)), interrupt(target(ABILITY & ON_CHAIN, slot=2)), both_if=hero_is(bosses.LUCIFRON)
        ),
    ),
    BOX.ability(
        "Magma Shackles",
        28,
        TAG,
        cost=1,
        effect=[attach(target(ALLY)), exhaust(TARGET)],
        ongoing=[
            has(HOST, CANT_READY_IN_READY_STEP),
            has(ALLY & of(HOST), CANT_READY_IN_READY_STEP, while_=hero_is(bosses.GARR)),
        ],
    ),
    BOX.ability(
        "Shazzrah's Arcane Explosion",
        29,
        TAG,
        cost=2,
        instant=True,
        effect=[deal(1, ARCANE, CHARACTER & of(target(OPPONENT))), if_(hero_is(bosses.SHAZZRAH), draw(3))],
    ),
    BOX.ability("Tight Quarters", 30, TAG, cost=1, instant=True, effect=destroy(target(EQUIPMENT))),
    BOX.ability(
        "Unexpected Distraction", 31, TAG, cost=1, instant=True, effect=this_turn(target(CHARACTER), prevent())
    ),
    VOLCANIC_LAIR,
)
