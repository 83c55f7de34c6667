"""The thirty abilities and two pieces of equipment of Magtheridon's deck."""

from wowtcg.engine import topics
from wowtcg.engine.rules.steps import steps
from wowtcg.engine.tree.nodes import Effect
from wowtcg.powers import *
from wowtcg.powers.amounts import Number
from wowtcg.powers.groups import Group
from wowtcg.powers.rulings import Restriction
from wowtcg.raids.base.words import BOSS_PLAYER, LEADER, ONE_PER_PARTY, RAIDER, RAIDING, RAIDING_CHARACTER, THE_BOSS
from wowtcg.raids.magtheridon import assumed
from wowtcg.raids.magtheridon.blood import BLOODS, BOX, GainBlood, SpendBlood, needs_blood
from wowtcg.raids.magtheridon.channelers import ABYSSAL
from wowtcg.raids.magtheridon.lair import CUBES, FlipTheLair
from wowtcg.raids.magtheridon.pit_lord import IS_UNLEASHED
from wowtcg.raids.magtheridon.words import TOSSED, RollUntilAllEven, RuinByCost

BLOODS_FOR_THE_SWOOP = 15

HOLDING: Group = ABILITY | ALLY | EQUIPMENT
HEROES = HERO & OPPOSING
ALLIES = ALLY & OPPOSING


def blood_if_unleashed() -> Effect:
    return if_(IS_UNLEASHED, GainBlood())


def swipe() -> Effect:
    return deal(2, MELEE, target(CHARACTER), by=THE_BOSS)


def ruin(cost: Number) -> Effect:
    return destroy(HOLDING & OPPOSING & with_cost(exactly(cost)))


def squish(one: int, other: int) -> Effect:
    return deal(atk_of(nth(one)), MELEE, nth(other), by=nth(one))


