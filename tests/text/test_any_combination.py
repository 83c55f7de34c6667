"""Whatever the card language can say has text, and trees that differ in one word do not read alike."""

import random
import re
from functools import reduce
from operator import and_

import pytest

from wowtcg import powers as p
from wowtcg.powers.references import TURN_PLAYER
from wowtcg.text import LANGUAGES, language

KINDS = [p.CARD, p.ALLY, p.CHARACTER, p.EQUIPMENT, p.ABILITY | p.QUEST, p.tagged("Pet", "Orc")]
PLACES = [p.CARD, p.YOURS, p.OPPOSING, p.FRIENDLY, p.IN_YOUR_HAND, p.IN_GRAVEYARD, p.ON_CHAIN, p.of(TURN_PLAYER)]
TRAITS = [
    *(p.EXHAUSTED, p.TOKEN, p.OTHER, p.WITH_ATTACHMENT, p.ATTACKED_LAST_TURN, p.OF_CHOSEN_NAME, p.tagged("Fire")),
    *(p.with_cost(p.ODD), p.with_counter("charge"), p.attached_to(p.YOUR_HERO), p.with_keyword("Stealth")),
    *(p.that(p.deals_damage(p.YOUR_HERO, p.IT)), p.READY | p.with_cost(p.at_most(2)), p.of_faction(p.HORDE)),
]
NAMED = [p.THIS, p.YOUR_HERO, p.THAT, p.THE_OTHER, p.DESTROYED, p.moved(p.THAT), p.top(2), p.hero_of(p.OPPONENT)]
PLAYERS = [p.YOU, p.OPPONENT, p.PLAYER, TURN_PLAYER, p.owner_of(p.THAT)]
# Each part of speech, as the words that make one and the parts that each word takes.
GRAMMAR = {
    "trait": [(lambda trait: trait, TRAITS), (lambda group: ~group, TRAITS + KINDS[1:])],
    "group": [(lambda *parts: reduce(and_, parts), KINDS, PLACES, "trait", "trait")],
    "cards": [
        (lambda cards: cards, NAMED),
        (lambda group: group, "group"),
        (lambda group, most: p.choose(group, up_to=most), "group", [None, 2, p.ALL, p.THAT_MUCH]),
        (p.both, "group", NAMED),
        (p.with_most, "group", [p.atk_of(p.IT)]),
    ],
    "amount": [
        *[(lambda amount: amount, [0, 1, 3, p.X, p.THAT_MUCH, p.ROLL])] * 4,
        (p.count, "group"),
        (p.atk_of, "cards"),
        (p.per, [2, -1], "group"),
        (p.minus, "amount", "amount"),
    ],
    "event": [(word, "group") for word in (p.attacks, p.plays, p.is_destroyed, p.deals_damage)],
    "bound": [(word, "amount") for word in (p.at_least, p.exactly, p.less_than)],
    "condition": [
        (p.there_is, "group", "bound"),
        (p.is_, "cards", "group"),
        (p.is_, "cards", "trait"),
        (p.happened, "event", "bound"),
        (p.turn_of, PLAYERS),
        (p.not_, "condition"),
        (p.any_of, "condition", "condition"),
    ],
    "modifier": [
        (lambda word: word, [p.CANT_ATTACK, p.PROTECTOR, p.deals_double(), p.also_tagged("Demon"), p.prevent()]),
        *[(word, "amount") for word in (p.stats, p.assault, p.prevent_next, p.strikes_for_less)],
        (p.cant_attack, "group"),
    ],
    "effect": [
        *[(word, "cards") for word in (p.destroy, p.to_hand, p.ready, p.put_into_play, p.reveal)] * 2,
        *[(word, "amount") for word in (p.draw, p.discard, p.pay)],
        (p.deal, "amount", [p.FIRE], "cards"),
        (p.this_turn, "cards", "modifier", "modifier"),
        (lambda cards, word, when: p.this_turn(cards, word, while_=when), "cards", "modifier", "condition"),
        (lambda effect, then: p.may(effect, then=then), "effect", "effect"),
        (p.unless, "effect", "effect"),
        (p.if_, "condition", "effect", "effect"),
        (p.by, PLAYERS, "effect", "effect"),
        (p.one_of, "effect", "effect"),
        (lambda event, effect: p.delayed(p.when(event, effect)), "event", "effect"),
    ],
    "power": [
        (p.when, "event", "effect", "effect"),
        (lambda cards, word, when: p.has(cards, word, while_=when), "group", "modifier", "condition"),
        (lambda cost, effect: p.power(cost, effect=effect), "effect", "effect"),
    ],
}


def any_(part, rng):
    if not isinstance(part, str):
        return rng.choice(part)
    word, *arguments = rng.choice(GRAMMAR[part])
    return word(*[any_(argument, rng) for argument in arguments])


def text(power, code):
    return language(code).card_text(p.ally("Trial", "TEST-1", powers=[power]))


@pytest.mark.parametrize(
    "seeds", [range(150), pytest.param(range(150, 1500), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_any_power_renders_in_every_language(seeds):
    for seed in seeds:
        power = any_("power", random.Random(seed))
        english, *chinese = (text(power, code) for code in LANGUAGES)
        assert re.fullmatch(r'[A-Z][^{}\0\1]+\."?', english), seed
        assert all(re.fullmatch(r"[^a-z{}\0\1]+。[”」]?", words) for words in chinese), seed


def test_no_two_groups_read_alike():
    distinct = [kind & place & trait for kind in KINDS for place in PLACES for trait in (*TRAITS[:7], ~TRAITS[0])]
    for code in ("en", "zh-Hans"):
        assert len({text(p.when(p.attacks(), p.reveal(group)), code) for group in distinct}) == len(distinct)
