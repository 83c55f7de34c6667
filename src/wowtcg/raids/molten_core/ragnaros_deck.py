"""The thirteen abilities of the deck that Ragnaros brings with him."""

from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.raids.base.spec import SideDeck
from wowtcg.raids.base.words import THE_BOSS
from wowtcg.raids.molten_core import assumed
from wowtcg.raids.molten_core.words import ALLIES, BOX, CHARACTERS, HEROES, HOLDING, YOUR_RUNE, Submerged

TAG = "Ragnaros"

FURY = BOX.ability(
    "Fury of the Firelord",
    46,
    TAG,
    cost=15,
    powers=[has(THIS, CANT_BE_INTERRUPTED, from_zone=CHAIN)],
    effect=deal(50, FIRE, CHARACTERS, by=THE_BOSS, unpreventable=True),
)

ABILITIES = (
    BOX.ability(
        '"BY FIRE BE PURGED"',
        41,
        TAG,
        cost=7,
        effect=choose_one(destroy(ABILITY & OPPOSING), destroy(ALLIES), destroy(EQUIPMENT & OPPOSING), count=2),
    ),
    BOX.ability(
        '"DIE, INSECT!"',
        42,
        TAG,
        cost=2,
        instant=True,
        ongoing=[when(is_destroyed(ALLIES), draw(1)), when(is_destroyed(HEROES), draw(per(1, YOUR_RUNE)))],
    ),
    BOX.ability(
        "Elemental Fire",
        43,
        TAG,
        cost=1,
        instant=True,
        effect=delayed(
            when(deals_damage(CHARACTER, THE_BOSS), deal(THAT_MUCH, FIRE, CHARACTER & of(THE_OTHER), by=THE_BOSS))
        ),
    ),
    BOX.ability(
        "Flames of Sulfuron",
        44,
        TAG,
        cost=1,
        instant=True,
        effect=deal(per(1, YOUR_RUNE), FIRE, target(CHARACTER), by=THE_BOSS),
    ),
    BOX.ability("Flaming Assault", 45, TAG, cost=3, instant=True, effect=ready(THE_BOSS)),
    FURY,
    BOX.ability(
        "Hammer of Ragnaros",
        47,
        TAG,
        cost=1,
        effect=[
            destroy(target(HOLDING)),
            by(controller_of(TARGET), destroy(choose(HOLDING & YOURS & other_than(TARGET)))),
        ],
    ),
    BOX.ability(
        "Lava Splash",
        48,
        TAG,
        cost=3,
        effect=deal(per(1, YOUR_RUNE), FIRE, CHARACTER & of(target(PLAYER)), by=THE_BOSS),
    ),
    BOX.ability(
        "Magma Blast",
        49,
        TAG,
        cost=3,
        ongoing=[
            when(
                end_of_turn(OPPONENT),
                deal(per(1, YOUR_RUNE), FIRE, hero_of(THAT), by=THE_BOSS),
                if_=all_of(Submerged(False), not_(happened(is_dealt_damage(THE_BOSS)))),
            )
        ],
    ),
    BOX.ability("Melt Weapon", 50, TAG, cost=2, effect=destroy(EQUIPMENT & of(target(OPPONENT)))),
    BOX.ability('"NOW FOR YOU, INSECTS!"', 51, TAG, cost=2, instant=True, effect=interrupt(target(HOLDING & ON_CHAIN))),
    BOX.ability(
        "Unstoppable Flame",
        52,
        TAG,
        cost=plus(1, X),
        effect=this_turn(THE_BOSS, stats(X), UNTARGETABLE, CANT_BE_PROTECTED_AGAINST),
    ),
    BOX.ability(
        "Wrath of Ragnaros",
        53,
        TAG,
        cost=2,
        effect=[destroy(target(ALLY)), deal(cost_of(TARGET), FIRE, hero_of(TARGET), by=THE_BOSS)],
    ),
)

RAGNAROS_DECK = SideDeck(
    "ragnaros",
    Message("Ragnaros deck"),
    (*ABILITIES, *[card for card in ABILITIES if card.name != assumed.RAGNAROS_SINGLE]),
)
