"""The thirty abilities of Onyxia's main deck."""

from wowtcg.engine.rules.steps import steps
from wowtcg.engine.tree.power import Power
from wowtcg.powers import *
from wowtcg.raids.base.words import BOSS_PLAYER, THE_BOSS, while_attacking
from wowtcg.raids.onyxia.stages import BOX, whelps
from wowtcg.raids.onyxia.words import STAGE, VICTIM, DieForEach, InStage

COPIES = 2

HEROES = HERO & OPPOSING
ALLIES = ALLY & OPPOSING
CHARACTERS = CHARACTER & OPPOSING


def only_in(stage: int) -> Power:
    """R203.1b."""
    return play_only(InStage(stage))


ABILITIES = (
    BOX.ability(
        "Another Lesson", 4, cost=3, effect=delayed(when(deals_damage(THE_BOSS, ALLY, COMBAT_DAMAGE), ready(THE_BOSS)))
    ),
    BOX.ability(
        "Bellowing Roar",
        5,
        cost=4,
        powers=[only_in(3)],
        effect=[to_hand(ALLIES), lasting(OPPONENT, cant_play(ALLY), until=YOUR_NEXT_TURN_ENDS)],
    ),
    BOX.ability("Brood of Onyxia", 6, cost=4, powers=[only_in(2)], effect=whelps(10)),
    BOX.ability("Burninate", 7, cost=8, effect=destroy((ABILITY | ALLY | EQUIPMENT) & OPPOSING)),
    BOX.ability("Crush", 8, cost=1, instant=True, effect=destroy(target(ALLY))),
    BOX.ability(
        "Deep Breath",
        9,
        cost=plus(2, X),
        powers=[only_in(2), has(THIS, CANT_BE_INTERRUPTED, from_zone=CHAIN)],
        effect=deal(X, FIRE, CHARACTERS, by=THE_BOSS),
    ),
    BOX.ability(
        "Devour",
        10,
        cost=1,
        instant=True,
        effect=if_(is_(THE_BOSS, DEFENDING), deal(5, MELEE, target(CHARACTER & ATTACKING), by=THE_BOSS)),
    ),
    BOX.ability(
        "Draconic Might",
        11,
        cost=1,
        instant=True,
        effect=this_turn(THE_BOSS, stats(count(HEROES)), while_=is_(THE_BOSS, ATTACKING)),
    ),
    BOX.ability("Draconic Rage", 12, cost=1, ongoing=[has(HERO & ATTACKING & of(BOSS_PLAYER), stats(STAGE))]),
    BOX.ability("Dragon Hide", 13, cost=1, ongoing=[power(ACTIVATE, effect=this_turn(THE_BOSS, prevent_next(2)))]),
    BOX.ability(
        "Engulfing Flames",
        14,
        cost=3,
        effect=[attach(target(CHARACTERS)), deal(5, FIRE, TARGET, by=THE_BOSS)],
        ongoing=[when(start_of_turn(), deal(STAGE, FIRE, HOST, by=THE_BOSS))],
    ),
    BOX.ability("Flame Breath", 15, cost=2, effect=deal(STAGE, FIRE, CHARACTERS, by=THE_BOSS)),
    BOX.ability(
        "Foolish Mortals!", 16, cost=1, ongoing=[power(destroy(THIS), effect=this_turn(THE_BOSS, prevent_next(5)))]
    ),
    BOX.ability(
        "Head Slam",
        17,
        cost=2,
        powers=[additional_cost(require(compare(X, at_most(5))), put_damage(X, THE_BOSS))],
        effect=deal(X, MELEE, ALLIES, by=THE_BOSS),
    ),
    BOX.ability(
        "Home Lair Advantage",
        18,
        cost=1,
        instant=True,
        effect=[
            this_turn(THE_BOSS, CANT_BE_TARGETED_BY_OPPONENTS),
            this_turn(CARD & YOURS & ON_CHAIN, CANT_BE_INTERRUPTED),
        ],
    ),
    BOX.ability("How Fortuitous!", 19, cost=2, instant=True, effect=draw(per(1, HEROES))),
    BOX.ability("Knock Away", 20, cost=1, instant=True, effect=this_turn(THE_BOSS, prevent())),
    BOX.ability(
        "Lava Cracks",
        21,
        cost=3,
        powers=[only_in(3)],
        effect=DieForEach(steps(roll_die(), deal(ROLL, FIRE, VICTIM, by=THE_BOSS))),
    ),
    BOX.ability("Learn Your Place, Mortal!", 22, cost=3, instant=True, effect=fill_hand()),
    BOX.ability(
        "Meaningless Exertion",
        23,
        cost=1,
        instant=True,
        effect=choose_one(destroy(target(ABILITY)), interrupt(target(ABILITY & ON_CHAIN, slot=2))),
    ),
    BOX.ability(
        "Roasted Flesh",
        24,
        cost=1,
        instant=True,
        ongoing=[power(destroy(THIS), effect=deal(3, FIRE, target(CHARACTERS), by=THE_BOSS))],
    ),
    BOX.ability("Shattering Scales", 25, cost=4, effect=destroy((ABILITY | EQUIPMENT) & OPPOSING)),
    BOX.ability("Tail Swipe", 26, cost=2, effect=destroy(target(ABILITY | ALLY | EQUIPMENT))),
    BOX.ability("Thrash", 27, cost=1, ongoing=[power(destroy(THIS), effect=ready(THE_BOSS))]),
    BOX.ability("Tooth and Claw", 28, cost=3, ongoing=[while_attacking(THE_BOSS, 5)]),
    BOX.ability("Tossed into the Hatchery", 29, cost=2, effect=whelps(per(1, ALLIES))),
    BOX.ability(
        "Trample",
        30,
        cost=2,
        ongoing=[while_attacking(THE_BOSS, 2), when(attacks(THE_BOSS), may(exhaust(target(ALLY))))],
    ),
    BOX.ability(
        "The Whelp Pits",
        31,
        cost=1,
        ongoing=[
            when(start_of_turn(), roll_die(), whelps(ROLL), if_=InStage(2)),
            power(destroy(THIS), effect=[roll_die(), whelps(ROLL)]),
        ],
    ),
    BOX.ability("Wing Buffet", 32, cost=2, effect=[exhaust(ALLIES), misses_next_ready_step(those(ALLIES))]),
    BOX.ability("Wrath of Onyxia", 33, cost=6, effect=destroy(ALLIES)),
)
