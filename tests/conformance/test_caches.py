"""A game plays the same with its caches as without. `tools/soak.py --reference` does this for many more games."""

import pytest
from support.made_up import aura, body, give, spell
from support.random_games import answers, random_game

from wowtcg import powers as p
from wowtcg.engine.model import caches
from wowtcg.testing import Scenario

PING = p.deal(1, p.FIRE, p.target(p.HERO))
PINGER = body(1, 1, p.power(p.ACTIVATE, effect=PING), name="Pinger")


def question(game):
    asked = game.decision
    return asked and (asked.seat, asked.kind, asked.source, [option.key for option in asked.options])


def play_beside_the_reference(game, keys):
    reference = game.clone()
    caches.bypass(reference.state)
    for key in keys:
        assert question(game) == question(reference)
        reference.choose(key)
    assert caches.is_bypassed(reference.state)
    assert game.view(None) == reference.view(None)


def test_a_random_game_plays_as_the_reference_does(kind, seed):
    game = random_game(kind, seed)
    play_beside_the_reference(game, answers(game, seed))


# In each position the opponent has no response, until the turn player's card gives them one.


def an_ally_readies(foe):
    foe.put(PINGER, exhausted=True)
    return spell(p.ready(p.ALLY))


def a_resource_readies(foe):
    foe.put("In Dreams", exhausted=True)
    foe.hold("Fire Blast")
    return spell(p.ready(p.RESOURCE))


def a_card_is_drawn(foe):
    foe.stack(spell(PING))
    return spell(p.by(p.OPPONENT, p.draw()))


def a_power_is_granted(foe):
    foe.put(body())
    return give(p.power(p.ACTIVATE, effect=PING))


def a_power_is_granted_to_many(foe):
    foe.put(body())
    return aura(p.has(p.ALLY, p.power(p.ACTIVATE, effect=PING)))


def an_ally_enters(foe):
    foe.bury(body(1, 1, p.power(effect=PING)))
    return spell(p.by(p.OPPONENT, p.put_into_play(p.ALLY & p.IN_GRAVEYARD)))


def a_cost_falls(foe):
    foe.hold("Fire Blast")
    return aura(p.has(p.OPPONENT, p.pays_less_to_play(1, p.ABILITY)))


def play_then_pass(game, card):
    """Gives each answer's key just before it is made, up to the opponent's first decision."""
    key = f"play:{card.card.id}"
    while game.decision.seat == 0:
        yield key
        game.choose(key)
        key = "pass"


@pytest.mark.parametrize(
    "position",
    [
        an_ally_readies,
        a_resource_readies,
        a_card_is_drawn,
        a_power_is_granted,
        a_power_is_granted_to_many,
        an_ally_enters,
        a_cost_falls,
    ],
)
def test_a_seat_that_gains_a_response_is_asked_that_turn(position):
    scenario = Scenario.duel()
    me, foe = scenario.players
    card = me.hold(position(foe))
    game, turn = scenario.game, scenario.game.turn
    game.set_control(foe.seat)  # a scenario otherwise asks at every priority
    play_beside_the_reference(game, play_then_pass(game, card))
    assert (game.turn, game.view(None)["step"]) == (turn, "action")


def test_a_revealed_top_card_that_goes_under_shows_the_next_at_once():
    scenario = Scenario.duel()
    me, _ = scenario.players
    me.stack("Fury", "Parvink")
    me.put("Personal Weather Maker")
    me.cast(spell(p.to_bottom(p.top(1))))
    assert len(scenario.game.view(None)["seats"][0]["deck_top"]) == 1
