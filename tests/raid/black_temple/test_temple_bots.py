"""What bots do that only this raid asks for."""

import pytest
from support.made_up import aura, body
from support.raiding import errand

from wowtcg.bots import make_bot


def bot_plays_until(raid, is_over):
    bot = make_bot("easy", 1)
    while not is_over():
        raid.game.choose(bot.choose(raid.game))


@pytest.mark.parametrize(("turns", "is_flipped"), [(1, False), (3, True)])
def test_a_raider_builds_up_and_then_flips_najentus_just_once(facing, turns, is_flipped):
    raid = facing("Naj'entus")
    raider = raid.raiders[0]
    raider.stack(errand())
    raider.add_resources(4)
    raider.put(body(0, 1))
    raid.game.state.seats[1].turns = turns
    raid.next_turn(raid.raiders[1].hero)
    bot_plays_until(raid, lambda: raid.turn_player is not raider)
    assert raid.boss.face_down is is_flipped


def test_a_raider_over_the_threat_level_gives_up_a_face_down_resource(raid):
    raider = raid.raiders[0]
    quest = raider.put("Gahz'ridian")
    raider.add_resources(10)
    raid.next_turn()
    raid.advance("end")
    bot_plays_until(raid, lambda: raid.turn_player is not raider)
    assert (len(raider.resources), quest.zone) == (10, "play")


def test_the_boss_purges_the_raider_and_the_kind_that_are_worth_most(facing, lay):
    raid = facing("Gurtogg")
    small = raid.raiders[0].put(body())
    big = [raid.raiders[1].put(card) for card in (aura(), body(5, 5), body(5, 5))]
    event = lay(raid, 47)
    raid.boss.card.damage = raid.boss.health
    with pytest.raises(AssertionError, match="target prompt"):
        raid.refresh()
    bot_plays_until(raid, lambda: event.zone == "event_graveyard")
    assert [card.zone for card in (small, *big)] == ["play", "play", "graveyard", "graveyard"]