ABILITIES = (
    BOX.ability(
        "Abyssal Reinforcements",
        3,
        cost=3,
        effect=create(ABYSSAL),
        ongoing=[power(SpendBlood(2), effect=create(ABYSSAL), only=YOUR_TURN)],
    ),
    BOX.ability("Bathe in Blood", 4, cost=0, effect=[swipe(), blood_if_unleashed()]),
    BOX.ability("Blast Nova", 5, cost=2, effect=FlipTheLair()),
    BOX.ability(
        "Blindside",
        6,
        cost=2,
        effect=[
            remove_from_game(IN_HAND & of(RAIDER)),
            next_time(when(end_of_next_turn(YOU), to_hand(among(REMOVED) & owned_by(RAIDER)))),
        ],
    ),
    BOX.ability("Blood Siphon", 7, cost=1, ongoing=[power(destroy(THIS), effect=draw(3))]),
    BOX.ability("Broken Hopes", 8, cost=1, ongoing=[power(destroy(THIS), effect=destroy(target(ABILITY | EQUIPMENT)))]),
    BOX.ability(
        "Brush Aside",
        9,
        cost=3,
        instant=True,
        effect=[interrupt(target(HOLDING & ON_CHAIN)), deal(BLOODS, MELEE, hero_of(TARGET), by=THE_BOSS)],
    ),
    BOX.ability(
        "Cleave Apart",
        10,
        cost=2,
        instant=True,
        effect=[
            targeting(target(RAIDER)),
            destroy(
                both(
                    choose(ABILITY & of(TARGET)),
                    choose(ALLY & READY & of(TARGET), slot=2),
                    choose(EQUIPMENT & of(TARGET), slot=3),
                )
            ),
        ],
    ),
    BOX.ability(
        "Deadly Sweep", 11, cost=3, effect=destroy(target(HOLDING & RAIDING, up_to=ALL, together=ONE_PER_PARTY))
    ),
    BOX.ability(
        "Demonic Fury",
        12,
        cost=2,
        ongoing=[
            as_(enters_play(), enters_exhausted()),
            power(ACTIVATE, effect=next_time_this_turn(YOU, pays_less_to_play(2))),
        ],
    ),
    BOX.ability(
        "Fel Ruination",
        13,
        cost=2,
        powers=[needs_blood(7)],
        effect=destroy(choose(HOLDING & RAIDING, x_is(BLOODS), by=LEADER)),
    ),
    BOX.ability("Fiery Pits", 14, cost=2, effect=put_damage_divided(15, choose(RAIDING_CHARACTER, by=LEADER))),
    BOX.ability(
        "Magtheridon's Rage",
        15,
        cost=X,
        effect=deal(X, MELEE, both(target(ALLY), target(ALLY & other_than(TARGET), up_to=BLOODS, slot=2)), by=THE_BOSS),
    ),
    BOX.ability(
        "Mind Exhaustion",
        16,
        cost=1,
        effect=[attach(target(CHARACTER)), deal(4, FIRE, TARGET, by=THE_BOSS)],
        ongoing=[has(HOST, Restriction(topics.CANT_BE_EXHAUSTED_BY, CUBES))],
    ),
    BOX.ability(
        "One Fell Swoop",
        17,
        cost=6,
        powers=[
            needs_blood(BLOODS_FOR_THE_SWOOP),
            additional_cost(exhaust(THE_BOSS)),
            has(THIS, CANT_BE_INTERRUPTED, from_zone=CHAIN),
        ],
        effect=deal(30, MELEE, CHARACTER & OPPOSING, by=THE_BOSS),
    ),
    BOX.ability(
        "Path of Ruin",
        18,
        cost=4,
        effect=RuinByCost(steps(choose_number(highest(Stat.COST, HOLDING & OPPOSING)), ruin(CHOSEN_NUMBER))),
    ),
    BOX.ability(
        "Power Returns",
        19,
        cost=4,
        instant=True,
        effect=draw(BLOODS),
        powers=[power(SpendBlood(1), effect=to_hand(THIS), from_zone=GRAVEYARD)],
    ),
    BOX.ability(
        "Rampant Destruction",
        20,
        cost=3,
        effect=destroy(choose((ABILITY | EQUIPMENT) & OPPOSING, x_is(BLOODS))),
        powers=[when(moves(IN_GRAVEYARD & among(THIS), HAND, OPPOSING), may(to_hand(THIS)), from_zone=GRAVEYARD)],
    ),
    BOX.ability(
        "Redouble Effort",
        21,
        cost=3,
        ongoing=[
            power(
                ACTIVATE, effect=[ready(THE_BOSS), this_turn(THE_BOSS, cant_attack(HERO & that(attacks(THE_BOSS, IT))))]
            )
        ],
    ),
    BOX.ability(
        "Sadistic Choice",
        22,
        cost=1,
        instant=True,
        effect=[
            reveal(top(2)),
            targeting(target(RAIDER)),
            by(TARGET, one_of(to_hand(REVEALED), [to_graveyard(REVEALED), by(BOSS_PLAYER, draw(2))])),
        ],
    ),
    BOX.ability(
        "Sow Destruction",
        23,
        cost=1,
        ongoing=[
            as_(enters_play(), add_counters("curse", BLOODS)),
            when(
                start_of_turn(),
                add_counters("curse"),
                deal(counters("curse"), FIRE, choose(with_least(HEROES, damage_on(IT))), by=THE_BOSS),
            ),
        ],
    ),
    BOX.ability(
        "Spirit Wrench",
        24,
        cost=3,
        powers=[needs_blood(7)],
        effect=[
            remove_damage(ALL, target(HEROES)),
            put_damage(DAMAGE_REMOVED, target(HERO & other_than(TARGET), slot=2)),
        ],
    ),
    BOX.ability(
        "Squish Together", 25, cost=1, effect=[exhaust(target(ALLIES, 2)), at_once(squish(1, 2), squish(2, 1))]
    ),
    BOX.ability(
        "Swath of Destruction",
        26,
        cost=2,
        powers=[needs_blood(1)],
        effect=[
            destroy(target(ALLIES)),
            by(
                choose(RAIDER & other_than(controller_of(TARGET)), by=controller_of(TARGET)),
                destroy(choose(RESOURCE & YOURS, slot=2)),
                by(choose(RAIDER & other_than(both(YOU, controller_of(TARGET))), slot=3), discard(1)),
            ),
        ],
    ),
    BOX.ability(
        "Terrifying Presence",
        27,
        cost=2,
        ongoing=[as_(enters_play(ALLIES), enters_exhausted(THAT)), power(ACTIVATE, effect=exhaust(target(ALLY)))],
    ),
    BOX.ability(
        "Toss About",
        28,
        cost=2,
        instant=assumed.TOSS_ABOUT_IS_INSTANT,
        powers=[needs_blood(1)],
        effect=RollUntilAllEven(roll_die(), deal(1, MELEE, TOSSED, by=THE_BOSS)),
    ),
    BOX.ability("Trample Underfoot", 29, cost=2, effect=swipe(), ongoing=[when(becomes_exhausted(THE_BOSS), swipe())]),
    BOX.ability(
        "Violent Reflex", 30, cost=1, ongoing=[when(is_dealt_damage(THE_BOSS), deal(1, MELEE, THE_OTHER, by=THE_BOSS))]
    ),
    BOX.ability(
        "Whiplash",
        31,
        cost=1,
        instant=True,
        effect=[exhaust(choose(ALLIES, x_is(minus(count(IN_YOUR_HAND), 7)))), blood_if_unleashed()],
    ),
    BOX.ability(
        "Will of the Legion",
        32,
        cost=2,
        instant=True,
        effect=[interrupt(target(HOLDING & ON_CHAIN)), blood_if_unleashed()],
    ),
)

GEAR = (
    armor(
        "Pit Lord's Armor",
        BOX.key(39),
        cost=2,
        defense=5,
        tags=("Plate", "Chest (1)"),
        powers=[
            play_only(IS_UNLEASHED),
            power(
                SpendBlood(1),
                effect=[
                    this_turn(THE_BOSS, CANT_BE_TARGETED_BY_OPPONENTS),
                    this_turn(CARD & YOURS & ON_CHAIN, CANT_BE_INTERRUPTED),
                ],
            ),
        ],
    ),
    weapon(
        "Pit Lord's Glaive",
        BOX.key(40),
        cost=4,
        atk=4,
        deals=MELEE,
        strike_cost=0,
        tags=("Two-Handed", "Polearm", "Melee (1)"),
        powers=[
            play_only(IS_UNLEASHED),
            when(
                deals_damage(THE_BOSS, CHARACTER, COMBAT_DAMAGE),
                deal(THAT_MUCH, MELEE, target(CHARACTER & other_than(THAT)), by=THE_BOSS),
            ),
        ],
    ),
)
