"""The thirteen abilities of the Boss's main deck."""

from wowtcg.engine.rules.picking import Noted
from wowtcg.engine.tree.nodes import Effect
from wowtcg.powers import (
    ABILITY,
    ACTIVATE,
    ALL,
    ALLY,
    CANT_ATTACK,
    CANT_EXHAUST,
    CARD,
    CHARACTER,
    COMBAT_DAMAGE,
    DAMAGED_THIS_WAY,
    DISCARDED,
    EQUIPMENT,
    FIRE,
    FROST,
    HOLY,
    HOST,
    INTERRUPTED,
    IT,
    LOSES_POWERS,
    MELEE,
    NATURE,
    ON_CHAIN,
    RESOURCE,
    SHADOW,
    TARGET,
    THAT,
    THIS,
    TURNED_THIS_WAY,
    UNDAMAGED,
    YOU_CONTROL,
    YOURS,
    Stat,
    add_counters,
    assault,
    attach,
    attempt,
    both,
    by,
    choose,
    choose_one,
    controller_of,
    counters,
    deal,
    deal_divided,
    deals_damage,
    deals_less,
    deals_unpreventable,
    destroy,
    discard,
    draw,
    end_of_turn,
    exhaust,
    has,
    heal,
    hero_of,
    highest,
    interrupt,
    is_,
    is_healed,
    is_healed_less,
    misses_next_ready_step,
    of,
    other_than,
    per,
    power,
    provided,
    put_damage,
    remove_from_game,
    start_of_turn,
    target,
    this_turn,
    turn_face_down,
    when,
    when_done_to,
)
from wowtcg.powers.groups import Group
from wowtcg.raids.base.words import (
    LEADER,
    ONE_PER_PARTY,
    RAIDER,
    RAIDING_ABILITY,
    RAIDING_ALLY,
    RAIDING_CHARACTER,
    RAIDING_EQUIPMENT,
    RAIDING_HERO,
    THE_BOSS,
)
from wowtcg.raids.naxxramas import assumed
from wowtcg.raids.naxxramas.printing import boss_ability

FESTER = "fester"

FISSURE = remove_from_game(
    both(
        target(RAIDING_ABILITY, up_to=1),
        target(RAIDING_ALLY, up_to=1, slot=2),
        target(RAIDING_EQUIPMENT, up_to=1, slot=3),
    )
)


def knifing(cards: Group, slot: int) -> Effect:
    pinned = target(cards, slot=slot)
    it = Noted(pinned.name)
    return attempt(
        exhaust(pinned), then=[misses_next_ready_step(it), destroy(target(cards & other_than(it), slot=slot + 1))]
    )


ABILITIES = (
    boss_ability(
        "Condemnation",
        25,
        cost=5,
        effect=deal(
            highest(Stat.COST, CARD & of(IT)),
            HOLY,
            target(RAIDING_CHARACTER, up_to=ALL, together=ONE_PER_PARTY),
            by=THE_BOSS,
            unpreventable=True,
        ),
    ),
    boss_ability(
        "Decrepit Fever",
        26,
        cost=2,
        effect=attach(target(RAIDING_HERO)),
        ongoing=[has(CHARACTER & of(HOST), deals_less(3)), when(deals_damage(CHARACTER & of(HOST)), destroy(THIS))],
    ),
    boss_ability(
        "Detonate Mana",
        27,
        cost=5,
        effect=[
            by(target(RAIDER), discard(3, random=True)),
            deal(per(2, DISCARDED), SHADOW, hero_of(TARGET), by=THE_BOSS),
        ],
    ),
    boss_ability(
        "Disrupting Shout",
        28,
        cost=2,
        effect=attempt(interrupt(target(CARD & ON_CHAIN)), then=remove_from_game(INTERRUPTED)),
    ),
    boss_ability(
        "Frostbolt Volley",
        29,
        cost=3,
        effect=[deal(3, FROST, RAIDING_CHARACTER, by=THE_BOSS), this_turn(DAMAGED_THIS_WAY, CANT_ATTACK)],
    ),
    boss_ability(
        "Harvest Soul",
        30,
        cost=4,
        effect=attach(target(RAIDING_ALLY)),
        ongoing=[has(HOST, YOU_CONTROL), power(put_damage(1, HOST), effect=heal(1, THE_BOSS, by=THE_BOSS))],
    ),
    boss_ability(
        "Jagged Knife",
        31,
        cost=3,
        effect=choose_one(knifing(RAIDING_ABILITY, 1), knifing(RAIDING_ALLY, 3), knifing(RAIDING_EQUIPMENT, 5)),
    ),
    boss_ability(
        "Locust Swarm",
        32,
        cost=3,
        effect=[by(RAIDER, turn_face_down(choose(RESOURCE & YOURS))), draw(per(1, TURNED_THIS_WAY))],
    ),
    boss_ability(
        "Meteor",
        33,
        cost=5,
        effect=[
            deal_divided(15, FIRE, choose(RAIDING_HERO, by=LEADER), by=THE_BOSS),
            when_done_to(
                DAMAGED_THIS_WAY, by(controller_of(THAT), destroy(choose((ABILITY | ALLY | EQUIPMENT) & YOURS)))
            ),
        ],
    ),
    boss_ability(
        "Mortal Wound",
        34,
        cost=2,
        effect=[attach(target(RAIDING_HERO)), deal(3, MELEE, TARGET, by=THE_BOSS)],
        ongoing=[
            when(end_of_turn(), add_counters(FESTER)),
            has(HOST, is_healed_less(per(1, counters(FESTER)))),
            when(provided(is_healed(HOST), is_(HOST, UNDAMAGED)), destroy(THIS)),
        ],
    ),
    boss_ability("Shadow Fissure", 35, cost=6, effect=FISSURE),
    boss_ability(
        "Unyielding Pain",
        36,
        cost=1,
        ongoing=[
            power(ACTIVATE, effect=this_turn(target(CHARACTER & YOURS), assault(2), deals_unpreventable(COMBAT_DAMAGE)))
        ],
    ),
    boss_ability(
        "Web Wrap",
        37,
        cost=2,
        health=assumed.WEB_WRAP_HEALTH,
        effect=attach(target(RAIDING_CHARACTER)),
        ongoing=[
            when(start_of_turn(), deal(3, NATURE, HOST, by=THE_BOSS)),
            has(HOST, CANT_ATTACK, CANT_EXHAUST, LOSES_POWERS),
        ],
    ),
)

MAIN_DECK = ABILITIES * assumed.ABILITY_COPIES
